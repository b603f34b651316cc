import { signal } from '@preact/signals'
import type { VNode } from 'preact'
import { useEffect, useLayoutEffect } from 'preact/hooks'
import { counts, type Line } from '../journal/line.ts'
import { Dice } from '../ui/Die.tsx'
import { notice, notifyBriefly } from '../ui/Notice.tsx'
import { type Sitting, type Telling, useSitting } from './game.ts'
import { tell } from './telling.ts'

const ROLL_SHOWN_MS = 15_000
const SHEET_FIRST_MS = 40

const told = new WeakSet<Line>()
export const lastRoll = signal<Pick<Telling, 'says' | 'dice'> | undefined>(undefined)

function announce(sitting: Sitting, line: Line): void {
  const { table } = sitting
  if (told.has(line) || line.entry.by === table.me.peek() || !counts(line)) return
  const telling = tell(sitting, line)
  const shown = notice.peek()
  if (telling.news) notifyBriefly({ says: telling.news, tone: 'news', offer: telling.offer })
  // At a practice table it may yet be news to another seat, and nobody else is rolling.
  if (table.seat.peek().practice && !telling.news) return
  if (telling.dice?.length) lastRoll.value = telling.news ? undefined : telling
  // What comes of a roll can arrive before the roll has been read.
  else if (telling.news && shown?.dice?.length && shown.tone !== 'sealed') lastRoll.value = shown
  told.add(line)
}

/** Says when someone else's action has landed on this phone's player, just after the sheet has shown it. */
export function News(): null {
  const sitting = useSitting()
  useLayoutEffect(() => {
    const { recent } = sitting.table.books
    let timer: ReturnType<typeof setTimeout> | undefined
    async function catchUp(): Promise<void> {
      timer = undefined
      await sitting.game.ready()
      for (const line of recent.peek()) announce(sitting, line)
    }
    const stop = recent.subscribe((lines) => {
      if (lines.length) timer ??= setTimeout(catchUp, SHEET_FIRST_MS)
    })
    return () => {
      stop()
      clearTimeout(timer)
      lastRoll.value = undefined
    }
  }, [sitting])
  return null
}

/** Dice are rolled in the open. Someone else's roll has its own line, so it never hides this phone's Undo. */
export function LastRoll(): VNode {
  const roll = lastRoll.value
  useEffect(() => {
    const timer = setTimeout(() => {
      lastRoll.value = undefined
    }, ROLL_SHOWN_MS)
    return () => clearTimeout(timer)
  }, [roll])
  return (
    <p class="ticker">
      <Dice faces={roll?.dice} /> {roll?.says}
    </p>
  )
}
