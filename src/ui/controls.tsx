import type { Signal } from '@preact/signals'
import type { LucideIcon } from 'lucide-preact'
import type { ComponentChildren, VNode } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { shortcutsOn } from './shortcuts.ts'
import { text } from './text/index.ts'

interface ButtonProps {
  onClick: () => unknown
  look?: string
  icon?: LucideIcon
  label?: string
  disabled?: boolean
  /** A key that presses it, on a laptop. */
  shortcut?: string
  children?: ComponentChildren
}

export function Button({
  onClick,
  look = '',
  icon: Icon,
  label,
  disabled,
  shortcut,
  children,
}: ButtonProps): VNode {
  return (
    <button
      type="button"
      class={`button ${look}`}
      aria-label={label}
      aria-keyshortcuts={shortcutsOn.peek() ? shortcut : undefined}
      disabled={disabled}
      onClick={() => onClick()}
    >
      {Icon && <Icon size={20} />}
      {children}
    </button>
  )
}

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

interface ChoiceProps<T> {
  label: string
  options: readonly T[]
  chosen: T | undefined
  name: (option: T) => string
  onChoose: (option: T) => void
}

export function Choice<T>({ label, options, chosen, name, onChoose }: ChoiceProps<T>): VNode {
  return (
    <fieldset class="choice" aria-label={label}>
      {options.map((option) => (
        <button
          key={String(option)}
          type="button"
          aria-pressed={option === chosen}
          onClick={() => onChoose(option)}
        >
          {name(option)}
        </button>
      ))}
    </fieldset>
  )
}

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

export const Help = ({ href }: { href: string }): VNode => (
  <a class="icon help" href={href} aria-label={text.theRule}>
    ?
  </a>
)

/** The one thing that asks for attention. */
export function Due({
  title,
  help,
  children,
}: {
  title: string
  help?: string
  children: ComponentChildren
}): VNode {
  return (
    <section class="due" aria-label={title}>
      <h2>{title}</h2>
      {help && <Help href={help} />}
      {children}
    </section>
  )
}

export function Section({ title, children }: { title: string; children: ComponentChildren }): VNode {
  return (
    <section class="section" aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  )
}
