import type { Fields } from '#core/journal/entry.ts'
import type { Journal } from '#core/journal/journal.ts'
import { counts } from '#core/journal/logEntry.ts'

// Any field of any record may hold a `PictureRef`, so they are found by their shape. These read a whole
// journal, so they are not for a start or for every change.

const REFERENCE = /^([\w-]{43})\.[\w-]{22}$/

const hashesIn = (fields: Fields): string[] =>
  Object.values(fields)
    .flat()
    .flatMap((value) => (typeof value === 'string' && value.match(REFERENCE)?.[1]) || [])

/** The hashes of all the pictures that a journal has had the key to, oldest first. */
export const everReferenced = (journal: Journal | undefined): Set<string> =>
  new Set(journal?.entries.flatMap(({ facts = [] }) => facts.flatMap(([, , fields]) => hashesIn(fields))))

/** Those that its records refer to now. */
export function stillReferenced(journal: Journal): Set<string> {
  const records = new Map<string, Fields>()
  for (const { facts = [] } of journal.entries.filter(counts))
    for (const [type, id, fields] of facts)
      records.set(`${type}/${id}`, { ...records.get(`${type}/${id}`), ...fields })
  return new Set([...records.values()].filter(({ removed }) => !removed).flatMap(hashesIn))
}
