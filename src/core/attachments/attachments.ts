import { signal } from '@preact/signals'
import { type Bytes, toText } from '#core/encoding/bytes.ts'
import { loadAttachment, saveAttachment } from '#core/storage/attachments.ts'
import { onePerTable } from '#core/table/onePerTable.ts'
import type { Table } from '#core/table/table.ts'

export const hashOf = async (bytes: Bytes): Promise<string> =>
  toText(await crypto.subtle.digest('SHA-256', bytes))

/** A table's attachments: ciphertexts that are stored by hash, outside its document. */
export class Attachments {
  /** Changes whenever one is stored. */
  readonly revision = signal(0)

  constructor(private readonly table: Table) {}

  listed(): string[] {
    return [...this.table.doc.getMap('sealedAttachments').keys()]
  }

  async add(bytes: Bytes): Promise<string> {
    const hash = await hashOf(bytes)
    await saveAttachment(this.table.id, hash, bytes)
    this.table.doc.getMap('sealedAttachments').set(hash, bytes.length)
    this.revision.value++
    return hash
  }

  async read(hash: string): Promise<Bytes | undefined> {
    return (await loadAttachment(this.table.id, hash)) as Bytes | undefined
  }
}

export const attachmentsOf = onePerTable((table) => new Attachments(table))
