import type { Action, CommonWhy, Draft, Refusal } from '#sdk/rules.ts'
import type { HmiceEvent } from './events.ts'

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
  | 'asleep'
  | 'hauling'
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
  | 'injuryWaits'
  | 'inAFight'
  | 'nobodyPresent'
  | 'noSuchLore'
  | 'loreInUse'
  | 'noPriesthood'

/** What every rule returns. */
export type CommandResult = Action<HmiceEvent> | Refusal<Why>

/**
 * Part of an entry. A roll can spend, settle and owe several things, all in one entry so that they undo
 * together.
 */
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

export const openly = (event: HmiceEvent, ...effects: Parameters<typeof together>): Action<HmiceEvent> => ({
  open: { event, ...together(...effects) },
})
