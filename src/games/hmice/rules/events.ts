import * as v from 'valibot'
import { type Amounts, Count, defineEvents, type EventOf, Faces, Id, Said } from '#sdk/rules.ts'
import { accountsOf, POOLS } from './accounts.ts'
import { Ability, EFFORTS, SIDES } from './traits.ts'

const TERM_KINDS = ['stat', 'skill', 'familiarity', 'armour', 'focus', 'cover', 'subtlety', 'bonus'] as const

/** One part of a roll's sum: what kind, which one, and how much. */
const Term = v.tuple([v.picklist(TERM_KINDS), v.string(), Count])
export type Term = v.InferOutput<typeof Term>

/** `of` is the id of a chain of steps: a roll and all that follows from it. */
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
/** How a stretch of a haul can go, and the state that the load can arrive in. */
export const GOINGS = ['well', 'costly', 'knock'] as const
export const ARRIVALS = ['whole', 'battered', 'broken'] as const
export const CHOICES = ['keep', 'hero', 'focus', 'drop'] as const

const harmTaken = (_: unknown, moved: Amounts): { points: number } => ({ points: moved.lostInAll() })

const healed = ({ who }: { who: string }, moved: Amounts): { points: number } => ({
  points: moved.gained(accountsOf('hp', who).now),
})
const fatigueSpent = ({ who }: { who: string }, moved: Amounts): { fatigue: number } => ({
  fatigue: moved.lost(accountsOf('fatigue', who).now),
})

// Some can never be undone. A mouse is removed, not unmade, and what the GM's phone works out by itself
// would only be worked out again.
export const hmiceEvents = defineEvents({
  mouse: { schema: { who: Id }, undo: 'never', notable: true },
  rebuild: { schema: { who: Id }, undo: 'own' },
  grant: { schema: { to: v.array(Id), pool: v.picklist(POOLS), points: Count }, undo: 'gm' },
  check: { schema: Check, undo: 'own', dice: 'two' },
  call: {
    schema: { to: v.array(Id), ...Ability.entries, or: v.optional(Ability), against: Count, needs: Said },
    undo: 'gm',
  },
  pass: { schema: Mouse, undo: 'own' },
  choose: {
    schema: { ...Mouse, choice: v.picklist(CHOICES), level: Count, over: Over, opposed: v.boolean() },
    undo: 'own',
  },
  focus: { schema: { who: Id }, undo: 'own' },
  challenge: { schema: { ...Roll, target: Id }, undo: 'own', dice: 'two' },
  attack: { schema: { ...Roll, target: Id, weapon: v.string() }, undo: 'own', dice: 'two' },
  dodge: { schema: { ...Roll, target: Id }, undo: 'own', dice: 'two' },
  oppose: { schema: { ...Roll, target: Id, level: Count, over: Over }, undo: 'own', dice: 'two' },
  contest: { schema: { ...Mouse, target: Id, level: Count, over: Over }, undo: 'never' },
  damage: { schema: { ...Mouse, target: Id, dice: Faces, points: Count }, undo: 'own' },
  blow: { schema: { ...Mouse, band: Id, fell: v.boolean(), standing: Count }, undo: 'never' },
  wound: {
    schema: { ...Mouse, band: Id, points: Count, venom: v.boolean() },
    undo: 'never',
    amounts: harmTaken,
  },
  hurt: { schema: { ...Mouse, points: Count }, undo: 'own', amounts: harmTaken },
  mend: { schema: { who: Id, points: Count }, undo: 'own', amounts: healed },
  brace: {
    schema: {
      ...Mouse,
      dice: Faces,
      left: Count,
      fate: v.picklist(FATES),
      stillOut: v.optional(v.boolean()),
    },
    undo: 'own',
  },
  wake: { schema: { who: Id }, undo: 'own' },
  minute: { schema: { woke: v.array(Id), died: v.array(Id) }, undo: 'gm', announce: true },
  recover: { schema: { who: Id }, undo: 'gm' },
  capture: { schema: { who: Id, on: v.boolean() }, undo: 'gm', notable: true },
  bury: { schema: { who: Id }, undo: 'own', notable: true },
  poison: { schema: { who: Id, on: v.boolean() }, undo: 'gm' },
  poisonBand: { schema: { band: Id, on: v.boolean() }, undo: 'gm', announce: true },
  bandResist: { schema: { band: Id, held: v.boolean(), failures: Count }, undo: 'never', announce: true },
  resist: { schema: Check, undo: 'own', dice: 'two' },
  treat: { schema: { ...Check, target: Id }, undo: 'own', dice: 'two' },
  cast: { schema: { ...Check, ...Magick }, undo: 'own', dice: 'two', amounts: fatigueSpent },
  work: { schema: { ...Mouse, ...Magick }, undo: 'own', amounts: fatigueSpent },
  turn: { schema: { side: v.picklist(SIDES), round: Count }, undo: 'gm' },
  acted: { schema: { who: Id }, undo: 'own', history: 'hidden' },
  band: { schema: { band: Id, standing: Count }, undo: 'gm', notable: true, announce: true },
  standing: {
    schema: { band: Id, standing: Count, byHand: v.optional(v.boolean()) },
    undo: 'gm',
    announce: true,
  },
  sendOff: { schema: { band: Id }, undo: 'gm' },
  onslaught: { schema: { band: Id, to: v.array(Id) }, undo: 'gm' },
  skirmish: { schema: { band: Id, target: Id, standing: Count }, undo: 'gm', announce: true },
  haul: { schema: { name: v.string(), stretches: Count }, undo: 'gm', notable: true, announce: true },
  stretch: {
    schema: { name: v.string(), went: v.picklist(GOINGS), arrives: v.optional(v.picklist(ARRIVALS)) },
    undo: 'gm',
    notable: true,
    announce: true,
  },
  night: { schema: { day: Count }, undo: 'gm', history: 'heading', announce: true },
  // Only the die is stored. `points` is filled in from the journal.
  rest: { schema: { ...Mouse, dice: Faces, points: v.optional(Count) }, undo: 'own', amounts: healed },
  scene: {
    schema: { name: v.string(), said: Said, lastRound: v.optional(Count) },
    undo: 'gm',
    history: 'heading',
    notable: true,
    announce: true,
  },
  lore: { schema: { name: v.string(), struck: v.boolean() }, undo: 'own' },
  rite: { schema: { name: v.string(), said: Said }, undo: 'gm', notable: true, announce: true },
  report: { schema: { who: Id, said: v.string() }, undo: 'own', notable: true },
  // Only ever sealed.
  foeRoll: { schema: { band: Id, dice: Faces, bonus: Count }, undo: 'never' },
  foeHurt: { schema: { band: Id, points: Count }, undo: 'gm', amounts: harmTaken },
})

export type HmiceEvent = EventOf<typeof hmiceEvents>
