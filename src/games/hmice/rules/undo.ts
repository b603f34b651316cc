import * as v from 'valibot'
import type { Journal } from '#sdk/rules.ts'
import { dayOf, kindOf, type LogEntry, type UndoRules } from '#sdk/rules.ts'
import { recount } from './bookkeeping.ts'
import { everythingDue } from './dues.ts'
import { type HmiceEvent, hmiceEvents } from './events.ts'
import { burialsDue } from './recovery.ts'

const isRecount = (event: unknown): boolean =>
  v.is(hmiceEvents.schema, event) && event.kind === 'standing' && !event.byHand

/** Of a numbered series, such as nights, scenes or turns, only the latest can be undone. */
export function canUndo(journal: Journal, event: HmiceEvent, { key }: LogEntry): boolean {
  const [, series, nth] = key?.match(/^(.+):(\d+)$/) ?? []
  if (series && journal.settled(`${series}:${Number(nth) + 1}`)) return false
  return event.kind === 'night' ? event.day === dayOf(journal) : !isRecount(event)
}

/** Each step answers a due, so the dodge, the wound and the faint go with the attack. */
export const UNDO_RULES: Omit<UndoRules, 'states'> = {
  dueKeys: (journal) => [...everythingDue(journal).map(({ id }) => `due:${id}`), ...burialsDue(journal)],
  isFigure: (account) => /^(now\/|max\/|hero:|skillPoints:|powerPoints:)/.test(account),
  isAutomatic: (entry) => ['contest', 'bandResist'].includes(kindOf(entry) ?? '') || isRecount(entry.event),
  outlastsCause: () => false,
  bookkeeping: recount,
  needsLedger: (entry) => kindOf(entry) === 'blow',
}
