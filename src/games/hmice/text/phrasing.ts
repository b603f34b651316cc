import { sum } from '../../../journal/dice.ts'
import type { CommonNames } from '../../../screens/text/play.en.ts'
import type { MouseDeed, Term } from '../rules/deeds.ts'
import type { Stake } from '../rules/dues.ts'
import { type Result, resultOf } from '../rules/results.ts'

// What the sentences of every language work out in the same way.

export interface Names extends CommonNames {
  /** A mouse or a band. */
  target(id: string): string
  skill(name: string): string
  /** An Art, a sorcery or a power. */
  magick(id: string): string
  /** A weapon or a familiarity. */
  thing(name: string): string
  /** What is added to the dice. */
  added(terms: Term[]): string
}

export type Roll = { dice: number[]; terms: Term[]; total: number }
export type Check = Roll & { against: number; level: number }
export type Magick = Extract<MouseDeed, { kind: 'work' | 'cast' }>

export const figure = (points: number): string => (points < 0 ? `−${-points}` : `${points}`)

export const explained = (d: Roll, n: Names): string => `${sum(d.dice)} ${n.added(d.terms)} = ${d.total}`

export const foeSum = ({ dice, bonus }: { dice: number[]; bonus: number }): string =>
  `${sum(dice)} ${bonus < 0 ? '' : '+'}${figure(bonus)} = ${sum(dice) + bonus}`

export const several = (name: string, times: number): string => (times > 1 ? `${name} ×${times}` : name)

export const tally = (names: string[]): string[] =>
  [...new Set(names)].map((name) => several(name, names.filter((each) => each === name).length))

/** The parts of a cost that are paid, from words for its Fatigue, Hero Points, concentration and Focus. */
export const costing =
  (words: (fatigue: number, hero: number) => [string, string, string, string]) =>
  (fatigue: number, hero: number, concentrating?: boolean, focus?: boolean): string[] =>
    words(fatigue, hero).filter((_, nth) => [fatigue > 0, hero > 0, concentrating, focus][nth])

interface Outcomes extends Record<'miss' | 'dodged' | 'tie', string> {
  results: Record<Result, string>
  /** Each from a level of 1 to 4. */
  hit(level: number): string
  taken(level: number): string
  defeat(level: number): string
}

/** How a roll came out, from one side. */
export const outcomes =
  (words: Outcomes) =>
  (over: Stake['kind'], level: number, opposed: boolean): string => {
    if (over === 'attack') return level > 0 ? words.hit(level) : words.miss
    if (over === 'dodge') return level < 0 ? words.taken(-level) : words.dodged
    if (!opposed || level > 0) return words.results[resultOf(level)]
    return level === 0 ? words.tie : words.defeat(-level)
  }

/** For the mouse who answered. */
export const answered = (d: Extract<MouseDeed, { kind: 'oppose' }>): [Stake['kind'], number, true] => [
  d.over === 'attack' ? 'dodge' : d.over,
  -d.level,
  true,
]
