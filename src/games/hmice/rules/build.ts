import * as v from 'valibot'
import { sum } from '../../../journal/dice.ts'
import { sameName } from '../../../rules/input.ts'
import { ARTS, FAMILIARITY_KINDS, STYLES, Stat, Stats } from './traits.ts'

export const STAT_POINTS = 7
export const REGION_POINTS = 4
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

export const rankIn = ({ skills }: Build, skill: string | undefined): number =>
  skills.find(({ name }) => skill !== undefined && sameName(name, skill))?.rank ?? 0

export const knows = ({ gifts }: Build, gift: string): boolean => gifts.some(({ id }) => id === gift)
