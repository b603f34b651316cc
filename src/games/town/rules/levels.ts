import { refuse } from '../../../journal/action.ts'
import type { Dice } from '../../../journal/dice.ts'
import { diceFor } from '../../../journal/diceFor.ts'
import { characters } from '../../../rules/party.ts'
import { XP } from './accounts.ts'
import { growth } from './character.ts'
import type { Ruling } from './ruling.ts'
import type { Town } from './town.ts'

export const XP_PER_LEVEL = 2000

export const xpOf = (town: Town): number => town.pool(XP)
export const levelAt = (xp: number): number => 1 + Math.floor(Math.max(0, xp) / XP_PER_LEVEL)
export const levelOf = (town: Town): number => levelAt(xpOf(town))

const levelKey = (level: number, who: string): string => `level:${level}:${who}`

/** Each level is owed once to each character, however long they are away. This is the next one. */
export const levelDue = (town: Town, who: string): number | undefined =>
  town.firstOwed((level) => levelKey(level, who), levelOf(town), 2)

/** The player splits the roll after seeing it, so the same level always rolls the same. */
export const levelDice = (level: number, who: string): Dice => diceFor(levelKey(level, who))

export const rollLevel = (roll: Dice): { toShare: number; creep: number } => ({
  toShare: roll(6),
  creep: roll(6),
})

/** A level gives 1d6 to share between HP and SP, and 1d6 creep. */
export function levelUp(
  town: Town,
  { who, level, hp }: { who: string; level: number; hp: number },
  roll: Dice,
): Ruling {
  if (!characters(town).has(who)) return refuse('noSuchCharacter')
  if (levelDue(town, who) !== level) return refuse('nothingDue')
  const { toShare, creep } = rollLevel(roll)
  if (!Number.isInteger(hp) || hp < 0 || hp > toShare) return refuse('badAmount')
  const gains = { hp, sp: toShare - hp, creep }
  return {
    open: {
      deed: { kind: 'levelUp', who, level, ...gains, dice: [toShare, creep] },
      key: levelKey(level, who),
      moves: growth(who, gains),
    },
  }
}
