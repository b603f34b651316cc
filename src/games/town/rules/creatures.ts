import * as v from 'valibot'
import {
  type Dice,
  type Draft,
  type Fact,
  type GmView,
  isAmount,
  isRefusal,
  type Journal,
  type Move,
  type Records,
  refuse,
  rollMany,
  sum,
  type TrackState,
  tidyName,
  trackAccounts,
} from '#sdk/rules.ts'
import { DICE, healthTrack, TRACK_KINDS, type TrackKind } from './accounts.ts'
import type { CommandResult } from './commandResult.ts'
import { isDivinedToday } from './divining.ts'
import type { TownEvent } from './events.ts'
import { spendingMoves } from './spending.ts'

const Creature = v.object({
  name: v.string(),
  standing: v.number(),
  /** Known only from a ritual against it. */
  unseen: v.optional(v.boolean()),
})

export type Creature = v.InferOutput<typeof Creature> & { id: string }

/** Players know a creature by its name, and by how many of it the GM has said are standing. */
export const creatures = (journal: Journal): Records<Creature> => journal.records('creature', Creature)
export const creaturesHere = (journal: Journal): Creature[] =>
  [...creatures(journal).values()].filter(({ standing }) => standing > 0)

export const MOST_COPIES = 30

/** Hit Dice creatures are hurt by blows alone, and Shock Dice creatures by rituals alone. */
export type CreatureKind = 'hd' | 'sd'

const CreatureStats = v.object({
  name: v.string(),
  kind: v.picklist(['hd', 'sd']),
  dice: v.number(),
  copies: v.pipe(v.number(), v.maxValue(MOST_COPIES)),
  harms: v.picklist(TRACK_KINDS),
})

/** What only the ledger knows of a creature. */
export type CreatureStats = v.InferOutput<typeof CreatureStats> & { id: string }

export const creatureStats = ({ ledger }: GmView): Records<CreatureStats> =>
  ledger.records('beast', CreatureStats)

export const healthOf = ({ ledger }: GmView, { id, copies }: CreatureStats): TrackState[] =>
  Array.from({ length: copies }, (_, nth) => ledger.track(healthTrack(id, nth)))

export const reallyStanding = (gm: GmView, stats: CreatureStats): number =>
  healthOf(gm, stats).filter(({ now }) => now > 0).length

/** Two creep a die. Near a lair, a site or a divined time, each copy costs one more. */
export const creatureCost = (dice: number, copies: number): number => 2 * dice + copies - 1

export const affordableDice = (creep: number, copies: number): number => Math.floor((creep - copies + 1) / 2)

/** Hit Dice harm HP and Shock Dice harm SP, unless the GM swaps them. */
export const trackHarmed = (kind: CreatureKind, swapped = false): TrackKind =>
  (kind === 'hd') === swapped ? 'sp' : 'hp'

export interface NewCreature extends Omit<CreatureStats, 'harms'> {
  thing: string
  harms?: TrackKind
  nearLair?: boolean
  hidden?: boolean
  /** What the players see as it appears. */
  text?: string
}

const appearance = (
  { id, name }: Pick<CreatureStats, 'id' | 'name'>,
  standing: number,
  said?: string,
): Draft<TownEvent> => ({
  event: { kind: 'creature', creature: id, standing, said },
  facts: [['creature', id, { name, standing, unseen: false }]],
})

/** Buys a creature. Its health is a d6 for each die, and every copy has the same. */
export function spawn(
  gm: GmView,
  { id, thing, kind, dice: count, copies, harms, nearLair, hidden, text, ...rest }: NewCreature,
  roll: Dice,
): CommandResult {
  if (!isAmount(count) || !isAmount(copies, MOST_COPIES)) return refuse('badAmount')
  if (copies > 1 && !nearLair && !isDivinedToday(gm)) return refuse('noLair')
  const points = creatureCost(count, copies)
  const paid = spendingMoves(gm, thing, points)
  if (isRefusal(paid)) return paid

  const name = tidyName(rest.name)
  const dice = rollMany(roll, count, 6)
  const health = Array.from({ length: copies }, (_, nth) => trackAccounts(healthTrack(id, nth))).flatMap(
    ({ now, max }): Move[] => [
      [DICE, max, sum(dice)],
      [DICE, now, sum(dice)],
    ],
  )
  return {
    open: hidden ? undefined : appearance({ id, name }, copies, text),
    sealed: {
      event: { kind: 'spawn', thing, creature: id, points, dice },
      moves: [...paid, ...health],
      facts: [
        ['beast', id, { name, kind, dice: count, copies, harms: harms ?? trackHarmed(kind) }],
        ['menace', id, { dice: count * copies }],
      ],
    },
  }
}

/** Creatures that are alive and out of the players' sight. */
export const lurking = (gm: GmView): CreatureStats[] =>
  [...creatureStats(gm).values()].filter(
    (stats) => !creatures(gm.journal).get(stats.id)?.standing && reallyStanding(gm, stats) > 0,
  )

export function showCreature(gm: GmView, id: string): CommandResult {
  const stats = lurking(gm).find((each) => each.id === id)
  return stats ? { open: appearance(stats, reallyStanding(gm, stats)) } : refuse('noSuchCreature')
}

/** Tells the players how many are left. To them, a creature that fled and one that died look the same. */
export function announceStanding(
  { journal }: GmView,
  { creature, standing }: { creature: string; standing: number },
): CommandResult {
  if (!creatures(journal).has(creature)) return refuse('noSuchCreature')
  const departure: Fact[] = standing === 0 ? [['departure', creature, { at: journal.nextTime }]] : []
  return {
    open: {
      event: { kind: 'fall', creature, standing },
      facts: [['creature', creature, { standing }], ...departure],
    },
  }
}
