import { signal } from '@preact/signals'
import type { VNode } from 'preact'
import { useEffect } from 'preact/hooks'
import { Dice } from '../../ui/Die.tsx'
import type { Telling } from '../game.ts'

const ROLL_SHOWN_MS = 15_000

export const lastRoll = signal<Pick<Telling, 'says' | 'dice'> | undefined>(undefined)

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
