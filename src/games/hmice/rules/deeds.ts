import * as v from 'valibot'
import { COMMON_DEEDS } from '../../../rules/commonDeeds.ts'
import { Count, deed, Faces, Id, Said } from '../../../rules/deeds.ts'
import { POOLS } from './accounts.ts'
import { EFFORTS, SIDES, Stat } from './traits.ts'

const TERM_KINDS = ['stat', 'skill', 'familiarity', 'armour', 'focus', 'cover', 'subtlety', 'bonus'] as const

/** One part of a roll's sum: what kind, which one, and how much. */
const Term = v.tuple([v.picklist(TERM_KINDS), v.string(), Count])
export type Term = v.InferOutput<typeof Term>

/** `of` joins a roll to all that follows from it. */
const Mouse = { who: Id, of: Id }
const Roll = { ...Mouse, dice: Faces, terms: v.array(Term), total: Count }
const Check = { ...Roll, against: Count, level: Count }
const Over = v.picklist(['check', 'attack', 'dodge', 'revival', 'venom', 'treat'])
const Magick = {
  what: Id,
  large: v.boolean(),
  effort: v.picklist(EFFORTS),
  concentrating: v.boolean(),
  fatigue: Count,
  hero: Count,
  target: v.optional(Id),
}

export const FATES = ['up', 'out', 'dying', 'dead'] as const
export type Fate = (typeof FATES)[number]
export const CHOICES = ['keep', 'hero', 'focus', 'drop'] as const
export const MouseDeed = v.variant('kind', [
  ...COMMON_DEEDS,
  deed('mouse', { who: Id }),
  deed('rebuild', { who: Id }),
  deed('grant', { to: v.array(Id), pool: v.picklist(POOLS), points: Count }),
  deed('check', Check),
  deed('call', { to: v.array(Id), stat: Stat, skill: v.optional(Id), against: Count, needs: Said }),
  deed('pass', Mouse),
  deed('choose', { ...Mouse, choice: v.picklist(CHOICES), level: Count, over: Over, opposed: v.boolean() }),
  deed('focus', { who: Id }),
  deed('challenge', { ...Roll, target: Id }),
  deed('attack', { ...Roll, target: Id, weapon: v.string() }),
  deed('dodge', { ...Roll, target: Id }),
  deed('oppose', { ...Roll, target: Id, level: Count, over: Over }),
  deed('contest', { ...Mouse, target: Id, level: Count, over: Over }),
  deed('damage', { ...Mouse, target: Id, dice: Faces, points: Count }),
  deed('blow', { ...Mouse, band: Id, fell: v.boolean(), standing: Count }),
  deed('wound', { ...Mouse, band: Id, points: Count, venom: v.boolean() }),
  deed('hurt', { ...Mouse, points: Count }),
  deed('mend', { who: Id, points: Count }),
  deed('brace', { ...Mouse, dice: Faces, left: Count, fate: v.picklist(FATES) }),
  deed('wake', { who: Id }),
  deed('minute', { woke: v.array(Id), died: v.array(Id) }),
  deed('recover', { who: Id }),
  deed('capture', { who: Id, on: v.boolean() }),
  deed('bury', { who: Id }),
  deed('poison', { who: Id, on: v.boolean() }),
  deed('resist', Check),
  deed('treat', { ...Check, target: Id }),
  deed('cast', { ...Check, ...Magick }),
  deed('work', { ...Mouse, ...Magick }),
  deed('turn', { side: v.picklist(SIDES), round: Count }),
  deed('acted', { who: Id }),
  deed('band', { band: Id, standing: Count }),
  deed('standing', { band: Id, standing: Count }),
  deed('sendOff', { band: Id }),
  deed('onslaught', { band: Id, to: v.array(Id) }),
  deed('skirmish', { band: Id, target: Id, standing: Count }),
  deed('night', { day: Count }),
  deed('rest', { ...Mouse, dice: Faces }),
  deed('session', { session: Count }),
  deed('scene', { name: v.string(), said: Said }),
  deed('lore', { name: v.string(), struck: v.boolean() }),
  deed('rite', { name: v.string(), said: Said }),
  deed('report', { who: Id, said: v.string() }),
  deed('houseNumber', { rule: v.string(), points: Count }),
  // Only ever sealed.
  deed('foeRoll', { band: Id, dice: Faces, bonus: Count }),
  deed('foeHurt', { band: Id, points: Count }),
])

export type MouseDeed = v.InferOutput<typeof MouseDeed>
