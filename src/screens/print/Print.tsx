import type { VNode } from 'preact'
import { characters } from '../../rules/party.ts'
import { Await } from '../../ui/Await.tsx'
import { Page } from '../frame/Page.tsx'
import { useSitting } from '../game.ts'
import { characterName } from '../names.ts'
import { tableHref } from '../paths.ts'
import { useFollowing } from '../play/hand.ts'
import { text as shared } from '../text/index.ts'
import { text } from '../text/print.ts'
import type { ViewProps } from '../views.ts'
import { LedgerLeaf, RulesLeaf, SheetLeaf } from './leaves.tsx'
import { PrintButton } from './Paper.tsx'
import { Preview } from './Preview.tsx'
import './print.css'

/** Chooses what to print. Routes: `rules`, `ledger`, `sheets/blank`, `sheets/<character>`, or else the party. */
export function Print({ views: { printer }, path: [asked, whose = ''] }: ViewProps): VNode {
  const { game } = useSitting()
  const table = useFollowing()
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
      <h1 class="unseen">{text.print}</h1>
      <div class="choice">
        {link(text.sheets, what === 'sheets', 'sheets')}
        {link(shared.places.rules, what === 'rules', 'rules')}
        {ledger && link(text.ledger, what === 'ledger', 'ledger')}
      </div>
      {what === 'sheets' && party.length > 0 && (
        <div class="choice whose">
          {sheets(text.party, 'all')}
          {sheets(text.blank, 'blank')}
          {party.map((id) => sheets(characterName(table, id), id))}
        </div>
      )}
      <p class="quiet">{text.about[what]}</p>
      <Preview>
        {what === 'rules' ? (
          <Await load={game.rules}>{(book) => <RulesLeaf printer={printer} book={book} />}</Await>
        ) : what === 'ledger' && ledger ? (
          <LedgerLeaf printer={printer} registers={printer.registers(table.journal, ledger)} />
        ) : (
          (who === 'all' ? party : [who]).map((id) => (
            <SheetLeaf key={id} printer={printer} who={id === 'blank' ? undefined : id} />
          ))
        )}
      </Preview>
    </Page>
  )
}
