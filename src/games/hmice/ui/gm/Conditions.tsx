import type { VNode } from 'preact'
import { useGm } from '#sdk'
import { characters, newId } from '#sdk/rules.ts'
import { Button, Section } from '#ui/controls.tsx'
import { Dialog } from '#ui/Dialog.tsx'
import { t } from '../../messages.ts'
import { conditionOf } from '../../rules/condition.ts'
import { canRecover, capture, recover } from '../../rules/recovery.ts'
import { setPoisoned } from '../../rules/venom.ts'
import { Chip } from '../Chip.tsx'
import { namesAt } from '../names.ts'

/** It stays open, because the whole party may be taken at once. */
export function Conditions(): VNode {
  const { table, journal, play, rule } = useGm()
  return (
    <Dialog title={t('gm-conditions-title')} help={rule('venom')}>
      {[...characters(journal).keys()].map((who) => {
        const condition = conditionOf(journal, who)
        const { venom, captured } = condition
        return (
          <Section key={who} title={namesAt(table).character(who)}>
            <div class="chips">
              <Chip
                on={venom !== undefined}
                onToggle={() => play(() => setPoisoned(journal, { of: newId(), who, on: !venom }))}
              >
                {t('gm-conditions-poisoned')}
              </Chip>
              <Chip on={captured} onToggle={() => play(() => capture(journal, { who, on: !captured }))}>
                {t('gm-conditions-captured')}
              </Chip>
              {canRecover(condition) && (
                <Button look="small accented" onClick={() => play(() => recover(journal, who))}>
                  {t('gm-conditions-recover')}
                </Button>
              )}
            </div>
          </Section>
        )
      })}
    </Dialog>
  )
}
