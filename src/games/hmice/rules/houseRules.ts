import type { Journal } from '#sdk/rules.ts'
import { houseNumber, inForce } from '#sdk/rules.ts'

export const HOUSE_RULES = [
  'bestFamiliarity',
  'focusRaises',
  'higherStat',
  'armourInCombat',
  'olderFatigue',
  'olderPrice',
] as const
export type HouseRule = (typeof HOUSE_RULES)[number]

export const playsWith: (journal: Journal, rule: HouseRule) => boolean = inForce

/** What a new mouse starts with, unless the table says otherwise. */
export const HOUSE_NUMBERS = {
  skillPoints: houseNumber('skillPoints', { usual: 6, least: 0, most: 30 }),
  powerPoints: houseNumber('powerPoints', { usual: 2, least: 0, most: 30 }),
  baseHp: houseNumber('baseHp', { usual: 10, least: 2, most: 30 }),
}
