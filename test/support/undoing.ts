import { undo } from '#core/journal/action.ts'
import { planAt, undoWarning } from '#play/undoWarning.tsx'
import { contextOf } from './recaps.ts'

/** The undo button of a phone with these journals. A player's has no ledger. */
export function undoButton(phone, game, id) {
  const context = contextOf(phone, game)
  const { journal, ledger } = context.table
  const plan = planAt(context, journal.entry(id) ?? ledger.entry(id))
  const withIt = plan.goesWith.map((entry) => entry.id)
  return {
    plan,
    withIt,
    /** What is said first, by heading, or undefined if it takes one tap. */
    warning: plan.builtOn ? Object.fromEntries(undoWarning(context, plan)) : undefined,
    result: undo(id, journal, ledger, withIt),
  }
}
