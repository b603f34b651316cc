import type { Reference } from '../../../../screens/print/printer.ts'
import { HOUSE_RULES, type HouseRule, houseNumber } from '../../rules/houseRules.ts'
import { RESULTS } from '../../rules/results.ts'
import type { Tale } from '../../rules/ruling.ts'
import { text as play } from '../../text/play.ts'
import { text } from '../../text/print.ts'
import { text as book, type Catalogue as RuleBook } from '../../text/rulebook.ts'

const BEARS_ON: Record<HouseRule, keyof RuleBook> = {
  bestFamiliarity: 'familiarities',
  focusRaises: 'twelve',
  higherStat: 'fighting',
  armourInCombat: 'damage',
  olderFatigue: 'sizes',
  olderPrice: 'sorceries',
}

/** These rulings speak of no phone and no house rule, so they are printed whole. */
const WHOLE = ['unstoppable', 'focus', 'venom'] as const

const BANDS = ['< 9', '9', '10–13', '14–18', '19–23', '24+']

export function reference(tale: Tale): Reference {
  const otherwise: Partial<Record<HouseRule, string>> = text.otherwise
  return {
    figures: RESULTS.map((result, nth) => [BANDS[nth] as string, play.results[result]]),
    rulings: {
      ...Object.fromEntries(WHOLE.map((key) => [key, book[key].ruling])),
      ...text.rulings,
      skills: text.points(houseNumber(tale, 'skillPoints'), houseNumber(tale, 'powerPoints')),
      damage: text.hp(houseNumber(tale, 'baseHp')),
    },
    houseRules: HOUSE_RULES.map((id) => ({
      id,
      rule: BEARS_ON[id],
      says: play.houseRules[id],
      otherwise: otherwise[id],
    })),
  }
}
