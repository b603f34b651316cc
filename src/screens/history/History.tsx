import { useSignal } from '@preact/signals'
import { Lock } from 'lucide-preact'
import type { VNode } from 'preact'
import { useEffect } from 'preact/hooks'
import type { Line } from '../../journal/line.ts'
import { net } from '../../journal/track.ts'
import { Button } from '../../ui/controls.tsx'
import { Dice } from '../../ui/Die.tsx'
import { Page } from '../frame/Page.tsx'
import { type Telling, useSitting } from '../game.ts'
import { AccountTools } from '../play/Correct.tsx'
import { canUndo, undo } from '../play/reporting.ts'
import { text as shared } from '../text/index.ts'
import { text } from '../text/telling.ts'
import { StoryLinks } from './StoryLinks.tsx'
import { tell } from './telling.ts'
import { newestFirst, repeats, spillsOf, touches } from './timeline.ts'

const PAGE = 30

interface Row {
  line: Line
  sealed: boolean
  telling: Telling
}

function HistoryRow({ line, sealed, telling, account }: Row & { account?: string }): VNode {
  const sitting = useSitting()
  const { table, game } = sitting
  const { standing } = line
  return (
    <li data-standing={standing} data-sealed={sealed || undefined} data-heading={telling.heading}>
      {account && (
        <b class="change">
          {text.history.change(
            net(line, account) -
              (spillsOf((sealed && table.ledger) || table.journal, line).find(
                (each) => each.account === account,
              )?.spill ?? 0),
          )}
        </b>
      )}
      <div class="grow">
        <p class="says">
          {sealed && <Lock size={14} role="img" aria-label={text.history.sealed} />} {telling.says}{' '}
          <Dice faces={telling.dice} />
        </p>
        {telling.quote && <q class="quiet">{telling.quote}</q>}
        {standing !== 'counted' && <p class="quiet">{text.history.standing[standing]}</p>}
        {!sealed &&
          spillsOf(table.journal, line)
            .filter((spilled) => (account ? spilled.account === account : !telling.heading))
            .map(({ account: track, spill }) => (
              <p key={track} class="quiet">
                {text.history.spill(game.narrator()?.accountName(table, track) ?? '', spill)}
              </p>
            ))}
      </div>
      {telling.offer && (
        <button type="button" class="link" onClick={telling.offer.take}>
          {telling.offer.label}
        </button>
      )}
      {canUndo(sitting, line) && (
        <button
          type="button"
          class="link"
          aria-label={text.history.undoThis(telling.says)}
          onClick={() => undo(sitting, line)}
        >
          {text.history.undoButton}
        </button>
      )}
    </li>
  )
}

/** Everything that happened, or all that explains one account. */
export function History({ account }: { account?: string }): VNode {
  const sitting = useSitting()
  const { table, game } = sitting
  const wanted = useSignal(PAGE)
  const unreadable = table.journal.unreadable + (table.ledger?.unreadable ?? 0) + table.keeper.damaged

  const rows: Row[] = []
  for (const row of newestFirst(table.journal, table.ledger)) {
    if (account ? !touches(row.line, account) : row.sealed && repeats(row.line, table.journal)) continue
    const telling = tell(sitting, row.line)
    if ((account || !telling.minor) && rows.push({ ...row, telling }) > wanted.value) break
  }

  // A checkpoint leaves the early lines unread until someone looks that far back.
  const cutShort = rows.length <= wanted.value && Boolean(table.journal.partial || table.ledger?.partial)
  useEffect(() => {
    if (cutShort) table.books.readWhole()
  }, [cutShort, table])

  return (
    <Page>
      {!account && <StoryLinks current="history" />}
      <h1 class={account ? undefined : 'unseen'}>
        {account ? game.narrator()?.accountName(table, account) : shared.places.history}
      </h1>
      {account && table.ledger && <AccountTools account={account} />}
      {unreadable > 0 && <p class="problem">{text.history.unreadable(unreadable)}</p>}
      {rows.length === 0 && !cutShort && <p class="empty quiet">{text.history.empty}</p>}
      <ol class="list history">
        {rows.slice(0, wanted.value).map((row) => (
          <HistoryRow key={`${row.line.entry.id}${row.sealed}`} {...row} account={account} />
        ))}
      </ol>
      {rows.length > wanted.value && (
        <Button onClick={() => (wanted.value *= 3)}>{text.history.earlier}</Button>
      )}
    </Page>
  )
}
