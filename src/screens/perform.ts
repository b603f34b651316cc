import { type Action, isRefusal, type Refusal } from '../journal/action.ts'
import { counts, type Line } from '../journal/line.ts'
import type { Outcome } from '../table/books.ts'
import { confirm } from '../ui/Dialog.tsx'
import { notify, notifyBriefly } from '../ui/Notice.tsx'
import type { Sitting } from './game.ts'
import { lineOf, tell } from './telling.ts'
import { text } from './text/index.ts'

export const canUndo = ({ table, game }: Sitting, line: Line): boolean =>
  counts(line) && game.canUndo(table, line)

/** Says what was done and offers to undo it, or says why it was not. Returns whether it was done. */
function report<Why extends string>(
  sitting: Sitting,
  outcome: Outcome<Why>,
  refusals: Record<Why, string>,
): boolean {
  if (isRefusal(outcome)) {
    notify({ says: { ...text.refusals, ...refusals }[outcome.refused], tone: 'refusal' })
    return false
  }
  const line = lineOf(sitting, outcome.id)
  if (!line) return true
  const { says, quote, dice } = tell(sitting, line)
  notifyBriefly({
    says: line.entry.undoes ? text.history.undone(quote ?? '') : says,
    dice,
    tone: sitting.table.journal.line(outcome.id) ? undefined : 'sealed',
    offer: canUndo(sitting, line)
      ? { label: text.history.undoButton, take: () => undo(sitting, line) }
      : undefined,
  })
  return true
}

export async function perform<Why extends string>(
  sitting: Sitting,
  rule: () => Action | Refusal<Why>,
  refusals: Record<Why, string> | (() => Record<Why, string>),
  alongside?: () => void,
): Promise<boolean> {
  const [outcome] = await Promise.all([sitting.table.act(rule, alongside), sitting.game.ready()])
  return report(sitting, outcome, typeof refusals === 'function' ? refusals() : refusals)
}

/** One tap, unless later play has built on the line: then the consequences come first. */
export function undo(sitting: Sitting, line: Line): void {
  const { table, game } = sitting
  const proceed = async (): Promise<boolean> =>
    report(sitting, await table.undo(line.entry.id), text.refusals)
  const consequences = counts(line) ? game.consequencesOfUndoing(table, line) : []
  if (counts(line) && !game.canUndo(table, line))
    notify({ says: text.refusals.tooLateToUndo, tone: 'refusal' })
  else if (consequences.length) confirm(text.history.builtOn, consequences, text.history.undoAnyway, proceed)
  else proceed()
}
