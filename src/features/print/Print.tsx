import type { VNode } from 'preact'
import { characters } from '#core/rules/party.ts'
import { t } from '#i18n/index.ts'
import type { ViewProps } from '#play/game.ts'
import { useTableContext } from '#play/game.ts'
import { useTable } from '#play/hooks.ts'
import { characterName } from '#play/names.ts'
import { Page } from '#play/Page.tsx'
import { tableHref } from '#play/paths.ts'
import { PrintButton } from './Paper.tsx'
import { Preview } from './Preview.tsx'
import { LedgerPages, RulesPage, SheetPage } from './pages.tsx'
import './print.css'

/** Chooses what to print. Routes: `rules`, `ledger`, `sheets/blank`, `sheets/<character>`, or else the party. */
export function Print({ views: { printer }, path: [asked, whose = ''] }: ViewProps): VNode {
  const { game } = useTableContext()
  const { table } = useTable()
  const { ledger } = table
  const party = [...characters(table.journal).keys()]
  const what = asked === 'rules' || (asked === 'ledger' && ledger) ? asked : 'sheets'
  const who = whose === 'blank' || party.includes(whose) ? whose : party.length ? 'all' : 'blank'

  const link = (label: string, current: boolean, ...path: string[]): VNode => (
    <a
      key={path.join()}
      href={tableHref(table.id, 'table', 'print', ...path)}
      aria-current={current || undefined}
    >
      {label}
    </a>
  )
  const sheets = (label: string, id: string): VNode => link(label, id === who, 'sheets', id)

  return (
    <Page look="press" dock={<PrintButton />}>
      <h1 class="unseen">{t('print-print')}</h1>
      <div class="choice">
        {link(t('print-sheets'), what === 'sheets', 'sheets')}
        {link(t('places-rules'), what === 'rules', 'rules')}
        {ledger && link(t('print-ledger'), what === 'ledger', 'ledger')}
      </div>
      {what === 'sheets' && party.length > 0 && (
        <div class="choice whose">
          {sheets(t('print-party'), 'all')}
          {sheets(t('print-blank'), 'blank')}
          {party.map((id) => sheets(characterName(table, id), id))}
        </div>
      )}
      <p class="quiet">{t(`print-about-${what}`)}</p>
      <Preview>
        {what === 'rules' ? (
          <RulesPage printer={printer} book={game.rules()} />
        ) : what === 'ledger' && ledger ? (
          <LedgerPages printer={printer} registers={printer.registers(table.journal, ledger)} />
        ) : (
          (who === 'all' ? party : [who]).map((id) => (
            <SheetPage key={id} printer={printer} who={id === 'blank' ? undefined : id} />
          ))
        )}
      </Preview>
    </Page>
  )
}
