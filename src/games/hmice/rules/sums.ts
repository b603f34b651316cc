import { sum } from '../../../journal/dice.ts'
import { sameName } from '../../../rules/input.ts'
import { rankIn } from './build.ts'
import type { Term } from './deeds.ts'
import { playsWith } from './houseRules.ts'
import { buildOf, trackOf } from './mouse.ts'
import type { Tale } from './ruling.ts'
import { PAIRS, type Stat, type Stats, type Style } from './traits.ts'
/** What a player brings to a roll because of the moment. */
export interface Extras {
  familiarities?: string[]
  focus?: boolean
  bonus?: number
}

/** What a mouse rolls with: a stat and perhaps a skill, or one of combat's pairs. */
export type Approach = Extras & ({ stat: Stat; skill?: string } | { pair: Style | 'dodge' })

/** Both stats, or by house rule the higher. */
export function pairedStats(tale: Tale, stats: Stats, pair: Style | 'dodge'): Stat[] {
  const [one, other] = PAIRS[pair]
  return playsWith(tale, 'higherStat') ? [stats[other] > stats[one] ? other : one] : [one, other]
}

/** Armour hampers Agility, but in combat only by house rule. */
export const hampersCombat = (tale: Tale, pair: Style | 'dodge'): boolean =>
  playsWith(tale, 'armourInCombat') && PAIRS[pair].includes('agility')

/** All that is added to the dice. Familiarities add up, or by house rule only the best counts. */
export function termsOf(tale: Tale, who: string, approach: Approach, ...more: Term[]): Term[] {
  const build = buildOf(tale, who)
  const { stats, armour } = build
  const combat = 'pair' in approach
  const used = combat ? pairedStats(tale, stats, approach.pair) : [approach.stat]
  const skill = combat ? undefined : approach.skill
  const hampered = combat ? hampersCombat(tale, approach.pair) : approach.stat === 'agility'
  const familiar = build.familiarities
    .filter(({ name }) => approach.familiarities?.some((chosen) => sameName(chosen, name)))
    .sort((a, b) => b.rank - a.rank)
    .slice(0, playsWith(tale, 'bestFamiliarity') ? 1 : undefined)
  const others: Term[] = [
    ...familiar.map(({ name, rank }): Term => ['familiarity', name, rank]),
    ['armour', '', hampered ? -armour : 0],
    ['focus', '', approach.focus ? 1 : 0],
    ...more,
    ['bonus', '', approach.bonus ?? 0],
  ]
  return [
    ...used.map((stat): Term => ['stat', stat, stats[stat]]),
    ...(skill === undefined ? [] : [['skill', skill, rankIn(build, skill)] as Term]),
    ...others.filter(([, , points]) => points !== 0),
  ]
}

export const bonusOf = (terms: Term[]): number => sum(terms.map(([, , points]) => points))

export const hasFocus = (tale: Tale, who: string): boolean => trackOf(tale, 'focus', who).now > 0
