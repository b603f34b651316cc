import { useEffect } from 'preact/hooks'
import { refuse } from '#core/journal/action.ts'
import { fairDice } from '#core/rules/dice.ts'
import { ALL_ONES } from './dice.tsx'
import { useTableContext } from './game.ts'
import { type Rule, useGm } from './hooks.ts'
import { perform } from './perform.ts'

/** Writes each entry of the game's `gmAutomation` as it falls due. Mounted while the ledger is open. */
export function GmAutomation(): null {
  const context = useTableContext()
  const { table, gm } = useGm()
  const next = (...dice: Parameters<Rule>): ReturnType<Rule> | undefined =>
    table.ledger && context.game.gmAutomation?.next(gm, ...dice)
  const due = next(ALL_ONES)
  useEffect(() => {
    if (!due) return
    // A write that was already queued may have done the job by then.
    table.store
      .settled()
      .then(() => next(ALL_ONES) && perform(context, () => next(fairDice) ?? refuse('alreadyUndone')))
  })
  return null
}
