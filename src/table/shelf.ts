import { setIfUndefined } from 'lib0/map'
import { type Checkpoints, loadCheckpoints } from '../storage/checkpoints.ts'
import { type Chunks, loadChunks } from '../storage/chunks.ts'
import { eraseTable, type Seat } from '../storage/seats.ts'
import { Table } from './table.ts'
import { keepCheckpoints, keepLabel } from './tidying.ts'

// A table stays open until the page closes, so looking at another one does not drop its links.
const opened = new Map<string, Promise<Table>>()

type Stored = Promise<[Chunks, Checkpoints]>

export const readStored = (id: string): Stored => Promise.all([loadChunks(id), loadCheckpoints(id)])

async function load(seat: Seat, stored = readStored(seat.table)): Promise<Table> {
  const table = new Table(seat, ...(await stored))
  for (const keep of [keepCheckpoints, keepLabel]) table.doc.on('destroy', keep(table))
  if (seat.recoveryCodes.length && !seat.lock?.locked) await table.books.openLedger(seat.recoveryCodes)
  return table
}

export const alreadyOpen = (id: string): Promise<Table> | undefined => opened.get(id)

export const openTables = (): Promise<Table[]> => Promise.all(opened.values())

export const openTable = (seat: Seat, stored?: Stored): Promise<Table> =>
  setIfUndefined(opened, seat.table, () =>
    load(seat, stored).catch((error: unknown) => {
      opened.delete(seat.table)
      throw error
    }),
  )

export async function removeTable(id: string): Promise<void> {
  const table = opened.get(id)
  opened.delete(id)
  await (await table)?.close()
  await eraseTable(id)
}
