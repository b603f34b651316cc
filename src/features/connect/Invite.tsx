import { useSignal } from '@preact/signals'
import type { VNode } from 'preact'
import type { Table } from '#core/table/table.ts'
import { isReadyOffline } from '#core/table/tableMeta.ts'
import { t } from '#i18n/index.ts'
import { language } from '#i18n/language.ts'
import { linkTo } from '#net/pairing/pairingCode.ts'
import { deliveries } from '#play/delivery.ts'
import { BackBar, Page } from '#play/Page.tsx'
import { tableHref } from '#play/paths.ts'
import { phoneOf } from '#play/phoneOf.ts'
import { Button, Section } from '#ui/controls.tsx'
import { notify } from '#ui/Notice.tsx'
import { invitationTo } from './invitationTo.ts'
import { Lamp } from './LinkMark.tsx'
import { Advice, CodesAsText, ConnectionCheck, Sendable, TextButton } from './pairingParts.tsx'
import { QrCode } from './QrCode.tsx'
import { Scanner } from './Scanner.tsx'
import { usePairing } from './usePairing.ts'

function WhoIsIn({ table }: { table: Table }): VNode {
  const others = deliveries(table)
    .map((other) => ({ ...other, name: phoneOf({ table }, other.member) }))
    .sort((a, b) => a.name.localeCompare(b.name, language.value))
  return (
    <Section title={t('invite-whoIsIn')}>
      {others.length === 0 && <p class="quiet">{t('invite-nobody')}</p>}
      <ul class="list">
        {others.map((other) => (
          <li key={other.member}>
            <Lamp {...other} />
            <span class="grow">
              <span class="name">{other.name}</span>
              <span class="quiet">
                {t(other.link === 'linked' ? 'invite-here' : 'invite-away')}{' '}
                {t(isReadyOffline(table.texts, other.member) ? 'invite-ready' : 'invite-notReady')}
              </span>
            </span>
          </li>
        ))}
      </ul>
    </Section>
  )
}

const NextSteps = (): VNode => (
  <Section title={t('invite-nextStep')}>
    <dl class="next-steps">
      {(['iphone', 'android', 'computer'] as const).map((kind) => (
        <div key={kind}>
          <dt>{t(`invite-kinds-${kind}`)}</dt>
          <dd>{t(`invite-steps-${kind}`)}</dd>
        </div>
      ))}
    </dl>
  </Section>
)

/** One code, which stays up for everyone in turn: an invitation if there is a meeting point, or else a pairing code. */
export function Invite({ table }: { table: Table }): VNode {
  const screen = usePairing({ table, inviting: true, onLinked: () => notify({ says: t('pair-linked') }) })
  const { stage, code, camera, accept } = screen
  const wantsPairingCode = useSignal(false)
  const invitation = invitationTo(table, stage, wantsPairingCode.value)
  const app = new URL('.', location.href).href
  const sightHref = tableHref(table.id, 'link', 'sight')
  const present = deliveries(table).filter(({ link }) => link === 'linked').length

  return (
    <>
      <BackBar to={tableHref(table.id)} title={t('places-link')} />
      <Page look="pair invite">
        <Advice screen={screen}>
          {invitation
            ? t('pair-how-invitation')
            : stage.at === 'showing'
              ? t('pair-how-member')
              : t(`pair-stages-${stage.at}`)}
        </Advice>
        {!invitation && <ConnectionCheck screen={screen} sightHref={sightHref} />}
        {(invitation || stage.at !== 'noNetwork') && (
          <QrCode code={invitation ?? (code && linkTo(app, code))} />
        )}
        <p class="arrivals" role="status">
          {t('invite-linked', { count: present })}
        </p>
        {invitation && <Sendable label={t('pair-invitation')} text={invitation} link />}
        {(camera === 'asking' || camera instanceof MediaStream) && (
          <div class="row second-scan">
            <Scanner camera={camera} onCode={accept} />
            <p class="quiet grow">{t('invite-scanBack')}</p>
          </div>
        )}
        {!invitation && <CodesAsText screen={screen} />}
        {!invitation && <Sendable label={t('invite-app')} text={app} link />}
        <WhoIsIn table={table} />
        <NextSteps />
        <div class="row other-ways">
          {invitation ? (
            <Button
              look="plain small"
              onClick={() => {
                wantsPairingCode.value = true
              }}
            >
              {t('pair-usePairingCodes')}
            </Button>
          ) : (
            <TextButton screen={screen} />
          )}
          <a class="button small plain" href={sightHref}>
            {t('pair-useSight')}
          </a>
        </div>
      </Page>
    </>
  )
}
