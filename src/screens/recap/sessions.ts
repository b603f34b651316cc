import type { Journal } from '../../journal/journal.ts'
import type { Line } from '../../journal/line.ts'
import { sessionOf } from '../../rules/calendar.ts'
import type { Sitting } from '../game.ts'

/** The table as a player has it, so that the GM's phone names nothing from the ledger. */
export const inPublic = ({ table, game }: Sitting): Sitting => ({
  game,
  table: Object.create(table, { ledger: {} }),
})

/** A session runs from this Lamport time to the next one's. The first takes in all that came before it. */
export const startOf = (journal: Journal, session: number): number =>
  session > sessionOf(journal) ? Infinity : session > 1 ? journal.since('session', String(session)) : 0

/** The lines of each session, from the first. */
export function bySession(journal: Journal, lines: Line[]): Line[][] {
  const sessions: Line[][] = [[]]
  for (const line of lines) {
    while (line.entry.at >= startOf(journal, sessions.length + 1)) sessions.push([])
    sessions.at(-1)?.push(line)
  }
  return Array.from({ length: sessionOf(journal) }, (_, nth) => sessions[nth] ?? [])
}
