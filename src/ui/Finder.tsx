import { useSignal } from '@preact/signals'
import type { ComponentChildren, VNode } from 'preact'
import { MAX_NAME_LENGTH, matches } from '#core/rules/input.ts'
import { t } from '#i18n/index.ts'
import { Button } from './controls.tsx'
import { bound, Field } from './forms.tsx'

interface Props<T> {
  label: string
  things: T[]
  /** Other words that a search should find. */
  also?: (thing: T) => string
  /** How many to show before anyone searches or asks for more. */
  first: number
  children: (shown: T[]) => ComponentChildren
}

/** Keeps a list of hundreds as quick to draw, and to look through, as a list of ten. */
export function Finder<T extends { name: string }>({
  label,
  things,
  first,
  also,
  children,
}: Props<T>): VNode {
  const query = useSignal('')
  const most = useSignal(first)
  const found = query.value
    ? things.filter((thing) => matches(`${thing.name} ${also?.(thing) ?? ''}`, query.value))
    : things
  return (
    <>
      {things.length > first && <Field compact label={label} maxLength={MAX_NAME_LENGTH} {...bound(query)} />}
      {children(found.slice(0, most.value))}
      {query.value && found.length === 0 && <p class="quiet">{t('finder-noMatch')}</p>}
      {found.length > most.value && (
        <Button look="plain" onClick={() => (most.value *= 4)}>
          {t('finder-more', { count: found.length - most.value })}
        </Button>
      )}
    </>
  )
}
