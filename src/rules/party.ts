import * as v from 'valibot'
import { derived } from '../journal/derived.ts'
import type { Journal } from '../journal/journal.ts'
import type { Records } from '../journal/records.ts'

// Who is at the table, where they sit, and whose phone plays them.

const Character = v.object({
  player: v.string(),
  /** A second phone that plays them, for a player who has none tonight. */
  standIn: v.nullish(v.string()),
  away: v.optional(v.boolean(), false),
  /** The Lamport time at which they last went away. */
  awaySince: v.optional(v.number()),
  /** How they left the story. */
  gone: v.optional(v.string()),
})
const FormerPhone = v.object({ who: v.string() })
const Seating = v.object({ order: v.array(v.string()) })

export type Character = v.InferOutput<typeof Character> & { id: string }

export const everyCharacter = (journal: Journal): Records<Character> =>
  journal.records('character', Character)

/** Those still in the story, in seat order from the GM's left. A newcomer sits last. */
export const characters = derived((journal: Journal): Records<Character> => {
  const all = everyCharacter(journal)
  const seated = [...(journal.record('seating', 'order', Seating)?.order ?? []), ...all.keys()]
  return new Map(
    seated.flatMap((id) => all.get(id) ?? []).flatMap((each) => (each.gone ? [] : [[each.id, each]])),
  )
})

export const present = (journal: Journal): string[] =>
  [...characters(journal).values()].filter(({ away }) => !away).map(({ id }) => id)

/** A phone's own characters, then those that it plays for a friend. With `ever`, its departed ones last. */
export function playedBy(journal: Journal, member: string, ever?: 'ever'): string[] {
  const living = [...characters(journal).values()]
  const own = living.filter(({ player }) => player === member)
  const lent = living.filter(({ player, standIn }) => standIn === member && player !== member)
  const departed = ever
    ? [...everyCharacter(journal).values()].filter(({ player, gone }) => gone && player === member)
    : []
  return [...own, ...lent, ...departed].map(({ id }) => id)
}

/** The last character to have moved away from a phone. */
export const formerlyOf = (journal: Journal, member: string): string | undefined =>
  journal.record('formerPhone', member, FormerPhone)?.who

/** For someone who is back: the Lamport time from which they missed play. */
export function catchUpDue(journal: Journal, who: string): number | undefined {
  const { away, awaySince } = characters(journal).get(who) ?? {}
  return away || awaySince === undefined || journal.settled(`caughtUp:${who}:${awaySince}`)
    ? undefined
    : awaySince
}
