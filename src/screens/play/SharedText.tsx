import type { VNode } from 'preact'
import { MAX_NAME_LENGTH, MAX_NOTE_LENGTH } from '../../rules/input.ts'
import { lazy } from '../../ui/Await.tsx'
import { Field } from '../../ui/forms.tsx'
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
function Prose({ subject, field, ...rest }: Props & { rows: number }): VNode {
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
function ShortField({ subject, field, ...rest }: Props): VNode {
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

// Lazy, because an edit must follow what the document already says.
export const SharedText = lazy(async () => Prose)
export const SharedField = lazy(async () => ShortField)
