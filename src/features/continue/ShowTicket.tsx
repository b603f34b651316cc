import { useSignal } from '@preact/signals'
import type { VNode } from 'preact'
import type { Table } from '#core/table/table.ts'
import { invitationTo } from '#features/connect/invitationTo.ts'
import {
  Advice,
  CodesAsText,
  ConnectionCheck,
  Sendable,
  TextButton,
} from '#features/connect/pairingParts.tsx'
import { QrCode } from '#features/connect/QrCode.tsx'
import { Scanner } from '#features/connect/Scanner.tsx'
import { usePairing } from '#features/connect/usePairing.ts'
import { linkTo } from '#net/pairing/pairingCode.ts'
import { withTicket } from '#net/pairing/ticket.ts'
import { Page } from '#play/Page.tsx'
import { tableHref } from '#play/paths.ts'
import { Button } from '#ui/controls.tsx'
import { t } from './messages.ts'

/** The code that the Invite screen would show, with the ticket after it. */
export function ShowTicket({ table, ticket }: { table: Table; ticket: string }): VNode {
  // The phone's request moves this screen on, once it has the table.
  const screen = usePairing({ table, inviting: true, onLinked: () => undefined })
  const { stage, code, camera, accept } = screen
  const wantsPairingCode = useSignal(false)
  // One scan is enough where there is no camera too, so the fields for text wait to be asked for.
  const wantsText = useSignal(false)
  function switchToText(): void {
    wantsText.value = true
    screen.switchToText()
  }
  const invitation = invitationTo(table, stage, wantsPairingCode.value)
  const link = invitation ?? (code && linkTo(new URL('.', location.href).href, code))
  const shown = link && withTicket(link, ticket)

  function advice(): string {
    if (invitation) return t('continue-scan')
    if (stage.at === 'preparing') return t('continue-preparing')
    return stage.at === 'showing' ? t('continue-scanOnWifi') : t(`pair-stages-${stage.at}`)
  }

  return (
    <Page look="pair invite continue">
      <Advice screen={screen}>{advice()}</Advice>
      {!invitation && <ConnectionCheck screen={screen} sightHref={tableHref(table.id, 'link', 'sight')} />}
      {(invitation || stage.at !== 'noNetwork') && <QrCode code={shown} />}
      <p class="quiet">{t('continue-private')}</p>
      {invitation && <Sendable label={t('continue-link')} text={shown} link />}
      {!invitation && (camera === 'asking' || camera instanceof MediaStream) && (
        <div class="row second-scan">
          <Scanner camera={camera} onCode={accept} />
          <p class="quiet grow">{t('continue-scanBack')}</p>
        </div>
      )}
      {!invitation && wantsText.value && <CodesAsText screen={{ ...screen, code: shown }} />}
      <div class="row other-ways">
        {invitation ? (
          <Button look="plain small" onClick={() => (wantsPairingCode.value = true)}>
            {t('pair-usePairingCodes')}
          </Button>
        ) : (
          <TextButton screen={{ ...screen, asText: wantsText.value, switchToText }} />
        )}
      </div>
    </Page>
  )
}
