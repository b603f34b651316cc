import type { Table } from '../../table/table.ts'
import { oneShot } from './oneShot.ts'
import { startSession } from './rules/calendar.ts'
import { shelve } from './screens/lore/shelve.ts'

export const begin = (table: Table): Promise<unknown> => table.act(() => startSession(table.journal))

export async function stageOneShot(table: Table): Promise<void> {
  await begin(table)
  await shelve(table, oneShot())
}
