import { computed, signal } from '@preact/signals'
import type { Bytes } from '#core/encoding/bytes.ts'
import { SerialQueue } from '#core/lib/serialQueue.ts'
import {
  deleteAttachments,
  isShortOfSpace,
  loadAttachment,
  saveAttachment,
  storedHashes,
} from '#core/storage/attachments.ts'
import { onTabMessage, postToTabs } from '#core/storage/tabs.ts'
import { onePerTable } from '#core/table/onePerTable.ts'
import type { Table } from '#core/table/table.ts'
import { HASH, hashOf, MAX_ATTACHMENT_BYTES, MOST_ATTACHMENTS } from './hashes.ts'
import { manifestOf } from './manifest.ts'
import { everReferenced } from './references.ts'

const RETRY_MS = 30_000

const ignore = (): undefined => undefined

/**
 * One phone's share of a table's attachments. Most are sealed, so a player's screen must not show any of these
 * signals, nor any failure to store one.
 */
export class Attachments {
  /** Those that the table has. */
  readonly listed = computed(() => {
    const kept = [...manifestOf(this.table)].filter(([hash, isKept]) => isKept === true && HASH.test(hash))
    return new Set(
      kept
        .map(([hash]) => hash)
        .sort()
        .slice(0, MOST_ATTACHMENTS),
    )
  })
  /** Those that this phone has. It is empty until `settled`. */
  readonly held = signal<ReadonlySet<string>>(new Set())
  readonly missing = computed(() => [...this.listed.value].filter((hash) => !this.held.value.has(hash)))
  /** Those that a screen has tried to show, latest first. They are fetched before the rest. */
  readonly wanted = signal<string[]>([])
  /** Those that a linked phone or a relay says that it has. */
  readonly heldElsewhere = signal<ReadonlySet<string>>(new Set())
  /** Those that arrived when the phone had no space. */
  private readonly unsaved = new Map<string, Bytes>()
  private readonly queue = new SerialQueue()
  private retry: ReturnType<typeof setTimeout> | undefined

  constructor(private readonly table: Table) {
    const stopListening = onTabMessage(table.id, (message) => message === 'attached' && this.refresh())
    manifestOf(table).observe(() => this.refresh())
    table.doc.on('destroy', () => {
      stopListening()
      clearTimeout(this.retry)
    })
    this.refresh()
  }

  /** Resolves when `held` agrees with storage. */
  settled(): Promise<unknown> {
    return this.queue.settled()
  }

  /** Adds one to the table, and gives its hash. It rejects, and adds nothing, if the phone cannot store it. */
  async add(bytes: Bytes): Promise<string> {
    const hash = await hashOf(bytes)
    await this.queue.run(() => this.save(hash, bytes))
    manifestOf(this.table).set(hash, true)
    await this.settled()
    return hash
  }

  /** Every phone then erases it. */
  drop(hash: string): void {
    manifestOf(this.table).set(hash, false)
  }

  isDropped(hash: string): boolean {
    return manifestOf(this.table).get(hash) === false
  }

  /** Takes in one from another phone or a file. Bytes whose hash the table does not list are ignored. */
  async receive(bytes: Bytes): Promise<void> {
    if (bytes.length > MAX_ATTACHMENT_BYTES) return
    const hash = await hashOf(bytes)
    await this.queue.run(async () => {
      if (!this.listed.peek().has(hash) || this.held.peek().has(hash)) return
      this.unsaved.set(hash, bytes)
      await this.saveUnsaved()
      this.held.value = new Set(this.held.peek()).add(hash)
    })
  }

  /** A stored copy that is damaged or gone counts as missing from then on, so it is fetched again. */
  read(hash: string): Promise<Bytes | undefined> {
    return this.queue.run(async () => {
      if (!this.held.peek().has(hash)) return undefined
      const bytes = this.unsaved.get(hash) ?? (await loadAttachment(this.table.id, hash).catch(ignore))
      if (bytes instanceof Uint8Array && (await hashOf(bytes as Bytes)) === hash) return bytes as Bytes
      this.held.value = new Set([...this.held.peek()].filter((each) => each !== hash))
      // One that could not be read may be whole, and the only copy.
      if (bytes !== undefined) await deleteAttachments(this.table.id, [hash]).catch(ignore)
      return undefined
    })
  }

  /** All that this phone has of those that the table lists. */
  async readAll(): Promise<Bytes[]> {
    const all = await Promise.all([...this.listed.peek()].map((hash) => this.read(hash)))
    return all.filter((bytes) => bytes !== undefined)
  }

  want(hash: string): void {
    const wanted = this.wanted.peek()
    if (!wanted.includes(hash)) this.wanted.value = [hash, ...wanted]
  }

  private async save(hash: string, bytes: Bytes): Promise<void> {
    // The table has been erased, and this would outlast it.
    if (this.table.doc.isDestroyed) return
    await saveAttachment(this.table.id, hash, bytes)
    postToTabs(this.table.id, 'attached')
  }

  /** The last of a phone's space is left for play. */
  private async saveUnsaved(): Promise<void> {
    clearTimeout(this.retry)
    try {
      for (const [hash, bytes] of this.unsaved) {
        if (await isShortOfSpace()) break
        await this.save(hash, bytes)
        this.unsaved.delete(hash)
      }
    } catch {
      // It is shown and passed on from memory meanwhile.
    }
    if (this.unsaved.size > 0 && !this.table.doc.isDestroyed)
      this.retry = setTimeout(() => this.queue.run(() => this.saveUnsaved()), RETRY_MS)
  }

  /** Storage that cannot be read now is read at the next change. */
  private refresh(): void {
    this.queue
      .run(async () => {
        const held = [...(await storedHashes(this.table.id)), ...this.unsaved.keys()]
        const erased = await this.eraseDropped(held.filter((hash) => this.isDropped(hash)))
        this.held.value = new Set(held.filter((hash) => !erased.includes(hash)))
      })
      .catch(ignore)
  }

  /** One of the GM's devices can drop a picture while another, apart, shows it. That one is listed again. */
  private async eraseDropped(dropped: string[]): Promise<string[]> {
    if (dropped.length === 0) return []
    const shown = everReferenced(this.table.journal)
    const erased = dropped.filter((hash) => !shown.has(hash))
    for (const hash of dropped) if (shown.has(hash)) manifestOf(this.table).set(hash, true)
    for (const hash of erased) this.unsaved.delete(hash)
    await deleteAttachments(this.table.id, erased)
    return erased
  }
}

export const attachmentsOf = onePerTable((table) => new Attachments(table))
