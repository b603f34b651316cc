import { useSignal } from '@preact/signals'
import { Lock } from 'lucide-preact'
import type { VNode } from 'preact'
import type { LogEntry } from '#core/journal/logEntry.ts'
import { net } from '#core/journal/track.ts'
import { t } from '#i18n/index.ts'
import { signed } from '#i18n/numeral.ts'
import { describeEntry } from '#play/describeEvent.ts'
import { type EventDescription, useTableContext } from '#play/game.ts'
import { Page } from '#play/Page.tsx'
import { canUndo, undo } from '#play/perform.ts'
import { offerToReveal } from '#play/reveal.ts'
import { Button } from '#ui/controls.tsx'
import { Dice } from '#ui/Die.tsx'
import { useSettling } from '#ui/useSettling.ts'
import { AccountTools } from './Correct.tsx'
import { StoryLinks } from './StoryLinks.tsx'
import { newestFirst, repeats, spillsOf, touches } from './timeline.ts'

const PAGE = 30

interface Row {
  entry: LogEntry
  sealed: boolean
  telling: EventDescription
}

function HistoryRow({ entry, sealed, telling, account }: Row & { account?: string }): VNode {
  const context = useTableContext()
  const { table, game } = context
  const { status } = entry
  const offer = sealed
    ? { label: t('reveal-offer'), take: () => offerToReveal(context, telling.says) }
    : telling.offer
  return (
    <li data-standing={status} data-sealed={sealed || undefined} data-heading={telling.heading}>
      {account && (
        <b class="change">
          {signed(
            net(entry, account) -
              (spillsOf((sealed && table.ledger) || table.journal, entry).find(
                (each) => each.account === account,
              )?.spill ?? 0),
          )}
        </b>
      )}
      <div class="grow">
        <p class="says">
          {sealed && <Lock size={14} role="img" aria-label={t('history-sealed')} />} {telling.says}{' '}
          <Dice faces={telling.dice} />
        </p>
        {telling.quote && <q class="quiet">{telling.quote}</q>}
        {status !== 'counted' && <p class="quiet">{t(`history-status-${status}`)}</p>}
        {!sealed &&
          spillsOf(table.journal, entry)
            .filter((spilled) => (account ? spilled.account === account : !telling.heading))
            .map(({ account: track, spill }) => (
              <p key={track} class="quiet">
                {t(spill > 0 ? 'history-spill-over' : 'history-spill-under', {
                  track: game.accountName(table, track),
                  points: Math.abs(spill),
                })}
              </p>
            ))}
      </div>
      {offer && (
        <button type="button" class="link" onClick={offer.take}>
          {offer.label}
        </button>
      )}
      {canUndo(context, entry) && (
        <button
          type="button"
          class="link"
          aria-label={t('history-undoThis', { what: telling.says })}
          onClick={() => undo(context, entry)}
        >
          {t('history-undoButton')}
        </button>
      )}
    </li>
  )
}

/** Everything that happened, or all that explains one account. */
export function History({ account }: { account?: string }): VNode {
  const context = useTableContext()
  const { table, game } = context
  const wanted = useSignal(PAGE)
  const unreadable = table.journal.unreadable + (table.ledger?.unreadable ?? 0) + table.persistence.damaged

  const rows: Row[] = []
  for (const row of newestFirst(table.journal, table.ledger)) {
    if (account ? !touches(row.entry, account) : row.sealed && repeats(row.entry, table.journal)) continue
    const telling = describeEntry(context, row.entry)
    if ((account || !telling.minor) && rows.push({ ...row, telling }) > wanted.value) break
  }

  return (
    <Page>
      {!account && <StoryLinks current="history" />}
      <h1 class={account ? undefined : 'unseen'}>
        {account ? game.accountName(table, account) : t('places-history')}
      </h1>
      {account && table.ledger && <AccountTools account={account} />}
      {unreadable > 0 && <p class="problem">{t('history-unreadable', { count: unreadable })}</p>}
      {rows.length === 0 && <p class="empty quiet">{t('history-empty')}</p>}
      <ol class="list history" data-settling={useSettling(rows[0]?.entry.id)}>
        {rows.slice(0, wanted.value).map((row) => (
          <HistoryRow key={`${row.entry.id}${row.sealed}`} {...row} account={account} />
        ))}
      </ol>
      {rows.length > wanted.value && (
        <Button onClick={() => (wanted.value *= 3)}>{t('history-earlier')}</Button>
      )}
    </Page>
  )
}
