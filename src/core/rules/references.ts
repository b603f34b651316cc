import type { Entry } from '#core/journal/entry.ts'
import type { LogEntry } from '#core/journal/logEntry.ts'

// How one entry refers to another. Keys, accounts and the ids of records are all ids joined by colons.

const firstPart = (id: string): string => id.split(':')[0] as string

/**
 * Given the ids of all records so far, returns a function that lists the ids which an entry brings into
 * play, its own included.
 */
export function introducedBy(known: string[]): (entry: Entry) => string[] {
  const old = new Set([...known, ...known.map(firstPart)])
  return ({ id, facts = [] }) => [
    id,
    // A number only counts something, and would match every other count.
    ...facts
      .flatMap(([, made]) => [made, firstPart(made)])
      .filter((each) => !old.has(each) && !/^\d+$/.test(each)),
  ]
}

export const keyNames = (key: string, ids: string[]): boolean =>
  ids.some((id) => `:${key}:`.includes(`:${id}:`))

export function mentions({ moves = [], facts = [], event }: Entry, ids: string[]): boolean {
  const { kind: _, ...details } = (event ?? {}) as Record<string, unknown>
  const fields = facts.flatMap(([type, id, values]) => [type, id, ...Object.values(values)])
  // A field may hold JSON, where an id is between quotes.
  return [...moves, ...fields, ...Object.values(details)]
    .flat()
    .some((part) => typeof part === 'string' && keyNames(part.replaceAll('"', ':'), ids))
}

/** Whether a later entry set a field of a record that an earlier one set. */
export const overwrites = (later: LogEntry, earlier: LogEntry): boolean =>
  (later.facts ?? []).some(([type, id, fields]) =>
    earlier.facts?.some(
      (fact) => fact[0] === type && fact[1] === id && Object.keys(fields).some((field) => field in fact[2]),
    ),
  )
