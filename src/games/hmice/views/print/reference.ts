import type { Reference } from '../../../../screens/print/printer.ts'
import { houseNumber } from '../../rules/houseNumbers.ts'
import type { HouseRule } from '../../rules/houseRules.ts'
import { RESULTS } from '../../rules/results.ts'
import type { Tale } from '../../rules/ruling.ts'
import { text as play } from '../../text/play.ts'
import { text } from '../../text/print.ts'
import type { Catalogue as RuleBook } from '../../text/rulebook.ts'

const BEARS_ON: Record<HouseRule, keyof RuleBook> = {
  bestFamiliarity: 'familiarities',
  focusRaises: 'twelve',
  higherStat: 'fighting',
  armourInCombat: 'damage',
  olderFatigue: 'sizes',
  olderPrice: 'sorceries',
}

const BANDS = ['< 9', '9', '10–13', '14–18', '19–23', '24+']

export function reference(tale: Tale): Reference {
  return {
    figures: RESULTS.map((result, nth) => [BANDS[nth] as string, play.results[result]]),
    whole: ['unstoppable', 'focus', 'venom'] satisfies (keyof RuleBook)[],
    rulings: {
      ...text.rulings,
      skills: text.points(houseNumber(tale, 'skillPoints'), houseNumber(tale, 'powerPoints')),
      damage: text.hp(houseNumber(tale, 'baseHp')),
    },
    bearsOn: BEARS_ON,
    says: play.houseRules,
    otherwise: text.otherwise,
  }
}
