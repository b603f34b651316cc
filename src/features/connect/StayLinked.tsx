import { useLayoutEffect } from 'preact/hooks'
import { leftOut } from '#core/access/leftOut.ts'
import { isReadyOffline, noteReadyOffline } from '#core/table/tableMeta.ts'
import { t } from '#i18n/index.ts'
import { networkOf } from '#net/network.ts'
import type { TableContext } from '#play/game.ts'
import { tableHref } from '#play/paths.ts'
import { installation } from '#ui/installation.ts'
import { type Message, notice, notify } from '#ui/Notice.tsx'
import { dialog } from '#ui/openDialog.ts'
import { go } from '#ui/route.ts'
import { useWakeLock } from './wakeLock.ts'

/** Time for this phone to come back by itself. */
const REJOIN_MS = 5000

/** Starts the table's network, keeps the screen on, and says what to do when this phone cannot link by itself. */
export function StayLinked({ table }: TableContext): null {
  const network = networkOf(table)
  const { member } = table.membership.value
  // A scan cannot help if this phone was removed, and is not needed if a relay has its play.
  const isOut = leftOut(table) !== undefined
  const isCutOff = network.alone.value && !isOut && !network.meetingPoint.relaying.value
  const needsScan = isCutOff && network.rejoiner.needsScan.value
  const showCode = (): void => go(tableHref(table.id, 'link', 'again'))
  useWakeLock()

  useLayoutEffect(() => {
    const members = table.members.peek()
    const known = [...table.peers.peek().keys(), ...network.rejoinOffers.keys()].map((id) => members.get(id))
    if (!isCutOff || known.every((other) => other?.left || other?.removed)) return undefined
    const message: Message = { says: t('scan-nobody'), offer: { label: t('pair-again'), take: showCode } }
    // It waits for a dialog to close, and leaves time to tap an Undo that has just been offered.
    let before = notice.peek()
    const timer = setInterval(() => {
      const isFresh = notice.peek() !== before && notice.peek()?.offer
      before = notice.peek()
      if (dialog.peek() || isFresh) return
      clearInterval(timer)
      notify(message)
    }, REJOIN_MS)
    return () => {
      clearInterval(timer)
      if (notice.peek() === message) notify()
    }
  }, [isCutOff])

  useLayoutEffect(() => {
    if (!needsScan || dialog.peek() || document.activeElement?.matches('input, textarea')) return
    network.rejoiner.needsScan.value = false
    showCode()
  }, [needsScan])

  const { offline } = installation.value
  useLayoutEffect(() => {
    if (offline && !isOut && !isReadyOffline(table.texts, member)) noteReadyOffline(table.texts, member)
  }, [offline])

  return null
}
