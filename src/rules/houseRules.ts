import * as v from 'valibot'
import type { Journal } from '../journal/journal.ts'
import type { CommonRuling } from './deeds.ts'

const Setting = v.object({ on: v.boolean() })

export const inForce = (journal: Journal, rule: string): boolean =>
  journal.record('houseRule', rule, Setting)?.on ?? false

/** Applies from now on. Entries hold their own points, so no earlier one changes. */
export const setHouseRule = (rule: string, on: boolean): CommonRuling => ({
  open: { deed: { kind: 'houseRule', rule, on }, facts: [['houseRule', rule, { on }]] },
})
