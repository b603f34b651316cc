import type { Journal } from '#core/journal/journal.ts'
import { counts, type LogEntry } from '#core/journal/logEntry.ts'

/** A journal's totals, now or as they once were. */
export type Totals = Pick<Journal, 'record' | 'pool' | 'track' | 'settled'>

/**
 * Each entry that counts, newest first, with the totals just after it. Those hold only until the next
 * step. The cost grows with how far back the caller reads.
 */
export function* pastOf(journal: Journal): Generator<[LogEntry, Totals], undefined> {
  const gainedLater = new Map<string, number>()
  const settledLater = new Set<string>()
  for (const entry of journal.newestFirst()) {
    if (!counts(entry)) continue
    yield [
      entry,
      {
        record: (type, id, schema) => journal.recordAfter(type, id, schema, entry),
        pool: (account) => journal.pool(account) - (gainedLater.get(account) ?? 0),
        track: (name) => journal.trackAfter(name, entry),
        settled: (key) => journal.settled(key) && !settledLater.has(key),
      },
    ]
    const { key, moves = [] } = entry
    if (key !== undefined) settledLater.add(key)
    for (const [from, to, points] of moves) {
      gainedLater.set(from, (gainedLater.get(from) ?? 0) - points)
      gainedLater.set(to, (gainedLater.get(to) ?? 0) + points)
    }
  }
}
