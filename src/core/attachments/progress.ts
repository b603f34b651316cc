import type { Table } from '#core/table/table.ts'
import { attachmentsOf } from './attachments.ts'

// These count sealed pictures too, so they are 0 unless the ledger is open.

/** How many of the table's pictures this phone lacks. */
export const picturesToCome = (table: Table): number =>
  table.ledger ? attachmentsOf(table).missing.value.length : 0

/** How many this phone has that no linked phone or relay says that it has. */
export function picturesOnlyHere(table: Table): number {
  if (!table.ledger) return 0
  const { listed, held, heldElsewhere } = attachmentsOf(table)
  return [...listed.value].filter((hash) => held.value.has(hash) && !heldElsewhere.value.has(hash)).length
}
