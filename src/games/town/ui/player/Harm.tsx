import type { VNode } from 'preact'
import { ActingDialog, useTable } from '#sdk'
import { Amounts } from '#ui/forms.tsx'
import { t } from '../../messages.ts'
import { TRACK_KINDS } from '../../rules/accounts.ts'
import { takeHarm } from '../../rules/character.ts'

export function Harm({ who }: { who: string }): VNode {
  const { journal, finish, rule } = useTable()
  return (
    <ActingDialog who={who} title={t('harm-title')} help={rule('corruption')}>
      {TRACK_KINDS.map((track) => (
        <Amounts
          key={track}
          label={t(`harm-of-${track}`)}
          most={12}
          describe={(points) => t('harm-take', { track, points })}
          onPick={(points) => finish(() => takeHarm(journal, { who, track, points }))}
        />
      ))}
    </ActingDialog>
  )
}
