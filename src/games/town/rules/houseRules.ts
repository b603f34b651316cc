import * as v from 'valibot'
import { refuse } from '../../../journal/action.ts'
import { isAmount, type Ruling } from './ruling.ts'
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

const Setting = v.object({ on: v.boolean() })

export const playsWith = (town: Town, rule: HouseRule): boolean =>
  town.record('houseRule', rule, Setting)?.on ?? false

/** Applies from now on. Entries hold their own points, so no earlier one changes. */
export const setHouseRule = (rule: HouseRule, on: boolean): Ruling => ({
  open: { deed: { kind: 'houseRule', rule, on }, facts: [['houseRule', rule, { on }]] },
})

export const USUAL_TARGET = 11

const Target = v.object({ target: v.number() })

/** What a d20 must reach. */
export const targetOf = (town: Town): number =>
  town.record('houseRule', 'target', Target)?.target ?? USUAL_TARGET

export function setTarget(target: number): Ruling {
  if (!isAmount(target, 20)) return refuse('badAmount')
  return { open: { deed: { kind: 'target', target }, facts: [['houseRule', 'target', { target }]] } }
}
