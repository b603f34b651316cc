import { useSignal } from '@preact/signals'
import type { VNode } from 'preact'
import { ActingDialog, useTable } from '#sdk'
import { newId } from '#sdk/rules.ts'
import { Amounts, Switch } from '#ui/forms.tsx'
import { t } from '../../messages.ts'
import { hurt, mend } from '../../rules/injuries.ts'
import { buildOf } from '../../rules/mouse.ts'

export function Harm({ who }: { who: string }): VNode {
  const { journal, finish, rule } = useTable()
  const { armour } = buildOf(journal, who)
  const armoured = useSignal(true)
  return (
    <ActingDialog who={who} title={t('harm-title')} help={rule('damage')}>
      <Amounts
        label={t('harm-heal')}
        most={6}
        sign="+"
        describe={(points) => t('harm-gain', { points })}
        onPick={(points) => finish(() => mend(journal, { who, points }))}
      />
      {armour > 0 && (
        <Switch on={armoured.value} onToggle={() => (armoured.value = !armoured.value)}>
          {t('harm-armoured', { level: armour })}
        </Switch>
      )}
      <Amounts
        label={t('harm-take')}
        most={18}
        look="danger"
        describe={(points) => t('harm-lose', { points })}
        onPick={(points) =>
          finish(() => hurt(journal, { of: newId(), who, points, armoured: armoured.value }))
        }
      />
    </ActingDialog>
  )
}
