import { type Signal, useSignal } from '@preact/signals'
import type { ComponentChildren, VNode } from 'preact'
import { useLayoutEffect } from 'preact/hooks'
import { Prompted, useGm } from '#sdk'
import { t } from '../messages.ts'
import { namesInUse, noteDetail } from '../rules/improvising.ts'
import { THING_KINDS, type ThingKind } from '../rules/things.ts'

interface Props {
  /** The id that it will have, if it is made. */
  id: string
  /** If undefined, a name of any kind is drawn. */
  kind: ThingKind | 'creature' | undefined
  name: Signal<string>
  children: ComponentChildren
}

const patternsFor = (kind: Props['kind']): { name: string | string[]; detail: string } =>
  kind
    ? { name: t(`suggest-${kind}-name`), detail: t(`suggest-${kind}-detail`) }
    : { name: THING_KINDS.map((each) => t(`suggest-${each}-name`)), detail: '' }

/** The name field of something new, with a button that draws a name and a detail for it. */
export function Improvised({ id, kind, name, children }: Props): VNode {
  const { table, gm } = useGm()
  const kept = useSignal('')
  // The detail is saved as the dialog closes, whichever button closed it. If nothing was made, the rule
  // refuses.
  useLayoutEffect(
    () => () => {
      const note = kept.peek()
      if (note) table.act(() => noteDetail(gm, id, note))
    },
    [],
  )
  return (
    <Prompted
      look="rising"
      patterns={patternsFor(kind)}
      inUse={() => namesInUse(gm)}
      name={name.value}
      onName={(drawn) => (name.value = drawn)}
      kept={kind && table.ledger && kept}
    >
      {children}
    </Prompted>
  )
}
