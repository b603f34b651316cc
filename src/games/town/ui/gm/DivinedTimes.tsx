import { useSignal } from '@preact/signals'
import { X } from 'lucide-preact'
import type { VNode } from 'preact'
import { Question, useGm } from '#sdk'
import { dayOf } from '#sdk/rules.ts'
import { Button } from '#ui/controls.tsx'
import { Stepper } from '#ui/Stepper.tsx'
import { t } from '../../content/gm/messages.ts'
import { divine, divinedDays, MOST_DAYS_AHEAD } from '../../rules/divining.ts'
import { waveOff } from '../../rules/gmDues.ts'

/** The days that the GM has marked, folded away behind the next of them. */
export function DivinedTimes(): VNode {
  const { gm, journal, play } = useGm()
  const [today, days] = [dayOf(journal), divinedDays(gm)]
  const ahead = useSignal(1)
  const chosen = today + ahead.value
  return (
    <details>
      <summary>{days[0] ? t('divined-next', { day: days[0] }) : t('divined-title')}</summary>
      <div class="stack">
        <p class="quiet">{t('divined-explain')}</p>
        {days.map((day) => (
          <div key={day} class="row">
            <span class="grow">{t('divined-day', { day, ahead: day - today })}</span>
            <Button
              look="plain small"
              icon={X}
              label={t('divined-unmark', { day })}
              onClick={() => play(() => divine(gm, { day, on: false }))}
            />
          </div>
        ))}
        <Stepper
          label={t('divined-ahead')}
          value={ahead.value}
          least={0}
          most={MOST_DAYS_AHEAD}
          onChange={(n) => (ahead.value = n)}
        />
        <Button
          look="small"
          disabled={days.includes(chosen)}
          onClick={() => play(() => divine(gm, { day: chosen, on: true }))}
        >
          {t('divined-mark', { day: chosen })}
        </Button>
      </div>
    </details>
  )
}

/** The GM's card on the day itself. `seen` is the key that dismisses it. */
export function DivinedDue({ seen }: { seen: string }): VNode {
  const { journal, play } = useGm()
  return (
    <Question
      title={t('divined-due', { day: dayOf(journal) })}
      why={t('divined-dueWhy')}
      answers={[[t('divined-seen'), () => play(() => waveOff(seen))]]}
    />
  )
}
