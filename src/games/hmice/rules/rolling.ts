import { type Refusal, refuse } from '../../../journal/action.ts'
import { type Dice, rollMany, sum } from '../../../journal/dice.ts'
import { accountsOf, SPENT } from './accounts.ts'
import type { Term } from './deeds.ts'
import type { Effects, Tale, Why } from './ruling.ts'
import { type Approach, bonusOf, hasFocus, termsOf } from './sums.ts'

export const MOST_BONUS = 20

export const spendFocus = (who: string): Effects => ({ moves: [[accountsOf('focus', who).now, SPENT, 1]] })

export interface Rolled {
  /** As the deed tells it. */
  told: { who: string; dice: number[]; terms: Term[]; total: number }
  twelve: boolean
  spent: Effects
}

/** Two dice and the sum. */
export function rollWith(
  tale: Tale,
  who: string,
  approach: Approach,
  roll: Dice,
  ...more: Term[]
): Rolled | Refusal<Why> {
  const { bonus = 0, focus } = approach
  if (!Number.isInteger(bonus) || Math.abs(bonus) > MOST_BONUS) return refuse('badAmount')
  if (focus && !hasFocus(tale, who)) return refuse('noFocus')
  const dice = rollMany(roll, 2, 6)
  const terms = termsOf(tale, who, approach, ...more)
  return {
    told: { who, dice, terms, total: sum(dice) + bonusOf(terms) },
    twelve: sum(dice) === 12,
    spent: focus ? spendFocus(who) : {},
  }
}
