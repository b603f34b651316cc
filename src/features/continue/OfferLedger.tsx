import { useSignal } from '@preact/signals'
import type { ComponentChildren, VNode } from 'preact'
import { useLayoutEffect, useMemo } from 'preact/hooks'
import { addGmDevice } from '#core/access/secondDevice.ts'
import { isRefusal } from '#core/journal/action.ts'
import type { Table } from '#core/table/table.ts'
import { isCurrentGm } from '#core/table/tableMeta.ts'
import { PicturesToSend } from '#features/pictures/transit.tsx'
import { networkOf } from '#net/network.ts'
import { type LedgerRequest, TicketOffer } from '#net/session/ledgerRequest.ts'
import { BackBar, Page } from '#play/Page.tsx'
import { tableHref } from '#play/paths.ts'
import { phoneOf } from '#play/phoneOf.ts'
import { Button } from '#ui/controls.tsx'
import { notify } from '#ui/Notice.tsx'
import { t } from './messages.ts'
import { ShowTicket } from './ShowTicket.tsx'

const Step = ({ says, children }: { says: string; children?: ComponentChildren }): VNode => (
  <Page look="continue">
    <div class="empty">
      <p role="status">{says}</p>
      {children}
    </div>
  </Page>
)

interface StepProps {
  table: Table
  request: LedgerRequest
  restart(): void
}

function Confirm({ table, request: { device, number }, restart }: StepProps): VNode {
  async function send(): Promise<void> {
    const outcome = await addGmDevice(table, device)
    // `notDue` leaves the screen to say what has changed.
    if (isRefusal(outcome) && outcome.refused !== 'notDue')
      notify({ says: t(`refusal-${outcome.refused}`), tone: 'refusal' })
  }
  function decline(): void {
    restart()
    notify({ says: t('continue-declined') })
  }
  return (
    <Step says={t('continue-question')}>
      <p class="code">{number}</p>
      <p class="quiet">{t('continue-means', { phone: phoneOf({ table }, device.id) })}</p>
      <Button look="primary" onClick={send}>
        {t('continue-yes')}
      </Button>
      <Button onClick={decline}>{t('continue-no')}</Button>
    </Step>
  )
}

function Sent({ table, request: { device }, restart }: StepProps): VNode {
  const hasArrived = (table.peers.value.get(device.id)?.stored ?? 0) >= table.written.value
  return (
    <Step says={t(hasArrived ? 'continue-done' : 'continue-onItsWay')}>
      <PicturesToSend table={table} />
      <a class="button primary" href={tableHref(table.id)}>
        {t('continue-back')}
      </a>
      {!hasArrived && <Button onClick={restart}>{t('continue-newCode')}</Button>}
    </Step>
  )
}

/** All that follows from one ticket. */
function Attempt({ table, restart }: Omit<StepProps, 'request'>): VNode {
  const offer = useMemo(() => new TicketOffer(table, networkOf(table).mesh), [table])
  useLayoutEffect(() => offer.open(), [offer])
  const [request, ...others] = offer.requests.value
  const member = request && table.members.value.get(request.device.id)

  if (request && isCurrentGm(member, table.meta.value))
    return <Sent table={table} request={request} restart={restart} />
  if (others.length > 0)
    return (
      <Step says={t('continue-several')}>
        <Button look="primary" onClick={restart}>
          {t('continue-newCode')}
        </Button>
      </Step>
    )
  if (
    member?.publicKey === request?.device.publicKey &&
    request &&
    table.peers.value.get(request.device.id)?.present
  )
    return <Confirm table={table} request={request} restart={restart} />
  return <ShowTicket table={table} ticket={offer.ticket} />
}

/** The laptop's side: a code to scan, a number to compare, and word that the ledger has arrived. */
export function OfferLedger({ table }: { table: Table }): VNode {
  const attempt = useSignal(0)
  const canOffer = table.ledger !== undefined && !table.membership.value.practice
  return (
    <>
      <BackBar to={tableHref(table.id)} title={t('keys-continue')} />
      {canOffer ? (
        <Attempt key={attempt.value} table={table} restart={() => attempt.value++} />
      ) : (
        <Step says={t('continue-needsLedger')} />
      )}
    </>
  )
}
