import { useSignal } from '@preact/signals'
import type { VNode } from 'preact'
import { useGm } from '#sdk'
import { present } from '#sdk/rules.ts'
import { AmountRow } from '#ui/AmountRow.tsx'
import { Choice } from '#ui/controls.tsx'
import { Dialog } from '#ui/Dialog.tsx'
import { t } from '../../messages.ts'
import { POOLS, type Pool } from '../../rules/accounts.ts'
import { grant } from '../../rules/building.ts'
import { living } from '../../rules/condition.ts'
import { namesAt } from '../names.ts'

export function Grant(): VNode {
  const { table, journal, finish, rule } = useGm()
  const chosen = useSignal<Pool>('hero')
  const pool = chosen.value
  const here = present(journal).filter((who) => living(journal).includes(who))
  const rows = [
    ...here.map((who) => ({ name: namesAt(table).character(who), to: [who] })),
    { name: t('gm-everyone'), to: here },
  ]
  return (
    <Dialog title={t('gm-grant-title')} help={rule(pool === 'hero' ? 'fatigue' : 'skills')}>
      <Choice
        label={t('gm-grant-what')}
        options={POOLS}
        chosen={pool}
        name={(each) => t(`gm-grant-pools-${each}`)}
        onChoose={(each) => (chosen.value = each)}
      />
      {rows.map(({ name, to }) => (
        <AmountRow
          key={name + to.join()}
          name={name}
          describe={(points) => t('gm-grant-to', { points: t(`points-${pool}`, { points }), name })}
          onPick={(points) => finish(() => grant(journal, { to, pool, points }))}
        />
      ))}
    </Dialog>
  )
}
