import { characters, type Dice, diceFor, type Journal, refuse } from '#sdk/rules.ts'
import { XP } from './accounts.ts'
import { growth } from './character.ts'
import type { CommandResult } from './commandResult.ts'

export const XP_PER_LEVEL = 2000

export const xpOf = (journal: Journal): number => journal.pool(XP)
export const levelAt = (xp: number): number => 1 + Math.floor(Math.max(0, xp) / XP_PER_LEVEL)
export const levelOf = (journal: Journal): number => levelAt(xpOf(journal))

export const levelKey = (level: number, who: string): string => `level:${level}:${who}`

/** Each level is owed once to each character, however long they are away. This is the next one. */
export const levelDue = (journal: Journal, who: string): number | undefined =>
  journal.firstOwed((level) => levelKey(level, who), levelOf(journal), 2)

/** The player splits the roll after seeing it, so the same level always rolls the same. */
export const levelDice = (level: number, who: string): Dice => diceFor(levelKey(level, who))

export const rollLevel = (roll: Dice): { toShare: number; creep: number } => ({
  toShare: roll(6),
  creep: roll(6),
})

/** A level gives 1d6 to share between HP and SP, and 1d6 creep. */
export function levelUp(
  journal: Journal,
  { who, level, hp }: { who: string; level: number; hp: number },
  roll: Dice,
): CommandResult {
  if (!characters(journal).has(who)) return refuse('noSuchCharacter')
  if (levelDue(journal, who) !== level) return refuse('nothingDue')
  const { toShare, creep } = rollLevel(roll)
  if (!Number.isInteger(hp) || hp < 0 || hp > toShare) return refuse('badAmount')
  const gains = { hp, sp: toShare - hp, creep }
  return {
    open: {
      event: { kind: 'levelUp', who, level, ...gains, dice: [toShare, creep] },
      key: levelKey(level, who),
      moves: growth(who, gains),
    },
  }
}
