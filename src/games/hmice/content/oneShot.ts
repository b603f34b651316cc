import { language } from '#i18n/language.ts'
import { t } from '../messages.ts'
import type { Card } from '../rules/foes.ts'
import type { Lore } from '../rules/lore.ts'
import { CREATURES, nameIn, type Spellings, TITLES } from '../rules/names.ts'
import { statsOf } from './pregens.ts'

type Creature = keyof typeof CREATURES
type Scene = Exclude<keyof typeof TITLES, 'rite'>

const FIGURES: Record<Creature, Pick<Card, 'stats' | 'hp'> & Partial<Card>> = {
  scorpions: { stats: statsOf(1, 2, -1, 1, -1), hp: 8, armour: 2, venom: true },
  shrews: { stats: statsOf(2, 0, 0, 1, -1), hp: 4, venom: true },
  workers: { stats: statsOf(0, 1, 0, 0, 0), hp: 6, side: 'friend' },
  runner: { stats: statsOf(1, 0, 0, 1, 0), hp: 3, side: 'friend', poisoned: true },
  barricades: { stats: statsOf(0, 0, 0, 0, 0), hp: 10, armour: 1, side: 'cover' },
  cultists: { stats: statsOf(1, 1, 1, 0, 0), hp: 5, venom: true },
  priestess: { stats: statsOf(1, 0, 3, 1, 3), hp: 8 },
  snake: { stats: statsOf(3, 4, -1, 2, 2), hp: 30, armour: 2, venom: true },
  pumpkin: { stats: statsOf(0, 0, 0, 0, 0), hp: 1, side: 'load', stretches: 3 },
}

const CASTS: Record<Scene, Partial<Record<Creature, number>>> = {
  road: { workers: 6 },
  patch: { scorpions: 2 },
  carving: { barricades: 1 },
  runner: { runner: 1 },
  ring: { barricades: 1 },
  siege: { shrews: 8 },
  hollow: { cultists: 4, priestess: 1, snake: 1 },
  haul: { pumpkin: 1 },
  home: {},
}

const named = ([name]: Spellings): string => nameIn(language.value, name)

export const bestiary = (): Card[] =>
  (Object.keys(FIGURES) as Creature[]).map((id) => ({
    kind: 'creature',
    side: 'foe',
    style: 'melee',
    armour: 0,
    venom: false,
    name: named(CREATURES[id]),
    text: t(`oneShot-creature-${id}`),
    ...FIGURES[id],
  }))

/** The scenes, creatures and rite of The Wild Pumpkin, in the current language. */
export const oneShot = (): Lore[] => [
  ...(Object.keys(CASTS) as Scene[]).map(
    (id): Lore => ({
      kind: 'scene',
      name: named(TITLES[id]),
      text: t(`oneShot-scene-${id}-text`),
      notes: t(`oneShot-scene-${id}-notes`),
      cast: Object.entries(CASTS[id]).map(([who, count]) => ({
        name: named(CREATURES[who as Creature]),
        count,
      })),
    }),
  ),
  ...bestiary(),
  { kind: 'rite', name: named(TITLES.rite), text: t('oneShot-rite-text'), notes: t('oneShot-rite-notes') },
]
