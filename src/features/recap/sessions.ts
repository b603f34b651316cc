import type { Journal } from '#core/journal/journal.ts'
import { counts, type LogEntry } from '#core/journal/logEntry.ts'
import { sessionOf } from '#core/rules/calendar.ts'
import type { TableContext } from '#play/game.ts'

/** The table as a player has it, so that the GM's phone names nothing from the ledger. */
export const inPublic = ({ table, game }: TableContext): TableContext => ({
  game,
  table: Object.create(table, { ledger: {} }),
})

/** A session runs from this Lamport time to the next one's. The first takes in all that came before it. */
export const startOf = (journal: Journal, session: number): number =>
  session > sessionOf(journal) ? Infinity : session > 1 ? journal.since('session', String(session)) : 0

export function entriesOfSession(journal: Journal, session: number): LogEntry[] {
  const end = startOf(journal, session + 1)
  return journal.entriesFrom(startOf(journal, session)).filter((entry) => counts(entry) && entry.at < end)
}

/** The lines of each session, from the first. */
export function bySession(journal: Journal, entries: LogEntry[]): LogEntry[][] {
  const sessions: LogEntry[][] = [[]]
  for (const entry of entries) {
    while (entry.at >= startOf(journal, sessions.length + 1)) sessions.push([])
    sessions.at(-1)?.push(entry)
  }
  return Array.from({ length: sessionOf(journal) }, (_, nth) => sessions[nth] ?? [])
}
