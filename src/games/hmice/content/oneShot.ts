import { language } from '#i18n/language.ts'
import type { Adventure } from '#sdk/rules.ts'
import { type Share, shareOf } from '../rules/adventure.ts'
import type { Card } from '../rules/foes.ts'
import type { Lore } from '../rules/lore.ts'
import { CREATURES, HANDOUTS, nameIn, PLACES, type Spellings, TITLES } from '../rules/names.ts'
import { t } from './messages.ts'
import { statsOf } from './pregens.ts'

type Creature = keyof typeof CREATURES
type Place = keyof typeof PLACES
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

/** Each scene's creatures, and its places: it is set at the first, and shows the others on the map. */
const SCENES: Record<Scene, [Partial<Record<Creature, number>>, Place, ...Place[]]> = {
  road: [{ workers: 6 }, 'brook', 'oakendale'],
  patch: [{ scorpions: 2 }, 'vines'],
  carving: [{ barricades: 1 }, 'camp'],
  runner: [{ runner: 1 }, 'camp'],
  ring: [{ barricades: 1 }, 'camp', 'grass'],
  siege: [{ shrews: 8 }, 'camp', 'door', 'eyes', 'lid'],
  hollow: [{ cultists: 4, priestess: 1, snake: 1 }, 'elm'],
  haul: [{ pumpkin: 1 }, 'brook'],
  home: [{}, 'oakendale'],
}

/** The lid, the eyes and the door lie on the pumpkin that the map draws at the camp. */
const PINS: Record<Place, [x: number, y: number]> = {
  oakendale: [15, 22],
  brook: [45, 14],
  vines: [80, 18],
  camp: [58, 60],
  lid: [58, 41],
  eyes: [82, 56],
  door: [58, 82],
  grass: [16, 56],
  elm: [18, 88],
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

const placeName = (id: Place): string => named(PLACES[id])

/** The Wild Pumpkin, in the current language. */
export function oneShot(): Adventure<Share> {
  const places = Object.keys(PINS) as Place[]
  return {
    name: t('game-hmice-readyMade-name'),
    campaign: t('oneShot-campaign'),
    scenes: (Object.keys(SCENES) as Scene[]).map((id) => {
      const [creatures, place, ...others] = SCENES[id]
      return {
        name: named(TITLES[id]),
        session: 1,
        text: t(`oneShot-scene-${id}-text`),
        notes: t(`oneShot-scene-${id}-notes`),
        place: placeName(place),
        cast: [
          ...Object.entries(creatures).map(([who, count]) => ({
            name: named(CREATURES[who as Creature]),
            count,
          })),
          ...others.map((other) => ({ name: placeName(other), count: 1 })),
        ],
        clues: [1, 2].flatMap((nth) => t.find(`oneShot-clue-${id}-${nth}`) ?? []).map((text) => ({ text })),
      }
    }),
    clues: [],
    handouts: [
      { name: named(HANDOUTS.notice), style: 'clipping', text: t('oneShot-handout-notice') },
      { name: named(HANDOUTS.skin), style: 'letter', text: t('oneShot-handout-skin') },
    ],
    pins: places.map((id) => ({ place: placeName(id), x: PINS[id][0], y: PINS[id][1] })),
    own: shareOf([
      ...bestiary(),
      ...places.map((id): Lore => ({ kind: 'place', name: placeName(id), text: t(`oneShot-place-${id}`) })),
      {
        kind: 'rite',
        name: named(TITLES.rite),
        text: t('oneShot-rite-text'),
        notes: t('oneShot-rite-notes'),
      },
    ]),
  }
}
