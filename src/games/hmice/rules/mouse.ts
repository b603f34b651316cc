import * as v from 'valibot'
import type { Journal } from '#sdk/rules.ts'
import { derived, sameName, sum, type TrackState } from '#sdk/rules.ts'
import { poolAccount, type TrackKind, trackName } from './accounts.ts'
import { giftOf } from './lore.ts'
import { ARTS, FAMILIARITY_KINDS, jsonField, STYLES, Stat, Stats } from './traits.ts'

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

/** Far enough below 0 that death is certain long before it. */
export const LOWEST_HP = -99
const Stored = jsonField(Build)

/**
 * A mouse's build. A sorcery or power whose lore was undone or struck out is left off, which frees its
 * points.
 */
export const buildOf = derived((journal: Journal, who: string): Build => {
  const build = journal.record('build', who, Stored)?.json ?? BLANK
  return { ...build, gifts: build.gifts.filter(({ id }) => giftOf(journal, id)) }
})

export const trackOf = (journal: Journal, kind: TrackKind, who: string): TrackState =>
  journal.track(trackName(kind, who))

/** Negative if two offline phones spent the same point. The next one granted pays it back. */
export const heroPointsOf = (journal: Journal, who: string): number => journal.pool(poolAccount('hero', who))

export const allowanceOf = (journal: Journal, who: string): Allowance => ({
  skillPoints: journal.pool(poolAccount('skillPoints', who)),
  powerPoints: journal.pool(poolAccount('powerPoints', who)),
})

/** Skill, power and region points that are still to be spent. */
export const unspentBy = (journal: Journal, who: string): number =>
  sum(Object.values(pointsLeft(buildOf(journal, who), allowanceOf(journal, who))).filter((left) => left > 0))

export const hasFocus = (journal: Journal, who: string): boolean => trackOf(journal, 'focus', who).now > 0
