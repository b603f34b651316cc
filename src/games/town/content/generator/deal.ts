import * as v from 'valibot'
import { between, type Dice, diceFor } from '#sdk/rules.ts'
import { ENTITIES } from './entities.ts'
import type { Setting, Stirring, Thread } from './parts.ts'
import { PASTS } from './pasts.ts'
import { SETTINGS } from './settings.ts'
import { STIRRINGS } from './stirrings.ts'

export const PARTS = ['setting', 'entity', 'past', 'stirring', 'people'] as const
export type Part = (typeof PARTS)[number]

const SEEDS = 1_000_000
/** A multiple of every list's length, so that a first deal is at the top of each pile. */
const FULL_PILES = SETTINGS.length * ENTITIES.length * PASTS.length * STIRRINGS.length

/** A number for each part. It picks one from that part's list, and seeds its details. */
export const Deal = v.object(v.entriesFromList(PARTS, between(0, Number.MAX_SAFE_INTEGER)))
export type Deal = v.InferOutput<typeof Deal>

export function dealFor(seed: string): Deal {
  const roll = diceFor(seed)
  return Object.fromEntries(PARTS.map((part) => [part, roll(SEEDS) * FULL_PILES])) as Deal
}

/** Counts round the list. */
export const nth = <T>(list: readonly T[], index: number): T => list[index % list.length] as T

export const diceOf = (deal: Deal, part: Part): Dice => diceFor(`${deal[part]} ${part}`)

export const shuffled = <T>(list: readonly T[], roll: Dice): T[] =>
  list
    .map((item) => ({ item, key: roll(SEEDS) }))
    .sort((a, b) => a.key - b.key)
    .map(({ item }) => item)

/** A list is dealt like a pile of cards: all of it in a shuffled order, and then in another. */
const drawn = <T>(list: readonly T[], count: number): T =>
  nth(shuffled(list, diceFor(`${Math.floor(count / list.length)} pile`)), count)

export const partsOf = (
  deal: Deal,
): { setting: Setting; entity: Thread; past: Thread; stirring: Stirring } => ({
  setting: drawn(SETTINGS, deal.setting),
  entity: drawn(ENTITIES, deal.entity),
  past: drawn(PASTS, deal.past),
  stirring: drawn(STIRRINGS, deal.stirring),
})

/** Draws the next of each of these parts. A new pile may begin as the last one ended, and that one is skipped. */
export function reroll(deal: Deal, parts: readonly Part[]): Deal {
  const next = { ...deal }
  for (const part of parts) {
    next[part]++
    if (part !== 'people' && partsOf(next)[part] === partsOf(deal)[part]) next[part]++
  }
  return next
}
