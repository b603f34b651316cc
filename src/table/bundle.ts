import { batch } from '@preact/signals'
import * as v from 'valibot'
import * as Y from 'yjs'
import { type Refusal, refuse } from '../journal/action.ts'
import { MAX_MESSAGE_BYTES } from '../sync/frames.ts'
import { type Bytes, toBytes, toText } from './bytes.ts'
import { Id, Secret, seatWith, signIn } from './membership.ts'
import { fromParcel, Raw, toParcel } from './parcels.ts'
import type { Table } from './table.ts'

const PREFIX = 'PORCHTABLE'
const VERSION = 1

/** A table, or the part of it past some point, with the pass to sit at it. The ledger stays sealed. */
export const Bundle = v.object({ table: Id, secret: Secret, update: Raw })
export type Bundle = v.InferOutput<typeof Bundle>

export type BadFile = 'fileTooLarge' | 'notATableFile' | 'fileNewer' | 'fileDamaged'

export const bundleOf = (table: Table, since?: Uint8Array): Promise<Bytes> =>
  toParcel({
    table: table.id,
    secret: table.seat.peek().secret,
    update: Y.encodeStateAsUpdate(table.doc, since),
  })

/** Adds to the table if this phone has it, and takes a seat if not. */
export async function takeIn({ update, ...pass }: Bundle): Promise<Table> {
  const table = await seatWith(pass)
  batch(() => {
    Y.applyUpdate(table.doc, update)
    // What is in a file did not just happen, so none of it is announced.
    table.books.recent.value = []
  })
  await signIn(table)
  await table.keeper.stored()
  return table
}

/** Text, because phones will share that where they refuse other kinds of file. */
export const writeTableFile = async (table: Table): Promise<string> =>
  `${PREFIX}${VERSION}:\n${toText(await bundleOf(table)).replace(/.{1,76}/g, '$&\n')}.\n`

/** Takes one that has been through mail or an editor too: rewrapped, or with words around it. */
export async function readTableFile(file: Blob): Promise<Bundle | Refusal<BadFile>> {
  if (file.size > MAX_MESSAGE_BYTES) return refuse('fileTooLarge')
  // The last, because a name in the words above it could look like the prefix.
  const found = (await file.text()).match(new RegExp(`^.*${PREFIX}(\\d+):([^.]*)`, 's'))
  if (!found) return refuse('notATableFile')
  if (Number(found[1]) !== VERSION) return refuse('fileNewer')
  try {
    return await fromParcel(Bundle, toBytes((found[2] ?? '').replace(/[^\w-]/g, '')))
  } catch {
    return refuse('fileDamaged')
  }
}
