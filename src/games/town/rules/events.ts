import * as v from 'valibot'
import {
  type Amounts,
  COMMON_EVENTS,
  Count,
  defineEvents,
  type EventOf,
  Faces,
  Id,
  Said,
} from '#sdk/rules.ts'
import { trackAccount } from './accounts.ts'

const Track = v.picklist(['hp', 'sp'])

export const XP_REASONS = ['sighting', 'investigating', 'studying', 'surviving', 'ritual', 'other'] as const
export type XpReason = (typeof XP_REASONS)[number]

export const BACKGROUND_QUESTIONS = ['raised', 'grandparent', 'refuge'] as const
export type BackgroundQuestion = (typeof BACKGROUND_QUESTIONS)[number]

const Roll = { who: Id, dice: Faces, penalty: Count, passed: v.boolean() }
const Asks = v.picklist(['investigating', 'studying', 'ritual'])
const Award = { reason: v.picklist(XP_REASONS), subject: v.optional(Id), xp: Count }

const harmTaken = (_: unknown, moved: Amounts): { points: number } => ({ points: moved.lostInAll() })

// Some can never be undone. Points may rest on a character or a thing, so neither is unmade. What the
// GM's phone works out by itself would only be worked out again, and what was revealed stays revealed.
export const townEvents = defineEvents({
  removeCharacter: { ...COMMON_EVENTS.removeCharacter, announce: true },
  character: {
    schema: { who: Id, hp: Count, sp: Count, creep: Count, dice: Faces },
    undo: 'never',
    notable: true,
  },
  thing: { schema: { thing: Id }, undo: 'never', notable: true },
  meet: { schema: { things: v.array(Id) }, undo: 'never', notable: true },
  background: {
    schema: { who: Id, question: v.picklist(BACKGROUND_QUESTIONS), thing: Id, said: Said },
    undo: 'never',
  },
  editThing: { schema: { thing: Id }, undo: 'own' },
  removeThing: { schema: { thing: Id }, undo: 'own' },
  scene: { schema: { thing: Id, inScene: v.boolean() }, undo: 'gm', history: 'hidden' },
  clearScene: { schema: {}, undo: 'gm', history: 'hidden' },
  give: { schema: { who: Id, thing: Id, said: Said }, undo: 'own' },
  confide: { schema: { who: Id, thing: Id, points: Count, said: Said }, undo: 'own' },
  handOff: { schema: { who: Id, to: Id, said: Said }, undo: 'own' },
  handBack: { schema: { who: Id, to: Id }, undo: 'own' },
  unsettle: { schema: { to: v.array(Id), points: Count }, undo: 'gm' },
  harm: { schema: { who: Id, track: Track, points: Count }, undo: 'own', amounts: harmTaken },
  goodScene: { schema: { who: Id, thing: Id, dice: Faces, said: Said }, undo: 'own' },
  heal: {
    schema: { who: Id, thing: Id, track: Track, points: Count, said: Said },
    undo: 'own',
    amounts: ({ who, track }, moved) => ({ points: moved.gained(trackAccount(track, who)) }),
  },
  morning: { schema: { day: Count }, undo: 'own', history: 'heading' },
  session: {
    schema: { session: Count, pool: Count },
    undo: 'gm',
    history: 'heading',
    notable: true,
    announce: true,
  },
  grantXp: { schema: Award, undo: 'gm', announce: true },
  releaseXp: { schema: { xp: Count }, undo: 'gm', announce: true },
  recountXp: { schema: { xp: Count }, undo: 'never', announce: true },
  levelUp: {
    schema: { who: Id, level: Count, hp: Count, sp: Count, creep: Count, dice: Faces },
    undo: 'own',
  },
  truth: { schema: { level: Count, said: v.string() }, undo: 'gm', notable: true, announce: true },
  target: { schema: { target: Count }, undo: 'gm' },
  practice: { schema: {}, undo: 'never' },
  test: { schema: { ...Roll, track: Track }, undo: 'own' },
  callTest: { schema: { to: v.array(Id), track: Track }, undo: 'gm' },
  endCalls: { schema: {}, undo: 'gm', history: 'hidden' },
  save: { schema: { ...Roll, track: Track, points: Count }, undo: 'own', amounts: harmTaken },
  interact: { schema: { who: Id, thing: Id, dice: Faces }, undo: 'own' },
  event: { schema: { track: Track, points: Count, said: Said }, undo: 'gm', notable: true },
  creature: {
    schema: { creature: Id, standing: Count, said: Said },
    undo: 'gm',
    notable: true,
    announce: true,
  },
  attack: { schema: { ...Roll, creature: Id, points: Count }, undo: 'own' },
  struck: {
    schema: { who: Id, creature: Id, track: Track, points: Count, dice: Faces },
    undo: 'gm',
    amounts: harmTaken,
  },
  fall: { schema: { creature: Id, standing: Count }, undo: 'gm', notable: true, announce: true },
  round: { schema: { round: Count }, undo: 'own' },
  corrupt: { schema: { who: Id, cause: v.optional(v.picklist(['hp', 'sp', 'ritual'])) }, undo: 'own' },
  afflict: {
    schema: {
      who: Id,
      affliction: v.picklist(['mutation', 'delusion']),
      prompt: v.optional(Count),
      said: Said,
    },
    undo: 'own',
    notable: true,
  },
  sacrifice: {
    schema: { who: Id, heir: Id, track: Track, points: Count, said: Said },
    undo: 'own',
    notable: true,
    announce: true,
    amounts: ({ heir, track }, moved) => ({ points: moved.gained(trackAccount(track, heir)) }),
  },
  quarrel: { schema: { who: Id, thing: Id, points: Count, said: Said }, undo: 'own' },
  lose: {
    schema: { thing: Id, fate: v.picklist(['dead', 'mad']), points: Count },
    undo: 'gm',
    notable: true,
    announce: true,
  },
  grieve: { schema: { who: Id, thing: Id, points: Count }, undo: 'own', amounts: harmTaken },
  refund: {
    schema: { thing: Id, points: Count },
    undo: 'gm',
    amounts: ({ points }, moved) => ({ points: points - moved.unused() }),
  },
  ask: { schema: { who: Id, thing: Id, asks: Asks }, undo: 'own' },
  answer: {
    schema: { who: Id, thing: Id, asks: Asks, xp: v.optional(Count), said: Said },
    undo: 'gm',
    announce: true,
  },
  teach: {
    schema: { who: Id, thing: Id, ritual: Id, xp: v.optional(Count) },
    undo: 'gm',
    notable: true,
    announce: true,
  },
  cast: { schema: { who: Id, ritual: Id, dice: Faces }, undo: 'own' },
  pledge: { schema: { who: Id, ritual: Id, points: Count }, undo: 'own' },
  castEnds: {
    schema: { ritual: Id, dice: Faces, points: Count, onCasters: v.boolean() },
    undo: 'own',
    notable: true,
    announce: true,
  },
  castBreaks: { schema: { ritual: Id }, undo: 'own', announce: true },
  toll: {
    schema: { ritual: Id, casters: v.array(Id), shares: v.array(Count) },
    undo: 'own',
    amounts: ({ casters }, moved) => ({ shares: casters.map((who) => moved.lost(trackAccount('sp', who))) }),
  },
  merge: { schema: { thing: Id, into: Id }, undo: 'gm' },
  list: { schema: { things: Count, dropped: v.optional(v.boolean()) }, undo: 'never' },
  unseal: { schema: { thing: v.optional(Id) }, undo: 'never' },
  // Only ever sealed.
  holdXp: { schema: Award, undo: 'gm' },
  waiveXp: { schema: Award, undo: 'gm' },
  recountHeld: { schema: { xp: Count }, undo: 'never' },
  lapse: { schema: { thing: Id }, undo: 'never' },
  prepare: { schema: { thing: Id }, undo: 'never' },
  discard: { schema: { thing: Id }, undo: 'gm' },
  note: { schema: { thing: Id }, undo: 'never', history: 'hidden' },
  mark: { schema: { thing: Id, mark: v.picklist(['creepier', 'inDanger', 'neither']) }, undo: 'gm' },
  place: { schema: { thing: Id }, undo: 'gm' },
  spend: { schema: { thing: Id, points: Count, dice: v.optional(Faces) }, undo: 'gm' },
  stir: { schema: { thing: Id, points: Count }, undo: 'never' },
  spawn: { schema: { thing: Id, creature: Id, points: Count, dice: Faces }, undo: 'gm' },
  swing: { schema: { who: Id, creature: Id, dice: Faces, bonus: Count }, undo: 'gm' },
  wound: {
    schema: { who: v.optional(Id), creature: Id, points: Count, immune: v.boolean() },
    undo: 'never',
    amounts: harmTaken,
  },
  writeRitual: { schema: { name: v.string() }, undo: 'gm' },
  divine: { schema: { day: Count, on: v.boolean() }, undo: 'gm' },
  waveOff: { schema: {}, undo: 'gm', history: 'hidden' },
  stock: { schema: {}, undo: 'gm' },
})

export type TownEvent = EventOf<typeof townEvents>
