import type { VNode } from 'preact'
import { useTable } from '#sdk'
import { Button } from '#ui/controls.tsx'
import { Due } from '#ui/Due.tsx'
import { t } from '../../messages.ts'
import { revivable } from '../../rules/casting.ts'
import { conditionOf } from '../../rules/condition.ts'
import { heroPointsOf } from '../../rules/mouse.ts'
import { bury, canBeWoken, wake } from '../../rules/recovery.ts'
import { lingering, troublesOf } from '../troubles.ts'

/** A mouse's condition, and what the player can do about it. `brief` shows only tags. */
export function ConditionCard({ who, brief }: { who: string; brief: boolean }): VNode {
  const { journal, play, rule, to } = useTable()
  const condition = conditionOf(journal, who)
  const { fate, minutesLeft } = condition
  const tags = (troubles: string[]): VNode => (
    <p class="chips troubles" role="status">
      {troubles.map((trouble) => (
        <span key={trouble} class="tag">
          {trouble}
        </span>
      ))}
    </p>
  )
  if (brief || fate === 'up') return tags(troublesOf(condition))
  if (fate === 'dead') {
    return (
      <Due title={t('condition-dead')} help={rule('revival')}>
        <p>{revivable(journal).includes(who) ? t('condition-revivable') : t('condition-beyond')}</p>
        <div class="row fill">
          <Button look="small" onClick={() => play(() => bury(journal, who))}>
            {t('condition-bury')}
          </Button>
          <a class="button small" href={to('roll')}>
            {t('newCharacter-another')}
          </a>
        </div>
      </Due>
    )
  }
  return (
    <Due title={t(`condition-${fate}`)} help={rule(fate === 'dying' ? 'dying' : 'passingOut')}>
      <p>
        {minutesLeft
          ? t(fate === 'dying' ? 'condition-diesIn' : 'condition-wakesIn', { minutes: minutesLeft })
          : t('condition-untilTreated')}
      </p>
      {condition.awake && <p>{t('condition-awake')}</p>}
      {tags(lingering(condition))}
      {canBeWoken(condition) && heroPointsOf(journal, who) > 0 && (
        <Button look="primary" onClick={() => play(() => wake(journal, who))}>
          {t('condition-wake')}
        </Button>
      )}
    </Due>
  )
}
