import { useSignal } from '@preact/signals'
import { useLayoutEffect, useMemo } from 'preact/hooks'
import { isRefusal } from '#core/journal/action.ts'
import type { Table } from '#core/table/table.ts'
import { t } from '#i18n/index.ts'
import { isInvitation } from '#net/meeting/invitation.ts'
import { addConnection, networkOf } from '#net/network.ts'
import { onWake } from '#net/onWake.ts'
import { hasWebRtc } from '#net/pairing/connection.ts'
import { Pairing, type Stage } from '#net/pairing/pairing.ts'
import { ticketIn } from '#net/pairing/ticket.ts'
import { go } from '#ui/route.ts'
import { acceptInvitation, arrivalHref } from './Invited.tsx'
import { type Camera, useCamera } from './Scanner.tsx'

interface Options {
  table?: Table
  /** The code lets in whoever scans it, and is replaced after each. */
  inviting?: boolean
  /** A code that the phone's own camera has read, so that this screen needs no camera. */
  scanned?: string
  onLinked(table: Table): void
}

export interface PairingScreen {
  pairing: Pairing
  stage: Stage
  code: string | undefined
  /** What the viewfinder shows. It is dark while a link is being made, when there is nothing more to scan. */
  camera: Camera
  /** Codes are being swapped as text, by choice or for want of a camera. */
  asText: boolean
  problem: string | undefined
  switchToText(): void
  /** For a link that was made with no word to the pairing. */
  arrive(table: Table): void
  accept(code: string): Promise<void>
}

/** Runs a pairing, and the camera that feeds it, for as long as the screen is up. */
export function usePairing({ table, inviting, scanned, onLinked }: Options): PairingScreen {
  const camera = useCamera(!scanned).value
  const linking = useSignal(false)
  const wantsText = useSignal(false)
  const problem = useSignal<string | undefined>(undefined)
  /** The camera sees a code many times a second. One that has opened a link is not tried again. */
  const seen = useMemo(() => ({ last: '', used: '', ticket: undefined as string | undefined }), [])
  const network = table && networkOf(table)
  const asText = wantsText.value || camera === 'refused' || camera === 'missing'

  function arrive(linked: Table): void {
    if (seen.ticket) go(arrivalHref(linked, seen.ticket), 'replace')
    else onLinked(linked)
  }

  const pairing = useMemo(() => {
    const started: Pairing = new Pairing({
      table: table?.id,
      inviting,
      async onOpen(connection, theirTableTag) {
        seen.used = seen.last
        linking.value = true
        // The next person's code is made while this one is let in.
        if (inviting) started.restart()
        const linked = await addConnection(connection, theirTableTag, table)
        problem.value = isRefusal(linked) ? t(`refusal-${linked.refused}`) : undefined
        linking.value = !isRefusal(linked) && !inviting
        if (!isRefusal(linked)) arrive(linked)
        else if (!inviting) started.restart()
      },
      rejoinAnswers: inviting ? undefined : network && (() => network.rejoiner.showAnswers()),
      async onRejoinAnswer(answer) {
        await network?.peerManager.acceptRejoinAnswer(answer)
        // That made the link, so the code on screen need not be scanned back.
        if (!table || !inviting) return
        seen.used = seen.last
        started.restart()
        arrive(table)
      },
    })
    return started
  }, [])

  async function accept(code: string): Promise<void> {
    if (code === seen.used) return
    seen.last = code
    seen.ticket = ticketIn(code)
    if (isInvitation(code)) seen.used = code
    else if (!hasWebRtc()) return
    const refusal = await (isInvitation(code) ? acceptInvitation(code, table) : pairing.accept(code))
    if (refusal) seen.ticket = undefined
    problem.value = refusal && t(`refusal-${refusal.refused}`)
  }

  useLayoutEffect(() => {
    if (scanned) accept(scanned)
    return () => {
      pairing.close()
      if (!inviting) network?.rejoiner.hideAnswers()
    }
  }, [])
  const isReady = camera !== 'asking' || asText
  useLayoutEffect(() => {
    if (isReady && hasWebRtc()) pairing.start()
  }, [isReady])
  useLayoutEffect(() => {
    const leaving = new AbortController()
    // A sleep may have killed the code's sockets. One that was sent as text is kept, as sending it hides the page.
    if (!asText) onWake(() => pairing.stage.peek().at === 'showing' && pairing.restart(), leaving.signal)
    return () => leaving.abort()
  }, [asText])

  const stage: Stage = hasWebRtc() ? pairing.stage.value : { at: 'noNetwork' }
  return {
    pairing,
    stage,
    code: 'code' in stage ? stage.code : undefined,
    camera: (linking.value || stage.at === 'signalling') && camera instanceof MediaStream ? 'asking' : camera,
    asText,
    problem: problem.value,
    switchToText() {
      wantsText.value = true
    },
    arrive,
    accept,
  }
}
