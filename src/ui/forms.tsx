import type { Signal } from '@preact/signals'
import type { ComponentChildren, VNode } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { Button } from './controls.tsx'

export function Form({
  onSubmit,
  children,
}: {
  onSubmit: () => unknown
  children: ComponentChildren
}): VNode {
  const busy = useRef(false)
  async function submit(event: Event): Promise<void> {
    event.preventDefault()
    if (busy.current) return
    busy.current = true
    try {
      await onSubmit()
    } finally {
      busy.current = false
    }
  }
  return (
    <form class="stack" noValidate onSubmit={submit}>
      {children}
    </form>
  )
}

export const Submit = ({
  look = 'primary',
  children,
}: {
  look?: string
  children: ComponentChildren
}): VNode => (
  <button type="submit" class={`button ${look}`}>
    {children}
  </button>
)

interface FieldProps {
  label: string
  value: string
  onInput: (value: string) => void
  maxLength: number
  placeholder?: string
  /** Shows the label in the empty field alone, where space is short. */
  compact?: boolean
  rows?: number
  focus?: boolean
  numeric?: boolean
  readOnly?: boolean
  onBlur?: () => void
}

export function Field({
  label,
  onInput,
  compact,
  rows,
  focus,
  numeric,
  placeholder,
  ...rest
}: FieldProps): VNode {
  const field = useRef<HTMLLabelElement>(null)
  useLayoutEffect(() => {
    // After the dialog around it has opened.
    if (focus) queueMicrotask(() => field.current?.control?.focus())
  }, [focus])
  const shared = {
    ...rest,
    dir: 'auto' as const,
    autocomplete: 'off',
    placeholder: compact ? label : placeholder,
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) => onInput(currentTarget.value),
  }
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is one of the two below
    <label class="field" ref={field}>
      <span class={compact ? 'unseen' : undefined}>{label}</span>
      {rows ? (
        <textarea rows={rows} {...shared} />
      ) : (
        <input type="text" inputMode={numeric ? 'numeric' : 'text'} {...shared} />
      )}
    </label>
  )
}

export const bound = (value: Signal<string>): Pick<FieldProps, 'value' | 'onInput'> => ({
  value: value.value,
  onInput: (typed) => {
    value.value = typed
  },
})

interface AmountsProps {
  label: string
  most: number
  /** What tapping an amount does, in full, for a screen reader. */
  describe: (points: number) => string
  onPick: (points: number) => void
  sign?: string
  look?: string
  least?: number
}

/** A row of amounts, so that choosing one and acting on it is a single tap. */
export function Amounts({ label, most, describe, onPick, sign = '', look, least = 1 }: AmountsProps): VNode {
  return (
    <fieldset class="amounts">
      <legend>{label}</legend>
      {Array.from({ length: most - least + 1 }, (_, index) => index + least).map((points) => (
        <Button key={points} look={look} label={describe(points)} onClick={() => onPick(points)}>
          {sign + points}
        </Button>
      ))}
    </fieldset>
  )
}

export function Switch({
  on,
  onToggle,
  children,
}: {
  on: boolean
  onToggle: () => void
  children: ComponentChildren
}): VNode {
  return (
    <button type="button" class="switch" role="switch" aria-checked={on} onClick={onToggle}>
      <span>{children}</span>
    </button>
  )
}
