import * as v from 'valibot'
import type { Action, Refusal } from '../journal/action.ts'
import type { CommonDeed } from './commonDeeds.ts'

// A deed is what the history tells. The points themselves are in the entry's moves.

export const Id = v.string()
export const Count = v.number()
export const Faces = v.array(Count)
export const Said = v.optional(v.string())

export const deed = <Kind extends string, Entries extends v.ObjectEntries>(kind: Kind, entries: Entries) =>
  v.object({ kind: v.literal(kind), ...entries })

export type CommonWhy =
  'noSuchCharacter' | 'noName' | 'badAmount' | 'alreadyDone' | 'nothingDue' | 'noReason' | 'outOfBounds'

export type CommonRuling = Action<CommonDeed> | Refusal<CommonWhy>
