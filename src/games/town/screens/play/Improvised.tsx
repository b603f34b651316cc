import { type Signal, useSignal } from '@preact/signals'
import type { ComponentChildren, VNode } from 'preact'
import { useLayoutEffect } from 'preact/hooks'
import { Prompted } from '../../../../screens/prompts/Prompted.tsx'
import { beasts } from '../../rules/creatures.ts'
import { keepDetail } from '../../rules/details.ts'
import { creatures, type ThingKind, things } from '../../rules/town.ts'
import { text } from '../../text/prompts.ts'
import { useGm } from '../gm/useGm.ts'

interface Props {
  /** The id that it will have, if it is made. */
  id: string
  kind: ThingKind | 'creature'
  name: Signal<string>
  children: ComponentChildren
}

/** The name field of something new. A player's ledger is empty, so only public names are avoided there. */
export function Improvised({ id, kind, name, children }: Props): VNode {
  const { table, gm } = useGm()
  const kept = useSignal('')
  const inUse = (): string[] =>
    [things(gm.town), creatures(gm.town), things(gm.ledger), beasts(gm)].flatMap((all) =>
      [...all.values()].map((each) => each.name),
    )
  // Whichever button made it, the dialog then closes. If nothing was made, the rule refuses.
  useLayoutEffect(
    () => () => {
      const note = kept.peek()
      if (note) table.act(() => keepDetail(gm, id, note))
    },
    [],
  )
  return (
    <Prompted
      look="rising"
      patterns={text[kind]}
      inUse={inUse}
      name={name.value}
      onName={(drawn) => (name.value = drawn)}
      kept={table.ledger && kept}
    >
      {children}
    </Prompted>
  )
}
