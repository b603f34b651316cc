import { type Action, isRefusal, type Refusal } from '../journal/action.ts'
import { counts, type Line } from '../journal/line.ts'
import type { Outcome } from '../table/books.ts'
import { confirm } from '../ui/Dialog.tsx'
import { notify, notifyBriefly } from '../ui/Notice.tsx'
import type { Sitting } from './game.ts'
import { lineOf, tell } from './telling.ts'
import { text } from './text/index.ts'

export const canUndo = ({ table, game }: Sitting, line: Line): boolean =>
  counts(line) && game.narrator()?.canUndo(table, line) === true

/** Says what was done and offers to undo it, or says why it was not. Returns whether it was done. */
function report(sitting: Sitting, outcome: Outcome<string>): boolean {
  if (isRefusal(outcome)) {
    const refusals: Record<string, string> = { ...text.refusals, ...sitting.game.narrator()?.refusals }
    notify({ says: refusals[outcome.refused] ?? outcome.refused, tone: 'refusal' })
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

export async function perform(
  sitting: Sitting,
  rule: () => Action | Refusal,
  alongside?: () => void,
): Promise<boolean> {
  const [outcome] = await Promise.all([sitting.table.act(rule, alongside), sitting.game.ready()])
  return report(sitting, outcome)
}

/** One tap, unless later play has built on the line: then the consequences come first. */
export function undo(sitting: Sitting, line: Line): void {
  const { table, game } = sitting
  const narrator = game.narrator()
  const proceed = async (): Promise<boolean> =>
    report(sitting, await table.undo(line.entry.id, narrator?.undoneWith?.(table, line)))
  const consequences = (counts(line) && narrator?.consequencesOfUndoing(table, line)) || []
  if (counts(line) && !canUndo(sitting, line)) notify({ says: text.refusals.tooLateToUndo, tone: 'refusal' })
  else if (consequences.length) confirm(text.history.builtOn, consequences, text.history.undoAnyway, proceed)
  else proceed()
}
