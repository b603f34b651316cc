import { useSignal } from '@preact/signals'
import type { VNode } from 'preact'
import { counts } from '../../journal/line.ts'
import { Switch } from '../../ui/forms.tsx'
import { language } from '../../ui/language.ts'
import { Page } from '../frame/Page.tsx'
import { useSitting } from '../game.ts'
import { tell } from '../history/telling.ts'
import { usePast, useReadWhole } from '../play/usePast.ts'
import { Broadsheet } from '../recap/Broadsheet.tsx'
import { bySession, inPublic } from '../recap/sessions.ts'
import { text as play } from '../text/play.ts'
import { text } from '../text/playtest.ts'
import { text as recap } from '../text/recap.ts'
import { text as tables } from '../text/tables.ts'
import type { ViewProps } from '../views.ts'
import { survey } from './survey.ts'
import type { Labels, Tally } from './surveyor.ts'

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

/** How play went, for the game's author. It has no names, and nothing else that anyone typed. */
export function Playtest({ views: { surveyor } }: ViewProps): VNode {
  const sitting = useSitting()
  const { journal, ledger } = sitting.table
  const withLedger = useSignal(false)
  const opened = withLedger.value ? ledger : undefined
  useReadWhole(opened)

  const { total, sessions, houseRules } = survey(surveyor, bySession(journal, usePast()))
  const layout = surveyor.layout(total, sessions.length)
  const number = new Intl.NumberFormat(language.value, { maximumFractionDigits: 1 }).format
  const percent = new Intl.NumberFormat(language.value, { style: 'percent' }).format

  function amounts(title: string, labels: Labels, tally: Tally = total): VNode {
    const most = Math.max(...Object.keys(labels).map((id) => tally[id] ?? 0))
    const rows = Object.entries(labels).map(([id, label]): Row => {
      const n = tally[id] ?? 0
      return [label, n / most, number(n), number(n / sessions.length)]
    })
    return <Figures title={title} columns={text.amounts} rows={rows} />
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
      <p class="quiet">{text.about}</p>
      {ledger && (
        <Switch on={withLedger.value} onToggle={() => (withLedger.value = !withLedger.value)}>
          {text.withLedger}
        </Switch>
      )}
      {!journal.partial && (
        <Broadsheet
          masthead={tables.table.more.playtest}
          dateline={`${layout.game} · ${text.sessions(sessions.length)}`}
        >
          <section>
            <div>
              {layout.remarks.map((remark) => (
                <p key={remark}>{remark}</p>
              ))}
            </div>
            <div>
              <h2>{play.houseRules.title}</h2>
              {houseRules.length === 0 && <p>{play.houseRules.none}</p>}
              {houseRules.map(([session, line]) => (
                <p key={line.entry.id}>
                  <small>{recap.session(session)}</small> {tell(inPublic(sitting), line).says}
                </p>
              ))}
            </div>
            <Figures title={text.dice} columns={text.odds} rows={odds} />
            {layout.amounts.map(([title, labels]) => amounts(title, labels))}
            {opened &&
              !opened.partial &&
              amounts(text.ledger, layout.sealed, survey(surveyor, [opened.lines.filter(counts)]).total)}
            {amounts(text.rules, layout.rules)}
            <Figures
              title={recap.sessions}
              columns={Object.values(layout.bySession)}
              rows={sessions.map((tally, nth) => [
                String(nth + 1),
                0,
                ...Object.keys(layout.bySession).map((id) => number(tally[id] ?? 0)),
              ])}
            />
          </section>
        </Broadsheet>
      )}
    </Page>
  )
}
