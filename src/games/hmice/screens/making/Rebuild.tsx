import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { Dialog } from '../../../../ui/Dialog.tsx'
import { editionOf, rebuild } from '../../rules/making.ts'
import { allowanceOf, buildOf } from '../../rules/mouse.ts'
import { text } from '../../text/play.ts'
import { useTale } from '../useTale.ts'
import { draftOf } from './draft.ts'
import { useBuilder } from './useBuilder.tsx'

export function Rebuild({ who }: { who: string }): VNode {
  const { tale, finish, rule } = useTale()
  const [from] = useState(() => editionOf(tale, who))
  const [draft] = useState(() => draftOf(buildOf(tale, who)))
  const { head, body, foot } = useBuilder(draft, allowanceOf(tale, who), (build) =>
    finish(() => rebuild(tale, { who, build, from })),
  )
  return (
    <Dialog title={text.details.change} help={rule('skills')}>
      {head}
      {body}
      <div class="row fill">{foot}</div>
    </Dialog>
  )
}
