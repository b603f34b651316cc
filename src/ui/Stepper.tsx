import type { VNode } from 'preact'
import { t } from '#i18n/index.ts'
import { Button } from './controls.tsx'

export function Stepper({
  label,
  value,
  least,
  most,
  onChange,
}: {
  label: string
  value: number
  least: number
  most: number
  onChange: (value: number) => void
}): VNode {
  return (
    <fieldset class="row stepper" aria-label={label}>
      <span class="grow">{label}</span>
      <Button
        label={t('ui-less', { what: label })}
        disabled={value <= least}
        onClick={() => onChange(value - 1)}
      >
        −
      </Button>
      <output>{value}</output>
      <Button
        label={t('ui-more', { what: label })}
        disabled={value >= most}
        onClick={() => onChange(value + 1)}
      >
        +
      </Button>
    </fieldset>
  )
}
