import * as v from 'valibot'
import { refuse } from '#core/journal/action.ts'
import { derived } from '#core/journal/derived.ts'
import type { Fact, Fields } from '#core/journal/entry.ts'
import type { Journal } from '#core/journal/journal.ts'
import type { Totals } from '#core/journal/past.ts'
import type { Records } from '#core/journal/records.ts'
import type { CommonResult } from '#core/rules/events.ts'
import type { CommonEvent } from './events.ts'

// Who is at the table, where they sit, and whose phone plays them.

const Character = v.object({
  player: v.string(),
  /** The phone that they were last moved from, and the Lamport time of the move. */
  formerPlayer: v.optional(v.string()),
  claimedAt: v.optional(v.number()),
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

export const characterOf = (totals: Totals, who: string): Character | undefined =>
  totals.record('character', who, Character)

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

/** Those whom another phone has taken from this one. An earlier release recorded only the last. */
export const movedFrom = (journal: Journal, member: string): Character[] =>
  [...characters(journal).values()].filter(
    ({ id, player, standIn, formerPlayer }) =>
      player !== member &&
      standIn !== member &&
      (formerPlayer ? formerPlayer === member : formerlyOf(journal, member) === id),
  )

/** For someone who is back: the Lamport time from which they missed play. */
export function catchUpDue(journal: Journal, who: string): number | undefined {
  const { away, awaySince } = characters(journal).get(who) ?? {}
  return away || awaySince === undefined || journal.settled(`caughtUp:${who}:${awaySince}`)
    ? undefined
    : awaySince
}

function change(
  journal: Journal,
  event: CommonEvent & { who: string },
  fields: Fields,
  ...more: Fact[]
): CommonResult {
  if (!characters(journal).has(event.who)) return refuse('noSuchCharacter')
  return { open: { event, facts: [['character', event.who, fields], ...more] } }
}

/** Moves a character to another phone. The old phone is still named after them. */
export function claim(journal: Journal, { who, player }: { who: string; player: string }): CommonResult {
  const before = characters(journal).get(who)?.player ?? ''
  const moved = { player, standIn: null, formerPlayer: before, claimedAt: journal.nextTime }
  return change(journal, { kind: 'claim', who }, moved, ['formerPhone', before, { who }])
}

/** A second phone plays a character too, until it stops or the player claims them. */
export const standIn = (
  journal: Journal,
  { who, member }: { who: string; member: string | null },
): CommonResult => change(journal, { kind: 'standIn', who, on: member !== null }, { standIn: member })

export const removeCharacter = (journal: Journal, who: string): CommonResult =>
  change(journal, { kind: 'removeCharacter', who }, { gone: 'removed' })

/** Someone who is away is spared whatever befalls all who are present. */
export function setAway(journal: Journal, { who, away }: { who: string; away: boolean }): CommonResult {
  const since = catchUpDue(journal, who) ?? journal.nextTime
  return change(journal, { kind: 'attendance', who, away }, away ? { away, awaySince: since } : { away })
}

export function catchUp(journal: Journal, who: string): CommonResult {
  const since = catchUpDue(journal, who)
  return since === undefined
    ? refuse('nothingDue')
    : { open: { event: { kind: 'caughtUp', who }, key: `caughtUp:${who}:${since}` } }
}

/** Swaps a character with the one before them, going round from the GM's left. */
export function seatEarlier(journal: Journal, who: string): CommonResult {
  const order = [...characters(journal).keys()]
  const seat = order.indexOf(who)
  if (seat < 0) return refuse('noSuchCharacter')
  order.splice(seat, 1)
  order.splice(seat === 0 ? order.length : seat - 1, 0, who)
  return { open: { event: { kind: 'seating' }, facts: [['seating', 'order', { order }]] } }
}
