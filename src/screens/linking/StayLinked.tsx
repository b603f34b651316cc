import { useLayoutEffect } from 'preact/hooks'
import { QUIET_MS } from '../../sync/link.ts'
import { isDisplay } from '../../table/charter.ts'
import { meetingPointsOf } from '../../table/meeting.ts'
import { networkOf } from '../../table/network.ts'
import { type Message, notice, notify } from '../../ui/Notice.tsx'
import { dialog } from '../../ui/openDialog.ts'
import { go } from '../../ui/route.ts'
import type { Sitting } from '../game.ts'
import { memberName } from '../names.ts'
import { tableHref } from '../paths.ts'
import { text as display } from '../text/display.ts'
import { text } from '../text/links.ts'
import { useWakeLock } from './wakeLock.ts'

/** Keeps the table's links up and the screen on, and speaks up when only a scan will do. */
export function StayLinked(sitting: Sitting): null {
  const { table } = sitting
  const network = networkOf(table)
  const lost = network.switchboard.lost.value.at(-1)
  const alone = network.alone.value
  useWakeLock()

  /** Returns the way to take it back. It never displaces a dialog or an offer to undo. */
  function ask(says: string, label: string, delay: number): () => void {
    const message: Message = { says, offer: { label, take: () => go(tableHref(table.id, 'link')) } }
    const timer = setTimeout(() => dialog.peek() || notice.peek()?.offer || notify(message), delay)
    return () => {
      clearTimeout(timer)
      if (notice.peek() === message) notify()
    }
  }

  useLayoutEffect(() => {
    if (!lost || network.atMeetingPoint.peek()) return undefined
    const says = isDisplay(table.words, lost) ? display.lost : text.scan.theirs(memberName(sitting, lost))
    return ask(says, text.scan.scanIt, 0)
  }, [lost])

  useLayoutEffect(() => {
    if (table.peers.peek().size > 0 || network.doors.theirs().length === 0) return undefined
    return ask(text.scan.thisPhone, text.scan.showCode, meetingPointsOf(table).length ? 2 * QUIET_MS : 0)
  }, [alone])

  return null
}
