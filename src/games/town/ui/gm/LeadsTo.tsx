import type { VNode } from 'preact'
import { useGm } from '#sdk'
import type { Clue } from '#sdk/rules.ts'
import { Choice } from '#ui/controls.tsx'
import { t } from '../../content/gm/messages.ts'
import { pointClue, truths } from '../../rules/depth.ts'
import './prepared.css'

const NONE = 0

/** Which truth a clue points at. A GM with no truths is not asked. */
export function LeadsTo({ clue }: { clue: Clue }): VNode | null {
  const { gm, play } = useGm()
  const levels = truths(gm.ledger).map(({ level }) => level)
  if (levels.length === 0) return null
  return (
    <div class="row leads-to">
      <span class="quiet">{t('truth-leadsTo')}</span>
      <Choice
        label={t('truth-leadsTo')}
        options={[NONE, ...levels]}
        chosen={clue.leadsTo ?? NONE}
        name={(level) => (level === NONE ? t('truth-none') : String(level))}
        onChoose={(level) => play(() => pointClue(clue.id, level))}
      />
    </div>
  )
}
