import { t } from '../messages.ts'
import type { Condition } from '../rules/condition.ts'

export const lingering = ({ venom, venomFailures, captured }: Condition): string[] => [
  ...(venom ? [t('condition-poisoned', { failures: venomFailures })] : []),
  ...(captured ? [t('condition-captured')] : []),
]

/** A short label for each thing that is wrong with a mouse. */
export function troublesOf(condition: Condition): string[] {
  const { fate, minutesLeft } = condition
  if (fate === 'dead') return [t('condition-dead')]
  const down =
    fate === 'up'
      ? []
      : [
          minutesLeft
            ? t('condition-clock', { fate: t(`condition-${fate}`), minutes: minutesLeft })
            : t(`condition-${fate}`),
        ]
  return [...down, ...lingering(condition)]
}
