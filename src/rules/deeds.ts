import * as v from 'valibot'
import type { Action, Refusal } from '../journal/action.ts'

// A deed is what the history tells. The points themselves are in the entry's moves.

export const Id = v.string()
export const Count = v.number()
export const Faces = v.array(Count)
export const Said = v.optional(v.string())

export const deed = <Kind extends string, Entries extends v.ObjectEntries>(kind: Kind, entries: Entries) =>
  v.object({ kind: v.literal(kind), ...entries })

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

export type CommonWhy =
  'noSuchCharacter' | 'noName' | 'badAmount' | 'alreadyDone' | 'nothingDue' | 'noReason' | 'outOfBounds'

export type CommonRuling = Action<CommonDeed> | Refusal<CommonWhy>
