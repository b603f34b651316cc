import * as v from 'valibot'
import { derived } from '../../../journal/derived.ts'
import type { Journal } from '../../../journal/journal.ts'
import { MAX_NAME_LENGTH, tidyName } from '../../../rules/input.ts'
import { playsWith } from './houseRules.ts'
import type { Tale } from './ruling.ts'
import { ALLEGIANCES, ARTS, type Art, EFFORTS, type Effort, packed, STYLES, Stat, Stats } from './traits.ts'

// What a table can write for itself, and carry to another.

export const MAX_LORE_TEXT = 4000
export const MOST_IN_A_BAND = 30
export const MOST_ARMOUR = 4
export const MOST_FOE_HP = 99
export const HIGHEST_PRICE = 9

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
  side: v.optional(v.picklist(ALLEGIANCES), 'foe'),
  stats: Stats,
  style: v.optional(v.picklist(STYLES), 'melee'),
  hp: between(1, MOST_FOE_HP),
  armour: v.optional(between(0, MOST_ARMOUR), 0),
  venom: Flag,
})

export const Lore = v.variant('kind', [
  entry('sorcery', { ...Bought, art: v.picklist(ARTS), high: Flag }),
  entry('power', { ...Bought, stat: Stat, needsFocus: Flag }),
  entry('priesthood', { resources: Text, duty: Text }),
  Creature,
  entry('scene', {
    notes: Text,
    cast: v.optional(
      v.pipe(v.array(v.object({ name: Name, count: between(1, MOST_IN_A_BAND) })), v.maxLength(20)),
      [],
    ),
  }),
  entry('rite', { notes: Text }),
])

export type Lore = v.InferOutput<typeof Lore>
export type LoreKind = Lore['kind']
export type LoreOf<Kind extends LoreKind> = Extract<Lore, { kind: Kind }>
export type Filed<Kind extends LoreKind = LoreKind> = LoreOf<Kind> & { id: string }
/** What power points buy, besides the Arts. */
export type Gift = Filed<'sorcery' | 'power'>

export const OPEN_KINDS: LoreKind[] = ['sorcery', 'power', 'priesthood']
export const SEALED_KINDS: LoreKind[] = ['scene', 'creature', 'rite']

const UNWORDED = { name: '', text: '', price: 1, harms: false }
const sorcery = (id: string, art: Art, high: boolean, more?: Partial<LoreOf<'sorcery'>>): Gift => ({
  ...UNWORDED,
  id,
  kind: 'sorcery',
  art,
  high,
  effort: high ? 'draining' : 'normal',
  ...more,
})
const power = (id: string, effort: Effort, stat: Stat, more?: Partial<LoreOf<'power'>>): Gift => ({
  ...UNWORDED,
  id,
  kind: 'power',
  effort,
  stat,
  needsFocus: false,
  ...more,
})

export const REVIVAL = 'revival'
export const UNSTOPPABLE = 'unstoppable'

/** What every table starts with. The words are in the catalogue, under these ids. */
export const STOCK: Filed[] = [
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
  { id: 'magellian', kind: 'priesthood', name: '', text: '', resources: '', duty: '' },
]

const Packed = packed(Lore)

/** What has been written in the open journal, or in the ledger. */
export const written = derived((journal: Journal): Filed[] =>
  Array.from(journal.records('lore', Packed).values(), ({ id, json }) => ({ ...json, id })),
)

export const ofKind = <Kind extends LoreKind>(lore: Filed[], ...kinds: Kind[]): Filed<Kind>[] =>
  lore.filter(({ kind }) => kinds.includes(kind as Kind)) as Filed<Kind>[]

export const commonLore = (tale: Tale): Filed[] => [...STOCK, ...written(tale)]

export const giftOf = (tale: Tale, id: string): Gift | undefined =>
  ofKind(commonLore(tale), 'sorcery', 'power').find((gift) => gift.id === id)

/** A Low Sorcery is always 1 point, and Revival is priced by its own rule. */
export function priceOf(tale: Tale, gift: Gift): number {
  if (gift.kind === 'power' || gift.id === REVIVAL) return gift.price
  return gift.high ? Math.max(gift.price, playsWith(tale, 'olderPrice') ? 2 : 1) : 1
}
