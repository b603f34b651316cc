import type { VNode } from 'preact'
import { MAX_NAME_LENGTH, MAX_NOTE_LENGTH } from '../../rules/input.ts'
import { Field } from '../../ui/controls.tsx'
import { useSitting } from '../game.ts'

interface Props {
  subject: string
  field: string
  label: string
  placeholder?: string
  compact?: boolean
  readOnly?: boolean
}

/** Text that several people may edit at once. Each keystroke is saved. */
export function SharedText({ subject, field, ...rest }: Props & { rows: number }): VNode {
  const { words } = useSitting().table
  return (
    <Field
      {...rest}
      maxLength={MAX_NOTE_LENGTH}
      value={words.prose(subject, field)}
      onInput={(value) => words.setProse(subject, field, value)}
    />
  )
}

/** A short field, such as a name. */
export function SharedField({ subject, field, ...rest }: Props): VNode {
  const { words } = useSitting().table
  return (
    <Field
      {...rest}
      maxLength={MAX_NAME_LENGTH}
      value={words.field(subject, field)}
      onInput={(value) => words.setField(subject, field, value)}
    />
  )
}
