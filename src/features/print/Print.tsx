import type { VNode } from 'preact'
import { characters } from '#core/rules/party.ts'
import { preparedHandouts, shownHandouts } from '#core/rules/story/handouts.ts'
import { HandoutPaper } from '#features/story/handouts/HandoutPaper.tsx'
import { t } from '#i18n/index.ts'
import type { ViewProps } from '#play/game.ts'
import { useTableContext } from '#play/game.ts'
import { useTable } from '#play/hooks.ts'
import { characterName } from '#play/names.ts'
import { Page } from '#play/Page.tsx'
import { tableHref } from '#play/paths.ts'
import { Await } from '#ui/Await.tsx'
import { PrintButton } from './Paper.tsx'
import { Preview } from './Preview.tsx'
import { LedgerPages, RulesPage, SheetPage } from './pages.tsx'
import { storyRegisters } from './storyRegisters.ts'
import './print.css'

/** Chooses what to print. Routes: `rules`, `ledger`, `handouts`, `sheets/blank`, `sheets/<character>`, or else the party. */
export function Print({ views: { printer }, path: [asked, whose = ''] }: ViewProps): VNode {
  const { game } = useTableContext()
  const { table } = useTable()
  const { ledger } = table
  const party = [...characters(table.journal).keys()]
  // The GM prints handouts before they are shown, and a player those that have been.
  const handouts = ledger ? preparedHandouts(ledger) : shownHandouts(table.journal)
  const isOffered =
    asked === 'rules' || (asked === 'ledger' && ledger) || (asked === 'handouts' && handouts.length > 0)
  const what = isOffered ? asked : 'sheets'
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
        {handouts.length > 0 && link(t('storyPrint-handouts'), what === 'handouts', 'handouts')}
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
          <Await load={async () => game.story?.()}>
            {(kit) => {
              const gm = { journal: table.journal, ledger }
              const registers = [
                ...printer.registers(gm.journal, ledger, (id) => characterName(table, id)),
                ...storyRegisters(gm, kit?.subjects(gm) ?? []),
              ]
              return <LedgerPages printer={printer} registers={registers} />
            }}
          </Await>
        ) : what === 'handouts' ? (
          handouts.map((handout) => (
            <article key={handout.id} class="folio loose-leaf">
              <HandoutPaper handout={handout} />
            </article>
          ))
        ) : (
          (who === 'all' ? party : [who]).map((id) => (
            <SheetPage key={id} printer={printer} who={id === 'blank' ? undefined : id} />
          ))
        )}
      </Preview>
    </Page>
  )
}
