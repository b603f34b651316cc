import { useSignal } from '@preact/signals'
import type { VNode } from 'preact'
import { useLayoutEffect } from 'preact/hooks'
import { leftOut } from '#core/access/leftOut.ts'
import type { Table } from '#core/table/table.ts'
import { networkOf } from '#net/network.ts'
import { askForLedger, isOnScreen, issuerOf, numberFor } from '#net/session/ledgerRequest.ts'
import { BackBar, Page } from '#play/Page.tsx'
import { tableHref } from '#play/paths.ts'
import { go } from '#ui/route.ts'
import { t } from './messages.ts'

/** The phone's side. It shows its number until the ledger has come, and then goes to the GM's home. */
export function AskForLedger({ table, ticket }: { table: Table; ticket: string }): VNode {
  const { mesh } = networkOf(table)
  const issuer = issuerOf(table, ticket)
  const { display, lock } = table.membership.value
  const onScreen = useSignal(isOnScreen(mesh, ticket))
  const isLinked = issuer !== undefined && table.peers.value.get(issuer.id)?.present
  const isDone = table.isGm.value && (table.ledger !== undefined || lock !== undefined)
  const whyOut = leftOut(table)

  useLayoutEffect(() => {
    const leaving = new AbortController()
    const look = (): void => {
      onScreen.value = isOnScreen(mesh, ticket)
    }
    mesh.awareness.on('update', look)
    if (issuer && !display) askForLedger(table, mesh, { ticket, issuer }, leaving.signal)
    return () => {
      mesh.awareness.off('update', look)
      // A phone that was the GM's already leaves at once. Its request stays, so that the other screen says so.
      if (!table.isGm.peek()) leaving.abort()
    }
  }, [issuer?.id])

  useLayoutEffect(() => {
    if (isDone) go(tableHref(table.id), 'replace')
  }, [isDone])

  function problem(): string | undefined {
    if (whyOut) return `${t(`leftOut-${whyOut}-title`)}. ${t(`leftOut-${whyOut}-means`)}`
    if (display) return t('refusal-isDisplay')
    if (!isLinked) return t('continue-looking')
    return onScreen.value ? undefined : t('continue-expired')
  }

  const says = problem()
  return (
    <>
      <BackBar to={tableHref(table.id)} title={t('keys-continue')} />
      <Page look="continue">
        <div class="empty">
          <p role="status">{says ?? t('continue-compare')}</p>
          {says === undefined && <p class="code">{numberFor(table, ticket)}</p>}
          {says !== undefined && !display && (
            <a class="button" href={tableHref(table.id, 'link', 'again')}>
              {t('continue-scanAgain')}
            </a>
          )}
        </div>
      </Page>
    </>
  )
}
