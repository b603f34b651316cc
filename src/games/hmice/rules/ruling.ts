import type { Action, Draft, Refusal } from '../../../journal/action.ts'
import type { Journal } from '../../../journal/journal.ts'
import type { CommonWhy } from '../../../rules/deeds.ts'
import type { MouseDeed } from './deeds.ts'

/** The story as everyone knows it: the open journal. */
export type Tale = Journal

/** What the GM sees: the tale, and the sealed journal that adds to it. */
export interface GmView {
  tale: Tale
  ledger: Journal
}

export type Why =
  | CommonWhy
  | 'statRange'
  | 'noStatPoints'
  | 'statPointsLeft'
  | 'rankRange'
  | 'noSkillPoints'
  | 'noPowerPoints'
  | 'armourRange'
  | 'namedTwice'
  | 'changedMeanwhile'
  | 'needsMagic'
  | 'needsArt'
  | 'notKnown'
  | 'notFamiliar'
  | 'outCold'
  | 'dead'
  | 'captured'
  | 'noFocus'
  | 'focused'
  | 'noHeroPoint'
  | 'tooTired'
  | 'noSuchTarget'
  | 'beyondRevival'
  | 'notPoisoned'
  | 'nobodyDown'
  | 'someoneDying'
  | 'inAFight'
  | 'nobodyPresent'
  | 'noSuchLore'
  | 'loreInUse'
  | 'noPriesthood'

/** What every rule returns. */
export type Ruling = Action<MouseDeed> | Refusal<Why>

/** A share of an entry. One roll can spend, settle and owe several things, and they stand or fall together. */
export type Effects = Pick<Draft, 'key' | 'moves' | 'facts'>

export function together(...all: (Effects | false | undefined)[]): Effects {
  const effects = all.flatMap((each) => each || [])
  const facts = effects.flatMap((each) => each.facts ?? [])
  return {
    key: effects.find(({ key }) => key)?.key,
    moves: effects.flatMap((each) => each.moves ?? []),
    facts: facts.length ? facts : undefined,
  }
}

export const openly = (deed: MouseDeed, ...effects: Parameters<typeof together>): Action<MouseDeed> => ({
  open: { deed, ...together(...effects) },
})
