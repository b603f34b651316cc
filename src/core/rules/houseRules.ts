import * as v from 'valibot'
import { type Action, type Refusal, refuse } from '#core/journal/action.ts'
import type { Journal } from '#core/journal/journal.ts'
import type { CommonResult } from '#core/rules/events.ts'

const Setting = v.object({ on: v.boolean() })

export const inForce = (journal: Journal, rule: string): boolean =>
  journal.record('houseRule', rule, Setting)?.on ?? false

/** Applies from now on. Entries hold their own points, so no earlier one changes. */
export const setHouseRule = (rule: string, on: boolean): CommonResult => ({
  open: { event: { kind: 'houseRule', rule, on }, facts: [['houseRule', rule, { on }]] },
})

interface Bounds {
  usual: number
  least: number
  most: number
}

/** A number that the GM can change under House rules. */
export interface HouseNumber extends Bounds {
  get(journal: Journal): number
  set(points: number): Action | Refusal
}

const Points = v.object({ points: v.number() })

export const houseNumber = (rule: string, bounds: Bounds): HouseNumber => ({
  ...bounds,
  get: (journal) => journal.record('houseNumber', rule, Points)?.points ?? bounds.usual,
  set: (points): CommonResult =>
    Number.isInteger(points) && points >= bounds.least && points <= bounds.most
      ? { open: { event: { kind: 'houseNumber', rule, points }, facts: [['houseNumber', rule, { points }]] } }
      : refuse('badAmount'),
})
