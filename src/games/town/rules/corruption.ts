import * as v from 'valibot'
import { refuse } from '../../../journal/action.ts'
import type { Move } from '../../../journal/entry.ts'
import type { Records } from '../../../journal/records.ts'
import { saying } from '../../../rules/input.ts'
import { characters } from '../../../rules/party.ts'
import {
  type Affliction,
  afflictionAccount,
  corruptionAccount,
  MYTHOS,
  REST,
  TRACK_KINDS,
  type TrackKind,
} from './accounts.ts'
import { trackAccount } from './character.ts'
import { playsWith } from './houseRules.ts'
import { levelOf } from './levels.ts'
import { rituals } from './rituals.ts'
import type { Ruling } from './ruling.ts'
import { type Town, trackOf } from './town.ts'

export const AFFLICTION_OF: Record<TrackKind, Affliction> = { hp: 'mutation', sp: 'delusion' }

export const corruptionOf = (town: Town, who: string): number => town.pool(corruptionAccount(who))

export interface Corruption {
  key: string
  cause: TrackKind | 'ritual'
}

/** One for each time a track has fallen to 0, and one for each ritual learned. */
export function corruptionDue(town: Town, who: string): Corruption | undefined {
  for (const cause of TRACK_KINDS) {
    const keyOf = (nth: number): string => `fell:${cause}:${who}:${nth}`
    const nth = town.firstOwed(keyOf, trackOf(town, cause, who).falls)
    if (nth) return { key: keyOf(nth), cause }
  }
  const learned = [...rituals(town).values()].find(
    (ritual) => ritual.who === who && !town.settled(`learned:${ritual.id}`),
  )
  return learned && { key: `learned:${learned.id}`, cause: 'ritual' }
}

/** How many more points of corruption bring the next mutation (HP) or delusion (SP), if any will. */
export function corruptionUntil(town: Town, kind: TrackKind, who: string): number | undefined {
  const gap = trackOf(town, kind, who).max + 1 - corruptionOf(town, who)
  if (gap > 0) return gap
  return playsWith(town, 'afflictionWhenCrossing') ? undefined : 1
}

/** A gain that ends above maximum HP owes a mutation, and above maximum SP a delusion. It can owe both. */
export function takeCorruption(town: Town, { who, key }: { who: string; key: string }): Ruling {
  const due = corruptionDue(town, who)
  if (due?.key !== key) return refuse('nothingDue')
  const owed = TRACK_KINDS.filter((kind) => corruptionUntil(town, kind, who) === 1).map(
    (kind): Move => [MYTHOS, afflictionAccount(AFFLICTION_OF[kind], who), 1],
  )
  return {
    open: {
      deed: { kind: 'corrupt', who, cause: due.cause },
      key,
      moves: [[MYTHOS, corruptionAccount(who), 1], ...owed],
    },
  }
}

export interface AfflictionOwed {
  key: string
  affliction: Affliction
}

export function afflictionDue(town: Town, who: string): AfflictionOwed | undefined {
  for (const affliction of Object.values(AFFLICTION_OF)) {
    const account = afflictionAccount(affliction, who)
    const nth = town.firstOwed((each) => `${account}:${each}`, town.pool(account))
    if (nth) return { key: `${account}:${nth}`, affliction }
  }
  return undefined
}

const Described = v.object({
  affliction: v.picklist(['mutation', 'delusion']),
  prompt: v.optional(v.number()),
  said: v.optional(v.string()),
})
export type Described = v.InferOutput<typeof Described> & { id: string }

export const afflictionsOf = (town: Town, who: string): Described[] => [
  ...town.records(`affliction:${who}`, Described).values(),
]

export const hasAfflictions = (town: Town, who: string): boolean =>
  Object.values(AFFLICTION_OF).some((kind) => town.settled(`${afflictionAccount(kind, who)}:1`))

/** The player writes it, or takes a prompt. A prompt is stored by number, so each phone can word it. */
export function afflict(
  town: Town,
  { who, key, prompt, said }: { who: string; key: string; prompt?: number; said?: string },
): Ruling {
  const due = afflictionDue(town, who)
  if (due?.key !== key) return refuse('nothingDue')
  const written = saying(said)
  const words: { said: string } | { prompt: number } | false = written
    ? { said: written }
    : prompt !== undefined && { prompt }
  if (!words) return refuse('noName')
  const { affliction } = due
  return {
    open: {
      deed: { kind: 'afflict', who, affliction, ...words },
      key,
      facts: [[`affliction:${who}`, key, { affliction, ...words }]],
    },
  }
}

interface Sacrifice {
  who: string
  key: string
  heir: string
  track: TrackKind
  said?: string
}

/** Instead of a corruption, a character may leave the story and heal another by the group's level. */
export function sacrifice(town: Town, { who, key, heir, track, said }: Sacrifice): Ruling {
  if (corruptionDue(town, who)?.key !== key) return refuse('nothingDue')
  if (!characters(town).has(who) || !characters(town).has(heir)) return refuse('noSuchCharacter')
  if (heir === who) return refuse('toSelf')
  const points = levelOf(town)
  return {
    open: {
      deed: { kind: 'sacrifice', who, heir, track, points, said: saying(said) },
      key,
      moves: [[REST, trackAccount(track, heir), points]],
      facts: [['character', who, { gone: 'sacrificed', heir, lastWords: saying(said) ?? '' }]],
    },
  }
}

const Memorial = v.object({ gone: v.literal('sacrificed'), heir: v.string(), lastWords: v.string() })

export const memorials = (town: Town): Records<v.InferOutput<typeof Memorial>> =>
  town.records('character', Memorial)
