import * as v from 'valibot'
import type { Ruling } from './deeds.ts'
import type { Town } from './town.ts'

export const HOUSE_RULES = [
  'sturdyStart',
  'penaltyByMaximum',
  'handOffWhenPenalised',
  'xpForPointsRolled',
  'poolCarriesOver',
] as const
export type HouseRule = (typeof HOUSE_RULES)[number]

const Setting = v.object({ on: v.boolean() })

export const playsWith = (town: Town, rule: HouseRule): boolean =>
  town.records('houseRule', Setting).get(rule)?.on ?? false

/** Applies from now on. Entries hold their own points, so no earlier one changes. */
export const setHouseRule = (rule: HouseRule, on: boolean): Ruling => ({
  open: { deed: { kind: 'houseRule', rule, on }, facts: [['houseRule', rule, { on }]] },
})
