import { sameName } from '../../../rules/input.ts'
import { type Allowance, type Build, pointsLeft } from './build.ts'
import { giftOf, MOST_ARMOUR } from './lore.ts'
import type { Tale, Why } from './ruling.ts'
import { isArt } from './traits.ts'

export const LOWEST = -1
export const HIGHEST = 4

const outside = (least: number, most: number) => (rating: number) =>
  !Number.isInteger(rating) || rating < least || rating > most
const repeats = (names: string[]): boolean =>
  names.some((name, nth) => names.findIndex((other) => sameName(name, other)) < nth)

/** Why a mouse cannot be like this, even half made. */
export function objectionTo(tale: Tale, build: Build, has: Allowance): Why | undefined {
  const { stats, skills, familiarities, arts, gifts, armour, weapons } = build
  const left = pointsLeft(build, has)
  const known = gifts.map(({ id }) => giftOf(tale, id))
  const sorceries = known.flatMap((gift) => (gift?.kind === 'sorcery' ? [gift] : []))
  const needed = [
    ...sorceries.flatMap(({ high, art }) => (high ? [art] : [])),
    ...skills.flatMap(({ name }) =>
      isArt(name) && !sorceries.some(({ art }) => art === name) ? [name] : [],
    ),
  ]
  const named = [skills, familiarities, weapons].map((list) => list.map(({ name }) => name))

  const objections: [Why, boolean][] = [
    ['statRange', Object.values(stats).some(outside(LOWEST, HIGHEST))],
    ['noStatPoints', left.statPoints < 0],
    ['rankRange', skills.map(({ rank }) => rank).some(outside(LOWEST, HIGHEST))],
    ['rankRange', familiarities.map(({ rank }) => rank).some(outside(1, HIGHEST))],
    ['armourRange', outside(0, MOST_ARMOUR)(armour)],
    ['noName', named.flat().some((name) => !name.trim())],
    ['namedTwice', [...named, arts, gifts.map(({ id }) => id)].some(repeats)],
    ['needsMagic', stats.magic <= 0 && arts.length + sorceries.length > 0],
    ['needsArt', needed.some((art) => !arts.includes(art))],
    ['noSkillPoints', left.skillPoints < 0],
    ['noPowerPoints', left.powerPoints < 0],
  ]
  return objections.find(([, holds]) => holds)?.[0]
}
