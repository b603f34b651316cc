import { type Entry, inOrder, parseEntry } from '#core/journal/entry.ts'

export type EntryStatus = 'counted' | 'duplicate' | 'undone'

/** An entry as one journal holds it. Only its status can change. */
export interface LogEntry extends Readonly<Entry> {
  /** The entry as it is stored and sent. */
  readonly text: string
  status: EntryStatus
}

/** It does not count until a journal says so. */
export function parseLogEntry(text: unknown): LogEntry | undefined {
  const entry = parseEntry(text)
  return entry && Object.assign(entry, { text: text as string, status: 'duplicate' as const })
}

/** How many of these ordered entries come before the given one. That is nearly always all of them. */
export function indexFor(entries: readonly LogEntry[], entry: LogEntry): number {
  const last = entries[entries.length - 1]
  if (!last || inOrder(last, entry) < 0) return entries.length
  let low = 0
  let high = entries.length
  while (low < high) {
    const middle = (low + high) >>> 1
    if (inOrder(entries[middle] as LogEntry, entry) < 0) low = middle + 1
    else high = middle
  }
  return low
}

/** Inserts an entry, or replaces the one with its id and time. Returns its index. */
export function insertInOrder(entries: LogEntry[], entry: LogEntry): number {
  const place = indexFor(entries, entry)
  if (place === entries.length) entries.push(entry)
  else entries.splice(place, inOrder(entries[place] as LogEntry, entry) === 0 ? 1 : 0, entry)
  return place
}

export const counts = (entry: LogEntry): boolean => entry.status === 'counted'
