import type { VNode } from 'preact'
import { Button } from './controls.tsx'
import { text } from './text/index.ts'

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
      <Button label={text.less(label)} disabled={value <= least} onClick={() => onChange(value - 1)}>
        −
      </Button>
      <output>{value}</output>
      <Button label={text.more(label)} disabled={value >= most} onClick={() => onChange(value + 1)}>
        +
      </Button>
    </fieldset>
  )
}
