import { type Refusal, refuse } from '#core/journal/action.ts'
import type { LogEntry } from '#core/journal/logEntry.ts'
import type { Table } from '#core/table/table.ts'

// A table screen is left in everyone's sight and reach, so it never has a way into the ledger.

const offersTableTo = (entry: LogEntry, member: string): boolean =>
  entry.facts?.some(([type, , { heir }]) => type === 'handover' && heir === member) ?? false

/**
 * An offer of the table stays in the journal, and the phone that it was for can decrypt it even once it is
 * cancelled.
 */
export function hasHadKey({ membership, journal }: Table): boolean {
  const { member, recoveryCodes } = membership.peek()
  return recoveryCodes.length > 0 || journal.entries.some((entry) => offersTableTo(entry, member))
}

async function setDisplay(table: Table, display: boolean): Promise<void> {
  await table.changeMembership({ display })
  table.texts.setField(table.membership.peek().member, 'role', display ? 'display' : '')
}

export async function becomeDisplay(table: Table): Promise<Refusal<'hadKey'> | undefined> {
  if (hasHadKey(table)) return refuse('hadKey')
  await setDisplay(table, true)
  return undefined
}

export const stopDisplaying = (table: Table): Promise<void> => setDisplay(table, false)
