import type { VNode } from 'preact'
import { useGm } from '#sdk'
import { Button } from '#ui/controls.tsx'
import { Due } from '#ui/Due.tsx'
import { t } from '../../content/gm/messages.ts'
import { type Truth, tellTruth } from '../../rules/depth.ts'
import { waveOff } from '../../rules/gmDues.ts'

/** The GM's card, with the exact words. `later` is the key that puts it off. */
export function TruthDue({ truth, later }: { truth: Truth; later: string }): VNode {
  const { journal, play, rule } = useGm()
  return (
    <Due title={t('truth-due', { level: truth.level })} help={rule('levels')} weighty>
      <p class="prose">{truth.text}</p>
      <div class="row fill">
        <Button look="small" onClick={() => play(() => waveOff(later))}>
          {t('prepared-later')}
        </Button>
        <Button look="small primary" onClick={() => play(() => tellTruth(journal, truth))}>
          {t('truth-tell')}
        </Button>
      </div>
    </Due>
  )
}
