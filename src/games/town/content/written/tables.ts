import type { Adventure } from '#sdk/rules.ts'
import type { TownParts } from '../../rules/adventure.ts'

// How the written town's parts fit together. Each key leads to its words in locales/.

export const LEVELS = [1, 2, 3] as const

/** For each of a thing's clues, in order, the level of the truth that it points at. */
type Leads = (typeof LEVELS)[number][]

export const PEOPLE = {
  josie: [1, 2, 3],
  otherJosie: [2, 3],
  dennis: [1, 2],
  wilf: [2, 2],
  dot: [1, 2, 3],
  fitz: [1, 2],
  averill: [1, 2, 3],
  mayor: [1, 3],
  bex: [1, 3],
  imrie: [1, 2],
  nora: [2, 3],
  driver: [3, 3],
} satisfies Record<string, Leads>

export const PLACES = {
  shelter: [1, 3],
  cafe: [2],
  shop: [1, 2],
  station: [1, 3],
  square: [1, 3],
  post: [2, 3],
  library: [2, 3],
  tunnel: [2, 3],
} satisfies Record<string, Leads>

export const ITEMS = {
  parcel: [1, 2],
  hatch: [1, 2],
  phone: [3],
  book: [2, 3],
} satisfies Record<string, Leads>

export type PlaceKey = keyof typeof PLACES
export type ThingKey = keyof typeof PEOPLE | PlaceKey | keyof typeof ITEMS

export const LAIRS: ThingKey[] = ['station', 'tunnel']

/** The road comes in at the bottom left, and the railway leaves at the top right. */
export const PINS: Record<PlaceKey, { x: number; y: number }> = {
  shelter: { x: 14, y: 86 },
  cafe: { x: 22, y: 58 },
  shop: { x: 48, y: 82 },
  station: { x: 64, y: 30 },
  square: { x: 48, y: 54 },
  post: { x: 78, y: 64 },
  library: { x: 28, y: 28 },
  tunnel: { x: 86, y: 12 },
}

/** In the order of play. */
export const SCENES = {
  parcel: { session: 1, place: 'shelter', cast: ['parcel'] },
  cafe: { session: 1, place: 'cafe', cast: ['wilf', 'dot', 'fitz'] },
  josie: { session: 1, place: 'shop', cast: ['josie', 'dennis'] },
  gate: { session: 1, place: 'station', cast: ['averill', 'hatch'] },
  keys: { session: 1, place: 'square', cast: ['mayor', 'fitz'] },
  morning: { session: 1, place: 'post', cast: ['bex', 'imrie'] },
  phone: { session: 1, place: 'shelter', cast: ['josie', 'phone', 'otherJosie'] },
  seven: { session: 2, place: 'library', cast: ['nora', 'fitz'] },
  measure: { session: 2, place: 'shop', cast: ['josie', 'dennis'] },
  office: { session: 2, place: 'station', cast: ['hatch', 'book', 'averill'] },
  letters: { session: 2, place: 'post', cast: ['dot', 'bex'] },
  bus: { session: 3, place: 'shelter', cast: ['otherJosie', 'driver', 'mayor'] },
  supper: { session: 3, place: 'square', cast: ['dennis', 'wilf', 'nora', 'averill'] },
  dawn: { session: 3, place: 'tunnel', cast: ['josie', 'otherJosie', 'dennis', 'book'] },
  after: { session: 3, place: 'cafe', cast: ['dot'] },
} satisfies Record<string, { session: number; place: PlaceKey; cast: ThingKey[] }>

export const HANDOUTS = {
  label: 'letter',
  clipping: 'clipping',
  note: 'letter',
  rules: 'clipping',
  letter: 'letter',
  notice: 'letter',
} satisfies Record<string, Adventure['handouts'][number]['style']>

type Threat = Pick<TownParts['drafts'][number], 'kind' | 'dice' | 'harms'> & { of: ThingKey }

export const DRAFTS = {
  keys: { of: 'square', kind: 'event', dice: 1, harms: 'hp' },
  delivery: { of: 'parcel', kind: 'event', dice: 1, harms: 'sp' },
  profile: { of: 'josie', kind: 'event', dice: 1, harms: 'sp' },
  next: { of: 'hatch', kind: 'event', dice: 1, harms: 'sp' },
  urn: { of: 'wilf', kind: 'event', dice: 1, harms: 'sp' },
  summer: { of: 'fitz', kind: 'event', dice: 2, harms: 'sp' },
  porter: { of: 'josie', kind: 'hd', dice: 1, harms: 'hp' },
  murmur: { of: 'hatch', kind: 'sd', dice: 1, harms: 'sp' },
  collectors: { of: 'tunnel', kind: 'hd', dice: 1, harms: 'hp' },
  attendant: { of: 'book', kind: 'sd', dice: 2, harms: 'sp' },
} satisfies Record<string, Threat>

export const RITUALS = ['giving', 'closing', 'counter'] as const
