import { setIfUndefined } from 'lib0/map'
import { type Checkpoints, loadCheckpoints } from '../storage/checkpoints.ts'
import { type Chunks, chunkKeys, loadChunks } from '../storage/chunks.ts'
import { eraseTable, type Seat } from '../storage/seats.ts'
import { type Latest, readLatest } from './latest.ts'
import { Table } from './table.ts'
import { keepCheckpoints, keepLabel, keepLatest } from './tidying.ts'

// A table stays open until the page closes, so looking at another one does not drop its links.
const opened = new Map<string, Promise<Table>>()

type Stored = Promise<[Chunks, Checkpoints, Latest?]>

const readAll = (id: string): Stored => Promise.all([loadChunks(id), loadCheckpoints(id)])

/** Leaves the chunks for later, if a sheet can do without them. */
export async function readEnough(id: string): Stored {
  const [checkpoints, keys] = await Promise.all([loadCheckpoints(id), chunkKeys(id)])
  const latest = readLatest(checkpoints.latest, keys)
  return [latest ? new Map() : await loadChunks(id), checkpoints, latest]
}

async function load(seat: Seat, stored: Stored): Promise<Table> {
  const table = new Table(seat, ...(await stored))
  for (const keep of [keepCheckpoints, keepLatest, keepLabel]) table.doc.on('destroy', keep(table))
  // Either the checkpoint is not the one that `latest` follows, or a line reaches behind it.
  if (!table.journal.partial || table.journal.stale) await table.whole()
  if (seat.recoveryCodes.length && !seat.lock?.locked) await table.books.openLedger(seat.recoveryCodes)
  return table
}

/** Enough for a sheet. `openTable` or `openTables` finishes the job. */
export const openEarly = (seat: Seat, stored?: Stored): Promise<Table> =>
  setIfUndefined(opened, seat.table, () =>
    load(seat, stored ?? readAll(seat.table)).catch((error: unknown) => {
      opened.delete(seat.table)
      throw error
    }),
  )

export const alreadyOpen = (id: string): Promise<Table> | undefined => opened.get(id)

async function inFull(opening: Promise<Table>): Promise<Table> {
  const table = await opening
  await table.whole()
  return table
}

export const openTable = (seat: Seat): Promise<Table> => inFull(openEarly(seat))

export const openTables = (): Promise<Table[]> => Promise.all([...opened.values()].map(inFull))

export async function removeTable(id: string): Promise<void> {
  const table = opened.get(id)
  opened.delete(id)
  await (await table)?.close()
  await eraseTable(id)
}
