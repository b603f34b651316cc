import { statsOf } from './pregens.ts'
import type { Card } from './rules/foes.ts'
import type { Lore } from './rules/lore.ts'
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

export const BESTIARY: Card[] = Object.entries(FIGURES).map(([id, figures]) => ({
  kind: 'creature',
  side: 'foe',
  style: 'melee',
  armour: 0,
  venom: false,
  ...text.creatures[id as Creature],
  ...figures,
}))

/** All that the GM's ledger starts with. */
export const ONE_SHOT: Lore[] = [
  ...Object.entries(CASTS).map(
    ([id, cast]): Lore => ({
      kind: 'scene',
      ...text.scenes[id as keyof typeof CASTS],
      cast: Object.entries(cast).map(([who, count]) => ({
        name: text.creatures[who as Creature].name,
        count,
      })),
    }),
  ),
  ...BESTIARY,
  { kind: 'rite', ...text.rite },
]
