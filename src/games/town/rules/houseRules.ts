import * as v from 'valibot'
import { inForce, isAmount, type Journal, refuse } from '#sdk/rules.ts'
import type { CommandResult } from './commandResult.ts'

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

export const playsWith: (journal: Journal, rule: HouseRule) => boolean = inForce

export const USUAL_TARGET = 11

const Target = v.object({ target: v.number() })

/** What a d20 must reach. */
export const targetOf = (journal: Journal): number =>
  journal.record('houseRule', 'target', Target)?.target ?? USUAL_TARGET

export function setTarget(target: number): CommandResult {
  if (!isAmount(target, 20)) return refuse('badAmount')
  return { open: { event: { kind: 'target', target }, facts: [['houseRule', 'target', { target }]] } }
}

export const HOUSE_NUMBERS = {
  target: { usual: USUAL_TARGET, least: 1, most: 20, get: targetOf, set: setTarget },
}
