import { signal } from '@preact/signals'
import type { VNode } from 'preact'
import { Dice } from '../../ui/Die.tsx'
import type { Telling } from '../game.ts'

export const lastRoll = signal<Pick<Telling, 'says' | 'dice'> | undefined>(undefined)

/** Dice are rolled in the open. Someone else's roll has its own line, so it never hides this phone's Undo. */
export const LastRoll = (): VNode => (
  <p class="ticker">
    <Dice faces={lastRoll.value?.dice} /> {lastRoll.value?.says}
  </p>
)
