import * as v from 'valibot'
import { characters, diceFor, type Journal, type Move, type Records, refuse, saying } from '#sdk/rules.ts'
import {
  type Affliction,
  afflictionAccount,
  corruptionAccount,
  MYTHOS,
  REST,
  TRACK_KINDS,
  type TrackKind,
  trackAccount,
} from './accounts.ts'
import type { CommandResult } from './commandResult.ts'
import { playsWith } from './houseRules.ts'
import { levelOf } from './levels.ts'
import { rituals } from './rituals.ts'
import { trackOf } from './town.ts'

export const AFFLICTION_OF: Record<TrackKind, Affliction> = { hp: 'mutation', sp: 'delusion' }

export const corruptionOf = (journal: Journal, who: string): number => journal.pool(corruptionAccount(who))

export interface Corruption {
  key: string
  cause: TrackKind | 'ritual'
}

const fallKey =
  (cause: TrackKind, who: string) =>
  (nth: number): string =>
    `fell:${cause}:${who}:${nth}`

/**
 * How many falls to 0 have not cost a corruption yet. Falls are matched by their order, so two phones that
 * each saw one use the same key. A corruption taken for a fall that was undone elsewhere does not pay for the
 * next fall.
 */
function unansweredFalls(journal: Journal, cause: TrackKind, who: string): number {
  const { falls, undone } = trackOf(journal, cause, who)
  let [answered, previous] = [0, 0]
  for (const at of journal.settledSeries(fallKey(cause, who))) {
    const hadFallen = (falls[answered] ?? Infinity) < at
    if (hadFallen || !undone.some((time) => time > previous && time < at)) answered++
    previous = at
  }
  return Math.max(0, falls.length - answered)
}

/** One for each time a track has fallen to 0, and one for each ritual learned. */
export function corruptionsDue(journal: Journal, who: string): Corruption[] {
  const fallen = TRACK_KINDS.flatMap((cause) => {
    const keyOf = fallKey(cause, who)
    const key = keyOf(journal.firstOwed(keyOf, Infinity) as number)
    return Array<Corruption>(unansweredFalls(journal, cause, who)).fill({ key, cause })
  })
  const learned = [...rituals(journal).values()]
    .filter((ritual) => ritual.who === who && !journal.settled(`learned:${ritual.id}`))
    .map(({ id }): Corruption => ({ key: `learned:${id}`, cause: 'ritual' }))
  return [...fallen, ...learned]
}

export const corruptionDue = (journal: Journal, who: string): Corruption | undefined =>
  corruptionsDue(journal, who)[0]

/** How many more points of corruption bring the next mutation (HP) or delusion (SP), if any will. */
export function corruptionUntil(journal: Journal, kind: TrackKind, who: string): number | undefined {
  const gap = trackOf(journal, kind, who).max + 1 - corruptionOf(journal, who)
  if (gap > 0) return gap
  return playsWith(journal, 'afflictionWhenCrossing') ? undefined : 1
}

/** Whichever of a mutation and a delusion is nearer, and how many points of corruption away it is. */
export const nextAffliction = (
  journal: Journal,
  who: string,
): { affliction: Affliction; points: number } | undefined =>
  TRACK_KINDS.map((kind) => ({
    affliction: AFFLICTION_OF[kind],
    points: corruptionUntil(journal, kind, who) ?? 0,
  }))
    .filter(({ points }) => points > 0)
    .sort((a, b) => a.points - b.points)[0]

/** A gain that ends above maximum HP owes a mutation, and above maximum SP a delusion. It can owe both. */
export function takeCorruption(journal: Journal, { who, key }: { who: string; key: string }): CommandResult {
  const due = corruptionDue(journal, who)
  if (due?.key !== key) return refuse('nothingDue')
  const owed = TRACK_KINDS.filter((kind) => corruptionUntil(journal, kind, who) === 1).map(
    (kind): Move => [MYTHOS, afflictionAccount(AFFLICTION_OF[kind], who), 1],
  )
  return {
    open: {
      event: { kind: 'corrupt', who, cause: due.cause },
      key,
      moves: [[MYTHOS, corruptionAccount(who), 1], ...owed],
    },
  }
}

export interface AfflictionOwed {
  key: string
  affliction: Affliction
}

export const afflictionsDue = (journal: Journal, who: string): AfflictionOwed[] =>
  Object.values(AFFLICTION_OF).flatMap((affliction) => {
    const account = afflictionAccount(affliction, who)
    const keyOf = (nth: number): string => `${account}:${nth}`
    const owed = Math.max(0, journal.pool(account) - journal.settledSeries(keyOf).length)
    return Array<AfflictionOwed>(owed).fill({
      key: keyOf(journal.firstOwed(keyOf, Infinity) as number),
      affliction,
    })
  })

export const afflictionDue = (journal: Journal, who: string): AfflictionOwed | undefined =>
  afflictionsDue(journal, who)[0]

const CharacterAffliction = v.object({
  affliction: v.picklist(['mutation', 'delusion']),
  prompt: v.optional(v.number()),
  said: v.optional(v.string()),
})
export type CharacterAffliction = v.InferOutput<typeof CharacterAffliction> & { id: string }

export const afflictionsOf = (journal: Journal, who: string): CharacterAffliction[] => [
  ...journal.records(`affliction:${who}`, CharacterAffliction).values(),
]

/** How many prompts the locales have for each affliction. */
const PROMPTS = 12

/** Two prompts that the character does not have yet, the same on every phone. */
export function promptsOffered(journal: Journal, who: string, { key, affliction }: AfflictionOwed): number[] {
  const had = afflictionsOf(journal, who).flatMap((each) =>
    each.affliction === affliction ? [each.prompt] : [],
  )
  const first = diceFor(key)(PROMPTS)
  return Array.from({ length: PROMPTS }, (_, nth) => (first + nth) % PROMPTS)
    .filter((prompt) => !had.includes(prompt))
    .slice(0, 2)
}

/**
 * The player describes the affliction, or takes a prompt. Prompts are stored by index, so that each phone
 * shows them in its own language.
 */
export function afflict(
  journal: Journal,
  { who, key, prompt, said }: { who: string; key: string; prompt?: number; said?: string },
): CommandResult {
  const due = afflictionDue(journal, who)
  if (due?.key !== key) return refuse('nothingDue')
  const written = saying(said)
  const words: { said: string } | { prompt: number } | false = written
    ? { said: written }
    : prompt !== undefined && { prompt }
  if (!words) return refuse('noName')
  const { affliction } = due
  return {
    open: {
      event: { kind: 'afflict', who, affliction, ...words },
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
export function sacrifice(journal: Journal, { who, key, heir, track, said }: Sacrifice): CommandResult {
  if (corruptionDue(journal, who)?.key !== key) return refuse('nothingDue')
  if (!characters(journal).has(who) || !characters(journal).has(heir)) return refuse('noSuchCharacter')
  if (heir === who) return refuse('toSelf')
  const points = levelOf(journal)
  return {
    open: {
      event: { kind: 'sacrifice', who, heir, track, points, said: saying(said) },
      key,
      moves: [[REST, trackAccount(track, heir), points]],
      facts: [['character', who, { gone: 'sacrificed', heir, lastWords: saying(said) ?? '' }]],
    },
  }
}

const Memorial = v.object({ gone: v.literal('sacrificed'), heir: v.string(), lastWords: v.string() })

export const memorials = (journal: Journal): Records<v.InferOutput<typeof Memorial>> =>
  journal.records('character', Memorial)
