import * as v from 'valibot'
import { COMMON_DEEDS } from '../../../rules/commonDeeds.ts'
import { Count, deed, Faces, Id, Said } from '../../../rules/deeds.ts'

const Track = v.picklist(['hp', 'sp'])

const XP_REASONS = ['sighting', 'investigating', 'studying', 'surviving', 'ritual', 'other'] as const
export type XpReason = (typeof XP_REASONS)[number]

const Roll = { who: Id, dice: Faces, penalty: Count, passed: v.boolean() }
const Asks = v.picklist(['investigating', 'studying', 'ritual'])
const Award = { reason: v.picklist(XP_REASONS), subject: v.optional(Id), xp: Count }

export const TownDeed = v.variant('kind', [
  ...COMMON_DEEDS,
  deed('character', { who: Id, hp: Count, sp: Count, creep: Count, dice: Faces }),
  deed('thing', { thing: Id }),
  deed('editThing', { thing: Id }),
  deed('removeThing', { thing: Id }),
  deed('scene', { thing: Id, inScene: v.boolean() }),
  deed('clearScene', {}),
  deed('give', { who: Id, thing: Id, said: Said }),
  deed('confide', { who: Id, thing: Id, points: Count, said: Said }),
  deed('handOff', { who: Id, to: Id, said: Said }),
  deed('handBack', { who: Id, to: Id }),
  deed('unsettle', { to: v.array(Id), points: Count }),
  deed('harm', { who: Id, track: Track, points: Count }),
  deed('goodScene', { who: Id, thing: Id, dice: Faces, said: Said }),
  deed('heal', { who: Id, thing: Id, track: Track, points: Count }),
  deed('morning', { day: Count }),
  deed('session', { session: Count, pool: Count }),
  deed('grantXp', Award),
  deed('releaseXp', { xp: Count }),
  deed('levelUp', { who: Id, level: Count, hp: Count, sp: Count, creep: Count, dice: Faces }),
  deed('target', { target: Count }),
  deed('practice', {}),
  deed('test', { ...Roll, track: Track }),
  deed('save', { ...Roll, track: Track, points: Count }),
  deed('interact', { who: Id, thing: Id, dice: Faces }),
  deed('event', { track: Track, points: Count, said: Said }),
  deed('creature', { creature: Id, standing: Count }),
  deed('attack', { ...Roll, creature: Id, points: Count }),
  deed('struck', { who: Id, creature: Id, track: Track, points: Count, dice: Faces }),
  deed('fall', { creature: Id, standing: Count }),
  deed('round', { round: Count }),
  deed('corrupt', { who: Id, cause: v.optional(v.picklist(['hp', 'sp', 'ritual'])) }),
  deed('afflict', {
    who: Id,
    affliction: v.picklist(['mutation', 'delusion']),
    prompt: v.optional(Count),
    said: Said,
  }),
  deed('sacrifice', { who: Id, heir: Id, track: Track, points: Count, said: Said }),
  deed('quarrel', { who: Id, thing: Id, points: Count, said: Said }),
  deed('lose', { thing: Id, fate: v.picklist(['dead', 'mad']), points: Count }),
  deed('grieve', { who: Id, thing: Id, points: Count }),
  deed('refund', { thing: Id, points: Count }),
  deed('ask', { who: Id, thing: Id, asks: Asks }),
  deed('answer', { who: Id, thing: Id, asks: Asks, xp: v.optional(Count) }),
  deed('teach', { who: Id, thing: Id, ritual: Id, xp: v.optional(Count) }),
  deed('cast', { who: Id, ritual: Id, dice: Faces }),
  deed('pledge', { who: Id, ritual: Id, points: Count }),
  deed('castEnds', { ritual: Id, dice: Faces, points: Count, onCasters: v.boolean() }),
  deed('castBreaks', { ritual: Id }),
  deed('toll', { ritual: Id, casters: v.array(Id), shares: v.array(Count) }),
  deed('merge', { thing: Id, into: Id }),
  deed('list', { things: Count, dropped: v.optional(v.boolean()) }),
  deed('unseal', { thing: v.optional(Id) }),
  // Only ever sealed.
  deed('holdXp', Award),
  deed('waiveXp', Award),
  deed('prepare', { thing: Id }),
  deed('discard', { thing: Id }),
  deed('note', { thing: Id }),
  deed('mark', { thing: Id, mark: v.picklist(['creepier', 'inDanger', 'neither']) }),
  deed('place', { thing: Id }),
  deed('spend', { thing: Id, points: Count, dice: v.optional(Faces) }),
  deed('stir', { thing: Id, points: Count }),
  deed('spawn', { thing: Id, creature: Id, points: Count, dice: Faces }),
  deed('swing', { who: Id, creature: Id, dice: Faces, bonus: Count }),
  deed('wound', { who: v.optional(Id), creature: Id, points: Count, immune: v.boolean() }),
  deed('writeRitual', { name: v.string() }),
  deed('waveOff', {}),
  deed('stock', {}),
])

export type TownDeed = v.InferOutput<typeof TownDeed>
