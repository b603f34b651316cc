import { refuse } from '../../../journal/action.ts'
import type { Dice } from '../../../journal/dice.ts'
import type { Move } from '../../../journal/entry.ts'
import { trackAccounts } from '../../../journal/track.ts'
import { isAmount } from '../../../rules/input.ts'
import { characters } from '../../../rules/party.ts'
import { creepAccount, DICE, HARM, TRACK_KINDS, type TrackKind, trackName } from './accounts.ts'
import { playsWith } from './houseRules.ts'
import type { Ruling } from './ruling.ts'
import { creepOf, type Town, trackOf } from './town.ts'

export const ARMOUR_CLASS = 9
export const MOVEMENT = 12

export const trackAccount = (kind: TrackKind, who: string): string => trackAccounts(trackName(kind, who)).now

/** Raises both the maximum and the current value of each track, and adds creep. */
export function growth(who: string, gains: Record<TrackKind | 'creep', number>): Move[] {
  const tracks = TRACK_KINDS.flatMap((kind): Move[] => {
    const { now, max } = trackAccounts(trackName(kind, who))
    return [
      [DICE, max, gains[kind]],
      [DICE, now, gains[kind]],
    ]
  })
  return [...tracks, [DICE, creepAccount(who), gains.creep]]
}

/** A new character has 1d6 HP, 1d6 SP and 1d6 creep. */
export function rollCharacter(
  town: Town,
  { who, player }: { who: string; player: string },
  roll: Dice,
): Ruling {
  const least = playsWith(town, 'sturdyStart') ? 3 : 1
  const dice = [roll(6), roll(6), roll(6)] as const
  const gains = { hp: Math.max(least, dice[0]), sp: Math.max(least, dice[1]), creep: dice[2] }
  return {
    open: {
      deed: { kind: 'character', who, ...gains, dice: [...dice] },
      moves: growth(who, gains),
      facts: [['character', who, { player }]],
    },
  }
}

/**
 * Creep over HP costs 4 on physical tests; creep over SP costs 4 on mental and social ones.
 * This is how far over it is: above 0, the creep to shed to lose the penalty.
 */
export function creepOver(town: Town, kind: TrackKind, who: string): number {
  const { now, max } = trackOf(town, kind, who)
  return creepOf(town, who) - (playsWith(town, 'penaltyByMaximum') ? max : now)
}

export const isPenalised = (town: Town, who: string): boolean =>
  TRACK_KINDS.some((kind) => creepOver(town, kind, who) > 0)

/** A track stops at 0. The journal records the rest as spilled. */
export function takeHarm(
  town: Town,
  { who, track, points }: { who: string; track: TrackKind; points: number },
): Ruling {
  if (!characters(town).has(who)) return refuse('noSuchCharacter')
  if (!isAmount(points)) return refuse('badAmount')
  return {
    open: { deed: { kind: 'harm', who, track, points }, moves: [[trackAccount(track, who), HARM, points]] },
  }
}
