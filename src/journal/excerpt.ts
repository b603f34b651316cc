import { Journal } from './journal.ts'
import { counts, type Line } from './line.ts'

// An entry's own fields come before its deed, and a quote inside a string is escaped.
const timeIn = (text: string): number => Number(/"at":(\d+)/.exec(text)?.[1])
const keyIn = (text: string): string | undefined => /"key":"(.+?)"/.exec(text)?.[1]

/** Parses only the lines of a stretch, and what decides whether they count: undos, and rivals for their keys. */
function excerpt(entries: unknown[], within: (at: number) => boolean): Journal {
  const texts = entries.filter((text) => typeof text === 'string')
  const stretch = texts.filter((text) => within(timeIn(text)))
  const keys = new Set(stretch.flatMap((text) => keyIn(text) ?? []))
  const journal = new Journal()
  journal.add([
    ...stretch,
    ...texts.filter((text) => text.includes('"undoes"') || keys.has(keyIn(text) ?? '')),
  ])
  return journal
}

/** The lines that count, from one Lamport time up to another, however few of them a checkpoint kept. */
export function linesBetween(
  books: { journal: Journal; entries(): unknown[] },
  from: number,
  to = Infinity,
): Line[] {
  const { partial, lines } = books.journal
  const within = (at: number): boolean => at >= from && at < to
  const kept = !partial || (lines[0]?.entry.at ?? Infinity) <= from
  return (kept ? lines : excerpt(books.entries(), within).lines).filter(
    (line) => counts(line) && within(line.entry.at),
  )
}
