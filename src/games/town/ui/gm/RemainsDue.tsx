import type { VNode } from 'preact'
import { Question, useGm } from '#sdk'
import { t } from '../../content/gm/messages.ts'
import type { ThreatDraft } from '../../rules/drafts.ts'
import { waveOff } from '../../rules/gmDues.ts'
import { showRemains } from '../../rules/remains.ts'

/** The GM's card, with the name that would go public. `later` is the key that puts it off. */
export function RemainsDue({ draft, later }: { draft: ThreatDraft; later: string }): VNode {
  const { gm, play } = useGm()
  return (
    <Question
      title={t('remains-due', { name: draft.remains })}
      why={t('remains-dueWhy', { name: draft.remains, of: draft.name })}
      answers={[
        [t('prepared-later'), () => play(() => waveOff(later))],
        [t('remains-show'), () => play(() => showRemains(gm, draft))],
      ]}
    />
  )
}
