import type { Table } from '#sdk'
import { isRefusal, type Journal, newId } from '#sdk/rules.ts'
import type { Lore } from '../../rules/lore.ts'
import { writeLore } from '../../rules/loreEditing.ts'

/** Writes one journal entry each, since all together may be too long for one. Returns how many were added. */
export async function addLore(table: Table, lore: Lore[]): Promise<number> {
  const gm = { journal: table.journal, ledger: table.ledger as Journal }
  const outcomes = await Promise.all(lore.map((entry) => table.act(() => writeLore(gm, newId(), entry))))
  return outcomes.filter((outcome) => !isRefusal(outcome)).length
}
