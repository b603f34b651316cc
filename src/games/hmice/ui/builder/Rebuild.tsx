import { equalityDeep } from 'lib0/function'
import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { useTable } from '#sdk'
import { Dialog } from '#ui/Dialog.tsx'
import { Discard } from '#ui/forms.tsx'
import { t } from '../../messages.ts'
import { rebuild, revisionOf } from '../../rules/building.ts'
import { allowanceOf, buildOf } from '../../rules/mouse.ts'
import { useMouseDraft } from './draft.ts'
import { useBuilder } from './useBuilder.tsx'

export function Rebuild({ who }: { who: string }): VNode {
  const { journal, finish, rule } = useTable()
  const [from] = useState(() => revisionOf(journal, who))
  const draft = useMouseDraft(`rebuild/${who}/${from}`, buildOf(journal, who))
  const { head, body, foot } = useBuilder(
    draft,
    allowanceOf(journal, who),
    (build) => finish(() => rebuild(journal, { who, build, from }), draft.clear),
    buildOf(journal, who),
  )
  return (
    <Dialog title={t('details-change')} help={rule('skills')}>
      {head}
      {body}
      <div class="row fill">{foot}</div>
      {!equalityDeep(draft.build.value, buildOf(journal, who)) && (
        <Discard drafts={[draft.build, draft.unadded]} />
      )}
    </Dialog>
  )
}
