import type { LucideIcon } from 'lucide-preact'
import type { ComponentChildren, VNode } from 'preact'
import { shortcutsOn } from './shortcuts.ts'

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

export function Section({ title, children }: { title: string; children: ComponentChildren }): VNode {
  return (
    <section class="section" aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  )
}
