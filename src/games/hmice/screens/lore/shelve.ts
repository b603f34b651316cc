import { isRefusal, newId } from '../../../../journal/action.ts'
import type { Journal } from '../../../../journal/journal.ts'
import type { Table } from '../../../../table/table.ts'
import type { Lore } from '../../rules/lore.ts'
import { writeLore } from '../../rules/writing.ts'

/** Writes each as its own entry, in order, because together they may be too long for one. Says how many were new. */
export async function shelve(table: Table, lore: Lore[]): Promise<number> {
  const gm = { tale: table.journal, ledger: table.ledger as Journal }
  const outcomes = await Promise.all(lore.map((entry) => table.act(() => writeLore(gm, newId(), entry))))
  return outcomes.filter((outcome) => !isRefusal(outcome)).length
}
