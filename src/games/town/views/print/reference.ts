import type { Reference } from '../../../../screens/print/printer.ts'
import { HOUSE_RULES, type HouseRule, targetOf } from '../../rules/houseRules.ts'
import { XP_PER_LEVEL } from '../../rules/levels.ts'
import type { Town } from '../../rules/town.ts'
import { text as play } from '../../text/play.ts'
import { text } from '../../text/print.ts'
import type { Catalogue as RuleBook } from '../../text/rulebook.ts'
import { text as book } from '../../text/rulebook.ts'

const BEARS_ON: Record<HouseRule, keyof RuleBook> = {
  sturdyStart: 'characters',
  penaltyByMaximum: 'tests',
  handOffWhenPenalised: 'handOff',
  xpForPointsRolled: 'xp',
  poolCarriesOver: 'pool',
  saveHalves: 'events',
  afflictionWhenCrossing: 'afflictions',
}

/** These rulings speak of no phone and no house rule, so they are printed whole. */
const WHOLE = ['confiding', 'creatures', 'hordes', 'corruption', 'written'] as const

export function reference(town: Town): Reference {
  const otherwise: Partial<Record<HouseRule, string>> = text.otherwise
  return {
    figures: [
      [`d20: ${targetOf(town)}+`, text.test],
      ['d6', book.interacting.title],
      ['1d3', book.ties.title],
      ['+1, +1', book.mornings.title],
      [`${XP_PER_LEVEL}`, book.levels.title],
    ],
    rulings: {
      ...Object.fromEntries(WHOLE.map((key) => [key, book[key].ruling])),
      ...text.rulings,
      tests: text.needs(targetOf(town)),
    },
    houseRules: HOUSE_RULES.map((id) => ({
      id,
      rule: BEARS_ON[id],
      says: play.houseRules[id],
      otherwise: otherwise[id],
    })),
  }
}
