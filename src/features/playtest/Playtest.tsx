import { useSignal } from '@preact/signals'
import type { VNode } from 'preact'
import { counts } from '#core/journal/logEntry.ts'
import { Broadsheet } from '#features/recap/Broadsheet.tsx'
import { bySession, inPublic } from '#features/recap/sessions.ts'
import { t } from '#i18n/index.ts'
import { language } from '#i18n/language.ts'
import { describeEntry } from '#play/describeEvent.ts'
import type { ViewProps } from '#play/game.ts'
import { useTableContext } from '#play/game.ts'
import { usePast } from '#play/hooks.ts'
import { Page } from '#play/Page.tsx'
import type { Labels, Tally } from '#play/views.ts'
import { Switch } from '#ui/forms.tsx'
import { isAnswered, MyAnswers, Questions } from './Questions.tsx'
import { statsOf } from './stats.ts'

/** A bar under the label is as long as `share`. */
type Row = [label: string, share: number, ...cells: string[]]

const Figures = ({ title, columns, rows }: { title: string; columns: string[]; rows: Row[] }): VNode => (
  <table>
    <caption>
      <h2>{title}</h2>
    </caption>
    <thead>
      <tr>
        <td />
        {columns.map((column) => (
          <th key={column}>{column}</th>
        ))}
      </tr>
    </thead>
    <tbody>
      {rows.map(([label, share, ...cells]) => (
        <tr key={label}>
          <th scope="row" style={{ '--share': `${Math.round(100 * share) || 0}%` }}>
            {label}
          </th>
          {cells.map((cell, nth) => (
            <td key={nth}>{cell}</td>
          ))}
        </tr>
      ))}
    </tbody>
  </table>
)

/** How play went, for the game's author. It has nothing that anyone typed, unless the answers are switched on. */
export function Playtest({ views: { statsView } }: ViewProps): VNode {
  const context = useTableContext()
  const { journal, ledger } = context.table
  const withLedger = useSignal(false)
  const withAnswers = useSignal(false)
  const opened = withLedger.value ? ledger : undefined

  const { total, sessions, houseRules } = statsOf(statsView, bySession(journal, usePast()))
  const layout = statsView.layout(total, sessions.length)
  const number = new Intl.NumberFormat(language.value, { maximumFractionDigits: 1 }).format
  const percent = new Intl.NumberFormat(language.value, { style: 'percent' }).format

  function amounts(title: string, labels: Labels, tally: Tally = total): VNode {
    const most = Math.max(...Object.keys(labels).map((id) => tally[id] ?? 0))
    const rows = Object.entries(labels).map(([id, label]): Row => {
      const n = tally[id] ?? 0
      return [label, n / most, number(n), number(n / sessions.length)]
    })
    return <Figures title={title} columns={t.all('playtest-amounts')} rows={rows} />
  }
  const odds = Object.entries(layout.odds).map(([id, label]): Row => {
    const rolls = total[id] ?? 0
    const shares = ['!', '?'].map((mark) => (total[id + mark] ?? 0) / rolls)
    return [
      label,
      shares[0] as number,
      `${total[`${id}!`] ?? 0}/${rolls}`,
      ...shares.map((share) => (rolls ? percent(share) : '–')),
    ]
  })

  return (
    <Page look="reading">
      <p class="quiet">{t(withAnswers.value ? 'playtest-aboutAnswers' : 'playtest-about')}</p>
      {ledger && (
        <Switch on={withLedger.value} onToggle={() => (withLedger.value = !withLedger.value)}>
          {t('playtest-withLedger')}
        </Switch>
      )}
      {(withAnswers.value || isAnswered(context.table)) && (
        <Switch on={withAnswers.value} onToggle={() => (withAnswers.value = !withAnswers.value)}>
          {t('playtest-withAnswers')}
        </Switch>
      )}
      <Broadsheet
        masthead={t('table-more-playtest')}
        dateline={`${layout.game} · ${t('playtest-sessions', { count: sessions.length })}`}
      >
        <section>
          <div>
            {layout.remarks.map((remark) => (
              <p key={remark}>{remark}</p>
            ))}
          </div>
          <div>
            <h2>{t('houseRules-title')}</h2>
            {houseRules.length === 0 && <p>{t('houseRules-none')}</p>}
            {houseRules.map(([session, entry]) => (
              <p key={entry.id}>
                <small>{t('recap-session', { session })}</small>{' '}
                {describeEntry(inPublic(context), entry).says}
              </p>
            ))}
          </div>
          <Figures title={t('playtest-dice')} columns={t.all('playtest-odds')} rows={odds} />
          {layout.amounts.map(([title, labels]) => amounts(title, labels))}
          {opened &&
            amounts(
              t('playtest-ledger'),
              layout.sealed,
              statsOf(statsView, [opened.entries.filter(counts)]).total,
            )}
          {amounts(t('playtest-rules'), layout.rules)}
          <Figures
            title={t('recap-sessions')}
            columns={Object.values(layout.bySession)}
            rows={sessions.map((tally, nth) => [
              String(nth + 1),
              0,
              ...Object.keys(layout.bySession).map((id) => number(tally[id] ?? 0)),
            ])}
          />
          <Questions withAnswers={withAnswers.value} />
        </section>
      </Broadsheet>
      <MyAnswers />
    </Page>
  )
}
