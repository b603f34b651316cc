import { Journal } from '../../journal/journal.ts'
import { counts, type Line } from '../../journal/line.ts'
import { sessionOf } from '../../rules/calendar.ts'
import type { Table } from '../../table/table.ts'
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

// An entry's own fields come before its deed, and a quote inside a string is escaped.
const timeIn = (text: string): number => Number(/"at":(\d+)/.exec(text)?.[1])
const keyIn = (text: string): string | undefined => /"key":"(.+?)"/.exec(text)?.[1]

/** Parses only the lines of a stretch, and what decides whether they count: undos, and rivals for their keys. */
function excerpt({ doc }: Table, within: (at: number) => boolean): Journal {
  const texts = [...doc.share.keys()]
    .flatMap((page) => (page.startsWith('journal/') ? doc.getArray(page).toArray() : []))
    .filter((text) => typeof text === 'string')
  const stretch = texts.filter((text) => within(timeIn(text)))
  const keys = new Set(stretch.flatMap((text) => keyIn(text) ?? []))
  const journal = new Journal()
  journal.add([
    ...stretch,
    ...texts.filter((text) => text.includes('"undoes"') || keys.has(keyIn(text) ?? '')),
  ])
  return journal
}

/** The open lines that count, from one Lamport time up to another, however few of them a checkpoint kept. */
export function linesBetween(table: Table, from: number, to = Infinity): Line[] {
  const { partial, lines } = table.journal
  const within = (at: number): boolean => at >= from && at < to
  const kept = !partial || (lines[0]?.entry.at ?? Infinity) <= from
  return (kept ? lines : excerpt(table, within).lines).filter((line) => counts(line) && within(line.entry.at))
}
