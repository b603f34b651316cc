import type { Reference } from '../../../../screens/print/printer.ts'
import { type HouseRule, targetOf } from '../../rules/houseRules.ts'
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

export function reference(town: Town): Reference {
  return {
    figures: [
      [`d20: ${targetOf(town)}+`, text.test],
      ['d6', book.interacting.title],
      ['1d3', book.ties.title],
      ['+1, +1', book.mornings.title],
      [`${XP_PER_LEVEL}`, book.levels.title],
    ],
    whole: ['confiding', 'creatures', 'hordes', 'corruption', 'written'] satisfies (keyof RuleBook)[],
    rulings: {
      ...text.rulings,
      tests: text.needs(targetOf(town)),
    },
    bearsOn: BEARS_ON,
    says: play.houseRules,
    otherwise: text.otherwise,
  }
}
