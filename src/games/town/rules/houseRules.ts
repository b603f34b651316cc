import * as v from 'valibot'
import { refuse } from '../../../journal/action.ts'
import { inForce } from '../../../rules/houseRules.ts'
import { isAmount } from '../../../rules/input.ts'
import type { Ruling } from './ruling.ts'
import type { Town } from './town.ts'

export const HOUSE_RULES = [
  'sturdyStart',
  'penaltyByMaximum',
  'handOffWhenPenalised',
  'xpForPointsRolled',
  'poolCarriesOver',
  'saveHalves',
  'afflictionWhenCrossing',
] as const
export type HouseRule = (typeof HOUSE_RULES)[number]

export const playsWith: (town: Town, rule: HouseRule) => boolean = inForce

export const USUAL_TARGET = 11

const Target = v.object({ target: v.number() })

/** What a d20 must reach. */
export const targetOf = (town: Town): number =>
  town.record('houseRule', 'target', Target)?.target ?? USUAL_TARGET

export function setTarget(target: number): Ruling {
  if (!isAmount(target, 20)) return refuse('badAmount')
  return { open: { deed: { kind: 'target', target }, facts: [['houseRule', 'target', { target }]] } }
}
