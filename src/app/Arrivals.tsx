import type { ComponentType, VNode } from 'preact'
import { shownHandouts } from '#core/rules/story/handouts.ts'
import { envelopesAt } from '#core/whispers/envelopes.ts'
import { useRead } from '#play/hooks.ts'
import { lazy } from '#ui/Await.tsx'

/** It draws nothing until this phone is sent something, so nobody can see that it has loaded. */
function onceAnythingIsSent(load: () => Promise<ComponentType>): () => VNode | null {
  const Part = lazy(load)
  return function Arrivals(): VNode | null {
    const sent = useRead(
      (journal, table) => envelopesAt(table).all.value.length + shownHandouts(journal).length > 0,
    )
    return sent ? <Part /> : null
  }
}

export const WhisperMark = onceAnythingIsSent(
  async () => (await import('#features/story/whispers/WhisperMark.tsx')).WhisperMark,
)

export const ArrivingHandout = onceAnythingIsSent(
  async () => (await import('#features/story/handouts/ArrivingHandout.tsx')).ArrivingHandout,
)
