import { sum } from '../../../journal/dice.ts'
import type { TrackState } from '../../../journal/track.ts'
import { poolAccount, type TrackKind, trackName } from './accounts.ts'
import { type Allowance, BLANK, Build, pointsLeft } from './build.ts'
import type { Tale } from './ruling.ts'
import { packed } from './traits.ts'

/** Far enough below 0 that death is certain long before it. */
export const LOWEST_HP = -99
const Packed = packed(Build)
export const buildOf = (tale: Tale, who: string): Build => tale.record('build', who, Packed)?.json ?? BLANK

export const trackOf = (tale: Tale, kind: TrackKind, who: string): TrackState =>
  tale.track(trackName(kind, who))

/** Negative when phones that were apart spent the same one: the next is owed. */
export const heroPointsOf = (tale: Tale, who: string): number => tale.pool(poolAccount('hero', who))

export const allowanceOf = (tale: Tale, who: string): Allowance => ({
  skillPoints: tale.pool(poolAccount('skillPoints', who)),
  powerPoints: tale.pool(poolAccount('powerPoints', who)),
})

/** Skill, power and region points that are still to be spent. */
export const unspentBy = (tale: Tale, who: string): number =>
  sum(Object.values(pointsLeft(buildOf(tale, who), allowanceOf(tale, who))).filter((left) => left > 0))
