import { inForce } from '../../../rules/houseRules.ts'
import type { Tale } from './ruling.ts'

export const HOUSE_RULES = [
  'bestFamiliarity',
  'focusRaises',
  'higherStat',
  'armourInCombat',
  'olderFatigue',
  'olderPrice',
] as const
export type HouseRule = (typeof HOUSE_RULES)[number]

export const playsWith: (tale: Tale, rule: HouseRule) => boolean = inForce
