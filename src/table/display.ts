import { type Refusal, refuse } from '../journal/action.ts'
import type { Line } from '../journal/line.ts'
import type { Table } from './table.ts'

// A table screen is left in everyone's sight and reach, so it never has a way into the ledger.

const offers = ({ entry }: Line, member: string): boolean =>
  entry.facts?.some(([type, , { heir }]) => type === 'handover' && heir === member) ?? false

/** An offer of the table stays in the journal, and the heir's own key opens it even once it is called off. */
export async function hasHadKey({ seat, books, journal }: Table): Promise<boolean> {
  await books.readWhole()
  const { member, recoveryCodes } = seat.peek()
  return recoveryCodes.length > 0 || journal.lines.some((line) => offers(line, member))
}

async function setDisplay(table: Table, display: boolean): Promise<void> {
  await table.changeSeat({ display })
  table.words.setField(table.seat.peek().member, 'role', display ? 'display' : '')
}

export async function becomeDisplay(table: Table): Promise<Refusal<'hadKey'> | undefined> {
  if (await hasHadKey(table)) return refuse('hadKey')
  await setDisplay(table, true)
  return undefined
}

export const stopDisplaying = (table: Table): Promise<void> => setDisplay(table, false)
