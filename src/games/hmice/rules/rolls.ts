import type { Journal } from '#sdk/rules.ts'
import { type Dice, type Refusal, refuse, rollMany, sameName, sum } from '#sdk/rules.ts'
import { accountsOf, SPENT } from './accounts.ts'
import type { Effects, Why } from './commandResult.ts'
import type { Term } from './events.ts'
import { playsWith } from './houseRules.ts'
import { buildOf, hasFocus, rankIn } from './mouse.ts'
import { PAIRS, type Stat, type Stats, type Style } from './traits.ts'

// Every roll is 2d6 plus a sum of terms, and its margin gives a level of success.

/**
 * How a roll came out: 0 is a partial success or a tie, 1 a success, and 2, 3 and 4 an overwhelming,
 * a double and a triple. Below 0 is a failure, or in an opposed roll the other side's level.
 */
export type Level = number

export const RESULTS = ['failure', 'partial', 'success', 'overwhelming', 'double', 'triple'] as const
export type Result = (typeof RESULTS)[number]

export const USUAL_DIFFICULTY = 9
export const OVERWHELMING = 2
export const BEST = 4

/** A margin of 1 to 4 succeeds, and each 5 is a step more. */
export const levelOf = (margin: number): Level =>
  margin && Math.sign(margin) * Math.min(BEST, 1 + Math.floor(Math.abs(margin) / 5))

export const resultOf = (level: Level): Result => RESULTS[Math.max(-1, level) + 1] as Result

/** One step up, from any failure to a tie. */
export const raised = (level: Level): Level => Math.min(BEST, Math.max(0, level + 1))

export const WAYS = 36

/** For each result, how many of the 36 rolls give it. */
export function oddsOf(bonus: number, against: number): Record<Result, number> {
  const odds = { failure: 0, partial: 0, success: 0, overwhelming: 0, double: 0, triple: 0 }
  for (let shown = 2; shown <= 12; shown++)
    odds[resultOf(levelOf(shown + bonus - against))] += 6 - Math.abs(shown - 7)
  return odds
}

/** The chance of a partial success or better. */
export const chanceOf = (bonus: number, against: number): number => 1 - oddsOf(bonus, against).failure / WAYS

export const percentOf = (chance: number): number => Math.round(100 * chance)

/** What a player adds to one roll. */
export interface Extras {
  familiarities?: string[]
  focus?: boolean
  bonus?: number
}

/** What a mouse rolls with: a stat and perhaps a skill, or one of combat's pairs. */
export type Approach = Extras & ({ stat: Stat; skill?: string } | { pair: Style | 'dodge' })

/** Both stats, or by house rule the higher. */
export function pairedStats(journal: Journal, stats: Stats, pair: Style | 'dodge'): Stat[] {
  const [one, other] = PAIRS[pair]
  return playsWith(journal, 'higherStat') ? [stats[other] > stats[one] ? other : one] : [one, other]
}

/** Armour hampers Agility, but in combat only by house rule. */
export const hampersCombat = (journal: Journal, pair: Style | 'dodge'): boolean =>
  playsWith(journal, 'armourInCombat') && PAIRS[pair].includes('agility')

/** All that is added to the dice. Familiarities add up, or by house rule only the best counts. */
export function termsOf(journal: Journal, who: string, approach: Approach, ...more: Term[]): Term[] {
  const build = buildOf(journal, who)
  const { stats, armour } = build
  const combat = 'pair' in approach
  const used = combat ? pairedStats(journal, stats, approach.pair) : [approach.stat]
  const skill = combat ? undefined : approach.skill
  const hampered = combat ? hampersCombat(journal, approach.pair) : approach.stat === 'agility'
  const familiar = build.familiarities
    .filter(({ name }) => approach.familiarities?.some((chosen) => sameName(chosen, name)))
    .sort((a, b) => b.rank - a.rank)
    .slice(0, playsWith(journal, 'bestFamiliarity') ? 1 : undefined)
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

export const MOST_BONUS = 20

export const spendFocus = (who: string): Effects => ({ moves: [[accountsOf('focus', who).now, SPENT, 1]] })

export interface Rolled {
  /** The roll's fields in its event. */
  fields: { who: string; dice: number[]; terms: Term[]; total: number }
  twelve: boolean
  spent: Effects
}

/** Rolls 2d6 and adds the terms. */
export function rollWith(
  journal: Journal,
  who: string,
  approach: Approach,
  roll: Dice,
  ...more: Term[]
): Rolled | Refusal<Why> {
  const { bonus = 0, focus } = approach
  if (!Number.isInteger(bonus) || Math.abs(bonus) > MOST_BONUS) return refuse('badAmount')
  if (focus && !hasFocus(journal, who)) return refuse('noFocus')
  const dice = rollMany(roll, 2, 6)
  const terms = termsOf(journal, who, approach, ...more)
  return {
    fields: { who, dice, terms, total: sum(dice) + bonusOf(terms) },
    twelve: sum(dice) === 12,
    spent: focus ? spendFocus(who) : {},
  }
}
