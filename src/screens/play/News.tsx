import { useLayoutEffect } from 'preact/hooks'
import { useSitting } from '../game.ts'
import { lastRoll } from './LastRoll.tsx'
import { reporting } from './perform.ts'

const SHEET_FIRST_MS = 40

/** Says when someone else's action has landed on this phone's player, just after the sheet has shown it. */
export function News(): null {
  const sitting = useSitting()
  useLayoutEffect(() => {
    const { recent } = sitting.table.books
    let timer: ReturnType<typeof setTimeout> | undefined
    async function catchUp(): Promise<void> {
      timer = undefined
      const { announce } = await reporting(sitting)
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
