import {
  characters,
  type Dice,
  isAmount,
  type Journal,
  type Move,
  refuse,
  trackAccounts,
} from '#sdk/rules.ts'
import { creepAccount, DICE, HARM, TRACK_KINDS, type TrackKind, trackAccount, trackName } from './accounts.ts'
import type { CommandResult } from './commandResult.ts'
import { playsWith, targetOf } from './houseRules.ts'
import { creepOf, trackOf } from './town.ts'

export const ARMOUR_CLASS = 9
export const MOVEMENT = 12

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
  journal: Journal,
  { who, player }: { who: string; player: string },
  roll: Dice,
): CommandResult {
  const least = playsWith(journal, 'sturdyStart') ? 3 : 1
  const dice = [roll(6), roll(6), roll(6)] as const
  const gains = { hp: Math.max(least, dice[0]), sp: Math.max(least, dice[1]), creep: dice[2] }
  return {
    open: {
      event: { kind: 'character', who, ...gains, dice: [...dice] },
      moves: growth(who, gains),
      facts: [['character', who, { player }]],
    },
  }
}

/** How far creep is over a track. Above 0, tests are at −4: physical ones for HP, mental and social for SP. */
export function creepOver(journal: Journal, kind: TrackKind, who: string): number {
  const { now, max } = trackOf(journal, kind, who)
  return creepOf(journal, who) - (playsWith(journal, 'penaltyByMaximum') ? max : now)
}

export const isPenalised = (journal: Journal, who: string): boolean =>
  TRACK_KINDS.some((kind) => creepOver(journal, kind, who) > 0)

/** A track stops at 0. The journal keeps the excess apart, as spilled points. */
export function takeHarm(
  journal: Journal,
  { who, track, points }: { who: string; track: TrackKind; points: number },
): CommandResult {
  if (!characters(journal).has(who)) return refuse('noSuchCharacter')
  if (!isAmount(points)) return refuse('badAmount')
  return {
    open: { event: { kind: 'harm', who, track, points }, moves: [[trackAccount(track, who), HARM, points]] },
  }
}

const PENALTY = 4

export interface Roll {
  who: string
  dice: number[]
  penalty: number
  passed: boolean
}

/** A d20, less any penalty, against the table's target. HP governs physical tests, and SP the rest. */
export function rollTest(journal: Journal, who: string, track: TrackKind, roll: Dice): Roll {
  const die = roll(20)
  const penalty = creepOver(journal, track, who) > 0 ? PENALTY : 0
  return { who, dice: [die], penalty, passed: die - penalty >= targetOf(journal) }
}

export function test(
  journal: Journal,
  { who, track }: { who: string; track: TrackKind },
  roll: Dice,
): CommandResult {
  if (!characters(journal).has(who)) return refuse('noSuchCharacter')
  return { open: { event: { kind: 'test', track, ...rollTest(journal, who, track, roll) } } }
}
