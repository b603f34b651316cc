import * as v from 'valibot'
import { sum } from '../../../journal/dice.ts'
import { sameName } from '../../../rules/input.ts'
import { giftOf, MOST_ARMOUR } from './lore.ts'
import type { Tale, Why } from './ruling.ts'
import { ARTS, FAMILIARITY_KINDS, isArt, STYLES, Stat, Stats } from './traits.ts'

export const STAT_POINTS = 7
export const REGION_POINTS = 4
export const LOWEST = -1
export const HIGHEST = 4

/** All that a player chooses for a mouse. */
export const Build = v.object({
  stats: Stats,
  /** A starter skill or an Art goes by its id, and any other by the name that was typed. */
  skills: v.array(v.object({ name: v.string(), stat: Stat, rank: v.number() })),
  familiarities: v.array(
    v.object({ name: v.string(), kind: v.picklist(FAMILIARITY_KINDS), rank: v.number() }),
  ),
  arts: v.array(v.picklist(ARTS)),
  /** Sorceries and powers keep the price that was paid, whatever a house rule says later. */
  gifts: v.array(v.object({ id: v.string(), price: v.number() })),
  armour: v.number(),
  weapons: v.array(v.object({ name: v.string(), style: v.picklist(STYLES) })),
  priesthood: v.optional(v.string()),
})
export type Build = v.InferOutput<typeof Build>
export type Weapon = Build['weapons'][number]

export const BLANK: Build = {
  stats: { agility: 0, brawn: 0, cleverness: 0, perception: 0, magic: 0 },
  skills: [],
  familiarities: [],
  arts: [],
  gifts: [],
  armour: 0,
  weapons: [],
}

export interface Allowance {
  skillPoints: number
  powerPoints: number
}

export type Points = Allowance & { statPoints: number; regionPoints: number }

/** Regions use their own 4 points first. A skill at −1 gives nothing back. */
export function pointsLeft({ stats, skills, familiarities, arts, gifts }: Build, has: Allowance): Points {
  const ranks = (of: { rank: number }[]): number => sum(of.map(({ rank }) => Math.max(0, rank)))
  const regions = Math.min(REGION_POINTS, ranks(familiarities.filter(({ kind }) => kind === 'region')))
  return {
    statPoints: STAT_POINTS - sum(Object.values(stats)),
    regionPoints: REGION_POINTS - regions,
    skillPoints: has.skillPoints - ranks(skills) - ranks(familiarities) + regions,
    powerPoints: has.powerPoints - arts.length - sum(gifts.map(({ price }) => price)),
  }
}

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

export const rankIn = ({ skills }: Build, skill: string | undefined): number =>
  skills.find(({ name }) => skill !== undefined && sameName(name, skill))?.rank ?? 0

export const knows = ({ gifts }: Build, gift: string): boolean => gifts.some(({ id }) => id === gift)
