import { signal } from '@preact/signals'
import type { VNode } from 'preact'
import { useLayoutEffect } from 'preact/hooks'
import { accountsIn } from '#core/journal/entry.ts'
import { counts, type LogEntry } from '#core/journal/logEntry.ts'
import { figureOf } from '#core/rules/undoPlan.ts'
import { isolate } from '#i18n/bidi.ts'
import { t } from '#i18n/index.ts'
import { numeral } from '#i18n/numeral.ts'
import { Dice } from '#ui/Die.tsx'
import { notice, notifyBriefly } from '#ui/Notice.tsx'
import { describeEntry, undoneBy } from './describeEvent.ts'
import { type EventDescription, type TableContext, useTableContext } from './game.ts'
import { mineAt } from './names.ts'
import { undoRulesAt } from './undoWarning.tsx'

export const lastRoll = signal<Pick<EventDescription, 'says' | 'dice'> | undefined>(undefined)

/** Another phone's roll. It has its own strip, so that it never hides this phone's Undo button. */
export const LastRoll = (): VNode => (
  <p class="ticker" data-shown={lastRoll.value && true}>
    <Dice faces={lastRoll.value?.dice} /> {lastRoll.value?.says}
  </p>
)

const ROLL_SHOWN_MS = 15_000

/** The timer is not the component's, or an old roll would look new on returning to the sheet. */
function showRoll(roll: typeof lastRoll.value): void {
  lastRoll.value = roll
  setTimeout(() => {
    if (lastRoll.peek() === roll) lastRoll.value = undefined
  }, ROLL_SHOWN_MS)
}

/** The present value of each number of this phone's characters that these entries had moved. */
function figuresOfMine(context: TableContext, entries: LogEntry[]): string[] {
  const { table, game } = context
  const { isFigure } = undoRulesAt(context)
  const moved = new Set(entries.flatMap((entry) => accountsIn(entry)))
  return [...moved]
    .filter((account) => isFigure(account) && mineAt(table).some((who) => account.endsWith(`:${who}`)))
    .map((account) =>
      t('undo-now', {
        name: game.accountName(table, account),
        figure: numeral(figureOf(table.journal, account)),
      }),
    )
}

/** An undo is news to whoever did what it took back, saw it rolled, or was told of it. */
function describeUndo(context: TableContext, entry: LogEntry): EventDescription {
  const described = describeEntry(context, entry)
  const undone = undoneBy(context, entry)
  const figures = figuresOfMine(context, undone)
  const wasKnown = (target: LogEntry): boolean => {
    const { news, dice } = describeEntry(context, target)
    return target.by === context.table.me.peek() || Boolean(news || dice?.length)
  }
  return figures.length || undone.some(wasKnown)
    ? { ...described, news: [described.says, isolate(described.quote ?? ''), ...figures].join(' ') }
    : described
}

const announced = new WeakSet<LogEntry>()

/** Shows what another phone did, once, if it concerns this one. */
function announce(context: TableContext, entry: LogEntry): void {
  const { table } = context
  if (announced.has(entry) || !counts(entry)) return
  if (
    undoneBy(context, entry).some((target) => describeEntry(context, target).says === lastRoll.peek()?.says)
  )
    lastRoll.value = undefined
  if (entry.by === table.me.peek()) return
  const described = entry.undoes ? describeUndo(context, entry) : describeEntry(context, entry)
  const shown = notice.peek()
  if (described.news) notifyBriefly({ says: described.news, tone: 'news', offer: described.offer })
  // At a practice table, the entry may be news to another seat once the user switches to it.
  if (table.membership.peek().practice && !described.news) return
  announced.add(entry)
  if (entry.undoes) return
  if (described.dice?.length || described.inTicker) showRoll(described.news ? undefined : described)
  // The result of this phone's roll has just replaced the roll itself, so keep that in the roll's strip.
  else if (described.news && shown?.dice?.length && shown.tone !== 'sealed') showRoll(shown)
}

/** Announces each new entry for as long as it is mounted. */
export function News(): null {
  const context = useTableContext()
  useLayoutEffect(() => {
    const stop = context.table.store.recent.subscribe((entries) => {
      for (const entry of entries) announce(context, entry)
    })
    return () => {
      stop()
      lastRoll.value = undefined
    }
  }, [context])
  return null
}
