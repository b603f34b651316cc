import { useSignal } from '@preact/signals'
import type { VNode } from 'preact'
import { useRead } from '../../../screens/play/hand.ts'
import { Button } from '../../../ui/controls.tsx'
import { afflictionsOf } from '../rules/corruption.ts'
import { text } from '../text/afflictions.ts'

const SHOWN = 3

/** The latest few, with the rest a tap away. */
export function Afflictions({ who }: { who: string }): VNode {
  const all = useRead((town) => afflictionsOf(town, who))
  const most = useSignal(SHOWN)
  return (
    <>
      {all.slice(-most.value).map((each) => (
        <p key={each.id}>
          <b class="flags">{text.afflictions[each.affliction]}</b> {text.afflictionIn(each)}
        </p>
      ))}
      {all.length > most.value && (
        <Button look="plain" onClick={() => (most.value = all.length)}>
          {text.earlierAfflictions(all.length - most.value)}
        </Button>
      )}
    </>
  )
}
