import { type Action, isRefusal, type Refusal } from '#core/journal/action.ts'
import { ALL_ONES, diceToRoll } from '#play/dice.tsx'
import type { TableContext } from '#play/game.ts'
import type { Rule } from '#play/hooks.ts'
import { perform } from '#play/perform.ts'

/**
 * Two entries for one tap, or neither: nothing is written unless both rules agree and the dice are rolled.
 * `second` must give the same answer before `first` is written as after.
 */
export async function performBoth(
  context: TableContext,
  first: () => Action | Refusal,
  second: Rule,
): Promise<boolean> {
  const refusal = (): Refusal | undefined => [first(), second(ALL_ONES)].find(isRefusal)
  const roll = refusal() ? ALL_ONES : await diceToRoll(context, second)
  if (!roll) return false
  // Rules run in the order in which they are queued, so nothing comes between these two.
  let refused: Refusal | undefined
  const written = context.table.act(() => {
    refused = refusal()
    return refused ?? first()
  })
  return (await Promise.all([perform(context, () => refused ?? second(roll)), written]))[0]
}
