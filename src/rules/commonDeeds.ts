import * as v from 'valibot'
import { Count, deed, Id } from './deeds.ts'

/** What happens at any table, whatever it plays. Each game's deeds include these. */
export const COMMON_DEEDS = [
  deed('claim', { who: Id }),
  deed('standIn', { who: Id, on: v.boolean() }),
  deed('removeCharacter', { who: Id }),
  deed('attendance', { who: Id, away: v.boolean() }),
  deed('caughtUp', { who: Id }),
  deed('seating', {}),
  deed('endSession', { session: Count }),
  deed('houseRule', { rule: v.string(), on: v.boolean() }),
  deed('correct', { account: v.string(), points: Count, becomes: v.optional(Count), said: v.string() }),
  deed('disclose', { said: v.string() }),
] as const

export type CommonDeed = v.InferOutput<(typeof COMMON_DEEDS)[number]>
