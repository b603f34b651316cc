import * as v from 'valibot'
import { type Draft, isRefusal, refuse } from '../../../journal/action.ts'
import { type Dice, rollMany, sum } from '../../../journal/dice.ts'
import type { Move } from '../../../journal/entry.ts'
import type { Records } from '../../../journal/records.ts'
import { type TrackState, trackAccounts } from '../../../journal/track.ts'
import { isAmount, tidyName } from '../../../rules/input.ts'
import { DICE, healthTrack, TRACK_KINDS, type TrackKind } from './accounts.ts'
import type { TownDeed } from './deeds.ts'
import { type GmView, payment } from './ledger.ts'
import type { Ruling } from './ruling.ts'
import { creatures } from './town.ts'

export const MOST_COPIES = 30

/** Hit Dice creatures are hurt by blows alone, and Shock Dice creatures by rituals alone. */
export type CreatureKind = 'hd' | 'sd'

const Beast = v.object({
  name: v.string(),
  kind: v.picklist(['hd', 'sd']),
  dice: v.number(),
  copies: v.pipe(v.number(), v.maxValue(MOST_COPIES)),
  harms: v.picklist(TRACK_KINDS),
})

/** A creature as the ledger knows it. */
export type Beast = v.InferOutput<typeof Beast> & { id: string }

export const beasts = ({ ledger }: GmView): Records<Beast> => ledger.records('beast', Beast)

export const healthOf = ({ ledger }: GmView, { id, copies }: Beast): TrackState[] =>
  Array.from({ length: copies }, (_, nth) => ledger.track(healthTrack(id, nth)))

export const reallyStanding = (gm: GmView, beast: Beast): number =>
  healthOf(gm, beast).filter(({ now }) => now > 0).length

/** Two creep a die. Near a lair, a site or a divined time, each copy costs one more. */
export const creatureCost = (dice: number, copies: number): number => 2 * dice + copies - 1

export interface NewCreature extends Omit<Beast, 'harms'> {
  thing: string
  harms?: TrackKind
  nearLair?: boolean
  hidden?: boolean
}

const appearance = ({ id, name }: Pick<Beast, 'id' | 'name'>, standing: number): Draft<TownDeed> => ({
  deed: { kind: 'creature', creature: id, standing },
  facts: [['creature', id, { name, standing }]],
})

/** Health is a d6 for each die, and copies have the same. */
export function spawn(
  gm: GmView,
  { id, thing, kind, dice: count, copies, harms, nearLair, hidden, ...rest }: NewCreature,
  roll: Dice,
): Ruling {
  if (!isAmount(count) || !isAmount(copies, MOST_COPIES)) return refuse('badAmount')
  if (copies > 1 && !nearLair) return refuse('noLair')
  const points = creatureCost(count, copies)
  const paid = payment(gm, thing, points)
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
    open: hidden ? undefined : appearance({ id, name }, copies),
    sealed: {
      deed: { kind: 'spawn', thing, creature: id, points, dice },
      moves: [...paid, ...health],
      facts: [
        ['beast', id, { name, kind, dice: count, copies, harms: harms ?? (kind === 'hd' ? 'hp' : 'sp') }],
        ['menace', id, { dice: count * copies }],
      ],
    },
  }
}

/** Creatures stay. These are alive, and out of the players' sight. */
export const lurking = (gm: GmView): Beast[] =>
  [...beasts(gm).values()].filter(
    (beast) => !creatures(gm.town).get(beast.id)?.standing && reallyStanding(gm, beast) > 0,
  )

export function showCreature(gm: GmView, id: string): Ruling {
  const beast = lurking(gm).find((each) => each.id === id)
  return beast ? { open: appearance(beast, reallyStanding(gm, beast)) } : refuse('noSuchCreature')
}

/** Tells the players how many are left. To them, a creature that fled and one that died look the same. */
export function announceStanding(
  { town }: GmView,
  { creature, standing }: { creature: string; standing: number },
): Ruling {
  if (!creatures(town).has(creature)) return refuse('noSuchCreature')
  return {
    open: { deed: { kind: 'fall', creature, standing }, facts: [['creature', creature, { standing }]] },
  }
}
