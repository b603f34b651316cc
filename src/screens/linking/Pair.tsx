import { useSignal } from '@preact/signals'
import { Check, Copy } from 'lucide-preact'
import type { VNode } from 'preact'
import { useEffect, useRef } from 'preact/hooks'
import { writeInvitation } from '../../table/invitation.ts'
import { meetingPointsOf, offeredByHost } from '../../table/meeting.ts'
import { hasRoomFor } from '../../table/membership.ts'
import { networkOf } from '../../table/network.ts'
import type { Table } from '../../table/table.ts'
import { Button } from '../../ui/controls.tsx'
import { Field } from '../../ui/forms.tsx'
import { notify } from '../../ui/Notice.tsx'
import { go, href } from '../../ui/route.ts'
import { BackBar, Page } from '../frame/Page.tsx'
import { tableHref } from '../paths.ts'
import { text as links } from '../text/links.ts'
import { ConnectionCheck } from './ConnectionCheck.tsx'
import { QrCode } from './QrCode.tsx'
import { Scanner } from './Scanner.tsx'
import { usePairing } from './usePairing.ts'

function Copyable({ label, code = '' }: { label: string; code?: string }): VNode {
  const copied = useSignal<string | undefined>(undefined)
  async function copy(): Promise<void> {
    await navigator.clipboard.writeText(code)
    copied.value = code
  }
  return (
    <div class="row card-text">
      <Field label={label} value={code} maxLength={4000} readOnly onInput={() => undefined} />
      <Button look="small" icon={code && copied.value === code ? Check : Copy} onClick={copy}>
        {links.pair.copy}
      </Button>
    </div>
  )
}

function AsText({ card, onCode }: { card?: string; onCode: (code: string) => void }): VNode {
  const pasted = useSignal('')
  function take(code: string): void {
    pasted.value = code
    if (code.trim()) onCode(code)
  }
  return (
    <>
      <Copyable label={links.pair.yourCodeAsText} code={card} />
      <Field label={links.pair.paste} value={pasted.value} maxLength={4000} onInput={take} />
    </>
  )
}

/** There is one only while this phone is at the meeting point to answer it. */
function invitationTo(table: Table): string | undefined {
  if (!networkOf(table).atMeetingPoint.value || !hasRoomFor(table)) return undefined
  const [meetingPoint] = meetingPointsOf(table)
  return writeInvitation(location.href, { table: table.id, secret: table.seat.value.secret, meetingPoint })
}

/** The same screen joins a table, lets someone in, and links two members again. */
export function Pair({ table }: { table?: Table }): VNode {
  const { pairing, camera, greeting, problem, accept } = usePairing(table, (linked) => {
    go(tableHref(linked.id), 'replace')
    notify({
      says: links.pair.linked,
      offer: table && { label: links.pair.another, take: () => go(tableHref(linked.id, 'link')) },
    })
  })
  const wantsText = useSignal(false)
  const wantsCard = useSignal(false)
  const stage = pairing.stage.value
  const card = 'card' in stage ? stage.card : undefined
  const blind = camera === 'refused' || camera === 'missing'
  const stuck = stage.at === 'unreachable' || stage.at === 'noNetwork'
  const unscanned = stage.at === 'preparing' || stage.at === 'showing' || stage.at === 'noNetwork'
  const invitation = table && unscanned && !wantsCard.value ? invitationTo(table) : undefined
  const sightHref = table ? tableHref(table.id, 'link', 'sight') : href('join', 'sight')

  // The invitation stays up for the next player, so an arrival is only mentioned.
  const phones = useRef(table?.peers.value.size)
  useEffect(() => {
    const now = table?.peers.peek().size
    if (invitation && Number(now) > Number(phones.current)) notify({ says: links.pair.linked })
    phones.current = now
  })

  function switchToText(): void {
    wantsText.value = true
    pairing.start()
  }

  function advice(): string {
    if (invitation) return links.pair.how.invitation
    if (stage.at !== 'showing') return links.pair.stages[stage.at]
    return links.pair.how[!table ? 'newcomer' : pairing.knocking ? 'returning' : 'member']
  }

  return (
    <>
      <BackBar
        to={table ? tableHref(table.id) : href('tables')}
        title={table ? links.pair.title : links.pair.join}
      />
      <Page look="pair">
        <p role="status" class={problem.value ? 'problem' : undefined} data-stage={stage.at}>
          {problem.value ?? advice()}
        </p>
        {stuck && !invitation && (
          <ConnectionCheck
            {...pairing.addresses}
            cameraRefused={camera === 'refused'}
            sightHref={sightHref}
            onRetry={() => pairing.renew()}
          />
        )}
        {(invitation || stage.at !== 'noNetwork') && <QrCode code={invitation ?? card} />}
        <Scanner camera={greeting ? 'asking' : camera} onCode={accept} />
        {invitation ? (
          <Copyable label={links.pair.invitation} code={invitation} />
        ) : (
          <>
            {blind && <p class="quiet">{links.pair.camera[camera]}</p>}
            {(blind || wantsText.value) && <AsText card={card} onCode={accept} />}
          </>
        )}
        <div class="row other-ways">
          {invitation ? (
            <Button
              look="plain small"
              onClick={() => {
                wantsCard.value = true
              }}
            >
              {links.pair.useCards}
            </Button>
          ) : (
            !blind &&
            !wantsText.value && (
              <Button look="plain small" onClick={switchToText}>
                {links.pair.useText}
              </Button>
            )
          )}
          <a class="button small plain" href={sightHref}>
            {links.pair.useSight}
          </a>
          {!table && offeredByHost('kept-tables') && (
            <a class="button small plain" href={href('join', 'back')}>
              {links.back.title}
            </a>
          )}
        </div>
      </Page>
    </>
  )
}
