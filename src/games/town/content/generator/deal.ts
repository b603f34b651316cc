import * as v from 'valibot'
import { between, type Dice, diceFor } from '#sdk/rules.ts'
import { ENTITIES } from './entities.ts'
import { PASTS } from './pasts.ts'
import { SETTINGS } from './settings.ts'
import { STIRRINGS } from './stirrings.ts'

export const PARTS = ['setting', 'entity', 'past', 'stirring', 'people'] as const
export type Part = (typeof PARTS)[number]

const SEEDS = 1_000_000

/** A seed for each part. It picks one from that part's list, and seeds its details. */
export const Deal = v.object(v.entriesFromList(PARTS, between(0, Number.MAX_SAFE_INTEGER)))
export type Deal = v.InferOutput<typeof Deal>

export function dealFor(seed: string): Deal {
  const roll = diceFor(seed)
  return Object.fromEntries(PARTS.map((part) => [part, roll(SEEDS)])) as Deal
}

const CHOICES: Record<Part, number> = {
  setting: SETTINGS.length,
  entity: ENTITIES.length,
  past: PASTS.length,
  stirring: STIRRINGS.length,
  people: SEEDS,
}

/** Each of these parts becomes another from its list, never the same again. */
export function reroll(deal: Deal, parts: readonly Part[], roll: Dice): Deal {
  const next = { ...deal }
  for (const part of parts) next[part] += roll(CHOICES[part] - 1)
  return next
}

/** Counts round the list. */
export const nth = <T>(list: readonly T[], index: number): T => list[index % list.length] as T

export const diceOf = (deal: Deal, part: Part): Dice => diceFor(`${deal[part]} ${part}`)

export const shuffled = <T>(list: readonly T[], roll: Dice): T[] =>
  list
    .map((item) => ({ item, key: roll(SEEDS) }))
    .sort((a, b) => a.key - b.key)
    .map(({ item }) => item)
