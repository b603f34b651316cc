import { type Action, type GameEvent, isRefusal, type Refusal, refuse } from '#core/journal/action.ts'
import type { Journal } from '#core/journal/journal.ts'
import { counts, type LogEntry } from '#core/journal/logEntry.ts'
import { sessionOf } from '#core/rules/calendar.ts'
import type { UndoPlan } from '#core/rules/undoPlan.ts'
import type { Outcome } from '#core/table/tableStore.ts'
import { t } from '#i18n/index.ts'
import { notify, notifyBriefly } from '#ui/Notice.tsx'
import { describeEntry, entryOf } from './describeEvent.ts'
import type { Game, TableContext } from './game.ts'
import { mineAt } from './names.ts'
import { askBeforeUndoing, isBeyondReach, planAt } from './undoWarning.tsx'

/** How many of the latest entries a player may still undo. */
const RECENT_ENTRIES = 30

/** Whether anyone could undo it now. The two halves of an action are undone together, so the open one decides. */
export function isUndoable(game: Game, journal: Journal, half: LogEntry): boolean {
  const entry = journal.entry(half.id) ?? half
  const event = game.events.read(entry)
  if (!event || game.events.specs[event.kind]?.undo === 'never') return false
  if (event.kind === 'session' && !isLatestSession(journal, event)) return false
  return game.canUndo?.(journal, event, entry) ?? true
}

/** The first session is never undone. */
const isLatestSession = (journal: Journal, event: GameEvent): boolean =>
  'session' in event && event.session === sessionOf(journal) && event.session !== 1

/** The GM can undo for anyone. A player can undo their own recent actions, even on a locked GM's phone. */
export function canUndo({ table, game }: TableContext, entry: LogEntry): boolean {
  if (!counts(entry) || !game.events.read(entry) || !isUndoable(game, table.journal, entry)) return false
  if (table.ledger) return true
  const { kind, who = '' } = entry.event as GameEvent & { who?: string }
  return (
    game.events.specs[kind]?.undo === 'own' &&
    entry.by === table.me.value &&
    (!table.isGm.value || mineAt(table, 'ever').includes(who)) &&
    table.journal.latest(RECENT_ENTRIES).includes(entry)
  )
}

/** Says what was done and offers to undo it, or says why it was not. Returns whether it was done. */
export function report(context: TableContext, outcome: Outcome<string>): boolean {
  if (isRefusal(outcome)) {
    const why = outcome.refused
    notify({ says: context.game.messages.find(`refusal-${why}`) ?? why, tone: 'refusal' })
    return false
  }
  const entry = entryOf(context, outcome.id)
  if (!entry) return true
  const { says, remark, quote, dice } = describeEntry(context, entry)
  notifyBriefly({
    says: entry.undoes
      ? t('history-undone', { what: quote ?? '' })
      : [says, remark].filter(Boolean).join(' '),
    dice,
    tone: context.table.journal.entry(outcome.id) ? undefined : 'sealed',
    offer: canUndo(context, entry)
      ? { label: t('history-undoButton'), take: () => undo(context, entry) }
      : undefined,
  })
  return true
}

/** Runs a rule, writes its entries and reports the result. Storage and the network follow the Y.Doc. */
export async function perform(
  context: TableContext,
  rule: () => Action | Refusal,
  alongside?: () => void,
): Promise<boolean> {
  return report(context, await context.table.act(rule, alongside))
}

/** Undoes at once, unless later play has built on the entry: then it first shows all that would change. */
export async function undo(context: TableContext, entry: LogEntry, agreed?: UndoPlan): Promise<unknown> {
  if (!counts(entry)) return report(context, refuse('alreadyUndone'))
  if (!canUndo(context, entry)) return report(context, refuse('tooLateToUndo'))
  const plan = agreed ?? planAt(context, entry)
  if (isBeyondReach(context, plan.goesWith)) return report(context, refuse('onlyGmCanUndo'))
  if (plan.builtOn && !agreed)
    return askBeforeUndoing({ entry, first: plan, proceed: (shown) => undo(context, entry, shown) })
  const withIt = plan.goesWith.map((entry) => entry.id)
  return report(context, await context.table.undo(entry.id, withIt))
}
