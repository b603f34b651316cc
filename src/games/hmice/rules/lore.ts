import * as v from 'valibot'
import {
  derived,
  type Fact,
  type Journal,
  MAX_NAME_LENGTH,
  noteOf,
  readNote,
  type SealedNote,
  tidyName,
} from '#sdk/rules.ts'
import { playsWith } from './houseRules.ts'
import { ARTS, type Art, EFFORTS, type Effort, jsonField, ROLES, STYLES, Stat, Stats } from './traits.ts'

// Lore is what a table writes for itself: sorceries, powers, priesthoods, creatures, places and rites.

export const MAX_LORE_TEXT = 4000
export const MOST_IN_A_BAND = 30
export const MOST_ARMOUR = 4
export const MOST_FOE_HP = 99
export const HIGHEST_PRICE = 9
export const MOST_STRETCHES = 6

const between = (least: number, most: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most))
const Name = v.pipe(v.string(), v.transform(tidyName), v.nonEmpty(), v.maxLength(MAX_NAME_LENGTH))
const Text = v.optional(v.pipe(v.string(), v.maxLength(MAX_LORE_TEXT)), '')
const Flag = v.optional(v.boolean(), false)
const entry = <Kind extends string, Entries extends v.ObjectEntries>(kind: Kind, entries: Entries) =>
  v.object({ kind: v.literal(kind), name: Name, text: Text, ...entries })

/** `harms` makes a success against a foe deal damage. */
const Bought = { price: v.optional(between(1, HIGHEST_PRICE), 1), effort: v.picklist(EFFORTS), harms: Flag }

export const Creature = entry('creature', {
  side: v.optional(v.picklist(ROLES), 'foe'),
  stats: Stats,
  style: v.optional(v.picklist(STYLES), 'melee'),
  hp: between(1, MOST_FOE_HP),
  armour: v.optional(between(0, MOST_ARMOUR), 0),
  venom: Flag,
  /** It has venom in it when it comes on. */
  poisoned: v.optional(v.boolean()),
  /** For a load: how many checks it takes to get it home. */
  stretches: v.optional(between(1, MOST_STRETCHES)),
})

/** A creature's or a place's text is for the GM alone. */
export const Place = entry('place', {})
export const Rite = entry('rite', { notes: Text })

export const OpenLore = v.variant('kind', [
  entry('sorcery', { ...Bought, art: v.picklist(ARTS), high: Flag }),
  entry('power', { ...Bought, stat: Stat, needsFocus: Flag }),
  entry('priesthood', { resources: Text, duty: Text }),
])

export const Lore = v.variant('kind', [...OpenLore.options, Creature, Place, Rite])

export const MOST_IN_A_CAST = 20
const Part = v.object({ id: v.optional(v.string()), name: Name, count: between(1, MOST_IN_A_BAND) })

/** What a lore file or the unsealed ledger can hold. Earlier releases counted scenes as lore. */
export const LoreOrScene = v.variant('kind', [
  ...Lore.options,
  entry('scene', { notes: Text, cast: v.optional(v.pipe(v.array(Part), v.maxLength(MOST_IN_A_CAST)), []) }),
])
export type LoreOrScene = v.InferOutput<typeof LoreOrScene>

export type Lore = v.InferOutput<typeof Lore>
export type LoreKind = Lore['kind']
export type LoreOf<Kind extends LoreKind> = Extract<Lore, { kind: Kind }>
export type SavedLore<Kind extends LoreKind = LoreKind> = LoreOf<Kind> & { id: string }
/** What power points buy, besides the Arts. */
export type Gift = SavedLore<'sorcery' | 'power'>

export const OPEN_KINDS: LoreKind[] = ['sorcery', 'power', 'priesthood']
export const SEALED_KINDS = ['creature', 'place', 'rite'] as const
export type SealedKind = (typeof SEALED_KINDS)[number]

const STOCK_DEFAULTS = { name: '', text: '', price: 1, harms: false }
const sorcery = (id: string, art: Art, high: boolean, more?: Partial<LoreOf<'sorcery'>>): Gift => ({
  ...STOCK_DEFAULTS,
  id,
  kind: 'sorcery',
  art,
  high,
  effort: high ? 'draining' : 'normal',
  ...more,
})
const power = (id: string, effort: Effort, stat: Stat, more?: Partial<LoreOf<'power'>>): Gift => ({
  ...STOCK_DEFAULTS,
  id,
  kind: 'power',
  effort,
  stat,
  needsFocus: false,
  ...more,
})

const priesthood = (id: string): SavedLore => ({
  id,
  kind: 'priesthood',
  name: '',
  text: '',
  resources: '',
  duty: '',
})

export const REVIVAL = 'revival'
export const UNSTOPPABLE = 'unstoppable'

/** The lore that every table has. Its names and texts are messages: see `content/stockLore.ts`. */
export const STOCK: SavedLore[] = [
  sorcery('levitation', 'tug', true),
  sorcery('lightning', 'spark', true, { harms: true }),
  sorcery('sculptMetal', 'reshape', true),
  sorcery('hallucination', 'disguise', true),
  sorcery('contactDarkGod', 'whisper', true, { effort: 'veryDraining' }),
  sorcery('paralyze', 'compel', true),
  sorcery(REVIVAL, 'reshape', true),
  sorcery('fireflyLamp', 'spark', false),
  sorcery('homingThread', 'scry', false),
  power(UNSTOPPABLE, 'effortless', 'brawn'),
  power('mightyHeave', 'draining', 'brawn'),
  power('bowlOver', 'draining', 'brawn', { harms: true }),
  power('squeezeThrough', 'normal', 'agility'),
  power('stockStill', 'effortless', 'agility', { needsFocus: true }),
  power('longLeap', 'draining', 'agility'),
  power('deepPockets', 'normal', 'cleverness'),
  power('rallyingSqueak', 'draining', 'cleverness'),
  power('keenWhiskers', 'effortless', 'perception'),
  power('findTheGap', 'normal', 'perception', { needsFocus: true, harms: true }),
  power('coldTrail', 'veryDraining', 'perception'),
  ...['magellian', 'tallow', 'gleaners'].map(priesthood),
]

const Stored = jsonField(Lore)

const FormerNames = v.record(v.string(), v.string())

/** Records a creature's old name, which a cast may still use. One field a name, so that renames merge. */
export const formerNameFact = ({ kind, id, name }: SavedLore): Fact[] =>
  kind === 'creature' ? [['formerNames', id, { [`was ${name}`]: name }]] : []

/** What a creature was called before it was renamed or struck out. */
export function formerNames(ledger: Journal, creature: string): string[] {
  const { id: _, ...names } = ledger.record('formerNames', creature, FormerNames) ?? { id: creature }
  return Object.values(names)
}

/** The long texts of a sealed entry. Changes to them are stored as edits. */
const PROSE = ['text', 'notes'] as const
type Prose = Partial<Record<(typeof PROSE)[number], string>>

export function proseOf(id: string, lore: Prose): [field: keyof Prose, note: SealedNote][] {
  return PROSE.flatMap((field) => {
    const whole = lore[field]
    return whole === undefined ? [] : [[field, noteOf(id, field, whole)] as const]
  })
}

/** A lore entry as last stored in full, without later edits to its texts. */
export const storedLore = (journal: Journal, id: string): Lore | undefined =>
  journal.record('lore', id, Stored)?.json

export function loreNote(ledger: Journal, id: string, field: keyof Prose): SealedNote {
  const stored: Prose | undefined = storedLore(ledger, id)
  return noteOf(id, field, stored?.[field] ?? '')
}

/** The lore that was written in one journal, open or sealed, with edits applied. */
export const writtenLore = derived((journal: Journal): SavedLore[] =>
  Array.from(journal.records('lore', Stored).values(), ({ id, json }): SavedLore => {
    const edited = proseOf(id, json).map(([field, note]) => [field, readNote(journal, note)])
    return { ...json, ...Object.fromEntries(edited), id }
  }),
)

export const ofKind = <Kind extends LoreKind>(lore: SavedLore[], ...kinds: Kind[]): SavedLore<Kind>[] =>
  lore.filter(({ kind }) => kinds.includes(kind as Kind)) as SavedLore<Kind>[]

export const openLore = (journal: Journal): SavedLore[] => [...STOCK, ...writtenLore(journal)]

export const giftOf = (journal: Journal, id: string): Gift | undefined =>
  ofKind(openLore(journal), 'sorcery', 'power').find((gift) => gift.id === id)

/** A Low Sorcery is always 1 point, and Revival is priced by its own rule. */
export function priceOf(journal: Journal, gift: Gift): number {
  if (gift.kind === 'power' || gift.id === REVIVAL) return gift.price
  return gift.high ? Math.max(gift.price, playsWith(journal, 'olderPrice') ? 2 : 1) : 1
}
