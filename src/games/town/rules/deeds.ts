import * as v from 'valibot'
import type { Action, Refusal } from '../../../journal/action.ts'

// A deed is what the history tells. The points themselves are in the entry's moves.

const Id = v.string()
const Count = v.number()
const Said = v.optional(v.string())
const Track = v.picklist(['hp', 'sp'])
const deed = <Kind extends string, Entries extends v.ObjectEntries>(kind: Kind, entries: Entries) =>
  v.object({ kind: v.literal(kind), ...entries })

export const XP_REASONS = ['sighting', 'investigating', 'studying', 'surviving', 'ritual', 'other'] as const
export type XpReason = (typeof XP_REASONS)[number]

const Award = { reason: v.picklist(XP_REASONS), subject: v.optional(Id), xp: Count }

export const TownDeed = v.variant('kind', [
  deed('character', { who: Id, hp: Count, sp: Count, creep: Count, dice: v.array(Count) }),
  deed('claim', { who: Id }),
  deed('thing', { thing: Id }),
  deed('editThing', { thing: Id }),
  deed('removeThing', { thing: Id }),
  deed('scene', { thing: Id, inScene: v.boolean() }),
  deed('give', { who: Id, thing: Id, said: Said }),
  deed('confide', { who: Id, thing: Id, points: Count, said: Said }),
  deed('handOff', { who: Id, to: Id, said: Said }),
  deed('handBack', { who: Id, to: Id }),
  deed('unsettle', { to: v.array(Id), points: Count }),
  deed('harm', { who: Id, track: Track, points: Count }),
  deed('goodScene', { who: Id, thing: Id, dice: v.array(Count), said: Said }),
  deed('heal', { who: Id, thing: Id, track: Track, points: Count }),
  deed('morning', { day: Count }),
  deed('session', { session: Count, pool: Count }),
  deed('grantXp', Award),
  deed('releaseXp', { xp: Count }),
  deed('levelUp', { who: Id, level: Count, hp: Count, sp: Count, creep: Count, dice: v.array(Count) }),
  deed('houseRule', { rule: v.string(), on: v.boolean() }),
  deed('practice', {}),
  // Only ever sealed.
  deed('holdXp', Award),
  deed('waiveXp', Award),
  deed('prepare', { thing: Id }),
  deed('discard', { thing: Id }),
  deed('note', { thing: Id }),
  deed('mark', { thing: Id, mark: v.picklist(['creepier', 'inDanger', 'neither']) }),
  deed('place', { thing: Id }),
  deed('spend', { thing: Id, points: Count }),
])

export type TownDeed = v.InferOutput<typeof TownDeed>

export type Why =
  | 'noSuchCharacter'
  | 'noSuchThing'
  | 'noName'
  | 'noCreep'
  | 'notEnoughCreep'
  | 'toSelf'
  | 'notPenalised'
  | 'notAPerson'
  | 'notEnoughTies'
  | 'pastMaximum'
  | 'badAmount'
  | 'alreadyDone'
  | 'nothingDue'
  | 'poolEmpty'
  | 'nothingHeld'
  | 'stillHolds'

/** What every rule returns. */
export type Ruling = Action<TownDeed> | Refusal<Why>

export const isAmount = (points: number, most = 99): boolean =>
  Number.isInteger(points) && points >= 1 && points <= most

export const MAX_SAID_LENGTH = 280

/** An optional sentence, left out when blank. */
export const saying = (said: string | undefined): string | undefined => said?.trim() || undefined
