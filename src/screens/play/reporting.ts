import { isRefusal } from '../../journal/action.ts'
import { counts, type Line } from '../../journal/line.ts'
import type { Outcome } from '../../table/books.ts'
import { confirm } from '../../ui/Dialog.tsx'
import { notice, notify, notifyBriefly } from '../../ui/Notice.tsx'
import type { Sitting } from '../game.ts'
import { lineOf, tell } from '../history/telling.ts'
import { text } from '../text/telling.ts'
import { lastRoll } from './LastRoll.tsx'

export const canUndo = ({ table, game }: Sitting, line: Line): boolean =>
  counts(line) && game.narrator()?.canUndo(table, line) === true

/** Says what was done and offers to undo it, or says why it was not. Returns whether it was done. */
export function report(sitting: Sitting, outcome: Outcome<string>): boolean {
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

const ROLL_SHOWN_MS = 15_000

/** Its time runs on screens that do not show it too, or an old roll would look new on coming back. */
function showRoll(roll: typeof lastRoll.value): void {
  lastRoll.value = roll
  setTimeout(() => {
    if (lastRoll.peek() === roll) lastRoll.value = undefined
  }, ROLL_SHOWN_MS)
}

const told = new WeakSet<Line>()

/** Says what someone else has done, once, if it concerns this phone. */
export function announce(sitting: Sitting, line: Line): void {
  const { table } = sitting
  if (told.has(line) || line.entry.by === table.me.peek() || !counts(line)) return
  const telling = tell(sitting, line)
  const shown = notice.peek()
  if (telling.news) notifyBriefly({ says: telling.news, tone: 'news', offer: telling.offer })
  // At a practice table it may yet be news to another seat, and nobody else is rolling.
  if (table.seat.peek().practice && !telling.news) return
  if (telling.dice?.length) showRoll(telling.news ? undefined : telling)
  // What comes of a roll can arrive before the roll has been read.
  else if (telling.news && shown?.dice?.length && shown.tone !== 'sealed') showRoll(shown)
  told.add(line)
}
