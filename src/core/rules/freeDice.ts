import { refuse } from '#core/journal/action.ts'
import type { Journal } from '#core/journal/journal.ts'
import { type Dice, sum } from './dice.ts'
import type { CommonResult } from './events.ts'
import { isAmount } from './input.ts'
import { characters } from './party.ts'

export const FREE_DICE = [3, 4, 6, 8, 10, 12, 20, 100]
export const MOST_FREE_DICE = 20

/** A handful of dice, given as the sides of each, in the usual notation: "2d6 + 1d20". */
export const notationOf = (handful: number[]): string =>
  FREE_DICE.filter((sides) => handful.includes(sides))
    .map((sides) => `${handful.filter((each) => each === sides).length}d${sides}`)
    .join(' + ')

/** Dice that no rule asked for. With no `who` they are the GM's, who may keep them in the ledger. */
export function rollFreely(
  journal: Journal,
  { who, handful, secretly }: { who?: string; handful: number[]; secretly?: boolean },
  roll: Dice,
): CommonResult<'freeRoll'> {
  if (who && !characters(journal).has(who)) return refuse('noSuchCharacter')
  if (!isAmount(handful.length, MOST_FREE_DICE) || !handful.every((sides) => FREE_DICE.includes(sides)))
    return refuse('badAmount')
  const dice = handful.toSorted((a, b) => a - b).map((sides) => roll(sides))
  const event = { kind: 'freeRoll', who, notation: notationOf(handful), dice, total: sum(dice) } as const
  return secretly ? { sealed: { event } } : { open: { event } }
}
