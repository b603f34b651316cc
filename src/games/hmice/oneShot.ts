import { statsOf } from './pregens.ts'
import type { Card } from './rules/foes.ts'
import type { Lore } from './rules/lore.ts'
import { CREATURES, nameIn, type Spellings, TITLES } from './rules/loreNames.ts'
import { text as sheet } from './text/index.ts'
import { type Catalogue, text } from './text/oneShot.ts'

type Creature = keyof Catalogue['creatures']

const FIGURES: Record<Creature, Pick<Card, 'stats' | 'hp'> & Partial<Card>> = {
  scorpions: { stats: statsOf(1, 2, -1, 1, -1), hp: 8, armour: 2, venom: true },
  shrews: { stats: statsOf(2, 0, 0, 1, -1), hp: 4, venom: true },
  workers: { stats: statsOf(0, 1, 0, 0, 0), hp: 6, side: 'friend' },
  runner: { stats: statsOf(1, 0, 0, 1, 0), hp: 3, side: 'friend' },
  barricades: { stats: statsOf(0, 0, 0, 0, 0), hp: 10, armour: 1, side: 'cover' },
  cultists: { stats: statsOf(1, 1, 1, 0, 0), hp: 5, venom: true },
  priestess: { stats: statsOf(1, 0, 3, 1, 3), hp: 8 },
  snake: { stats: statsOf(3, 4, -1, 2, 2), hp: 30, armour: 2, venom: true },
}

const CASTS: Record<keyof Catalogue['scenes'], Partial<Record<Creature, number>>> = {
  road: { workers: 6 },
  patch: { scorpions: 2 },
  carving: { barricades: 1 },
  runner: { runner: 1 },
  ring: { barricades: 1 },
  siege: { shrews: 8 },
  hollow: { cultists: 4, priestess: 1, snake: 1 },
  home: {},
}

const named = ([name]: Spellings): string => nameIn(sheet.tongue, name)

export const bestiary = (): Card[] =>
  (Object.keys(FIGURES) as Creature[]).map((id) => ({
    kind: 'creature',
    side: 'foe',
    style: 'melee',
    armour: 0,
    venom: false,
    name: named(CREATURES[id]),
    text: text.creatures[id],
    ...FIGURES[id],
  }))

/** All that the GM's ledger starts with, in the language of the moment. */
export const oneShot = (): Lore[] => [
  ...(Object.keys(CASTS) as (keyof typeof CASTS)[]).map(
    (id): Lore => ({
      kind: 'scene',
      name: named(TITLES[id]),
      ...text.scenes[id],
      cast: Object.entries(CASTS[id]).map(([who, count]) => ({
        name: named(CREATURES[who as Creature]),
        count,
      })),
    }),
  ),
  ...bestiary(),
  { kind: 'rite', name: named(TITLES.rite), ...text.rite },
]
