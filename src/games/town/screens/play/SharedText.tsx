import type { VNode } from 'preact'
import { Field } from '../../../../ui/controls.tsx'
import { MAX_NOTE_LENGTH } from '../../rules/things.ts'
import { useHand } from '../useTown.ts'

interface Props {
  subject: string
  field: string
  label: string
  rows: number
  placeholder?: string
  compact?: boolean
  readOnly?: boolean
}

/** Text that several people may edit at once. Each keystroke is saved. */
export function SharedText({ subject, field, ...rest }: Props): VNode {
  const { words } = useHand().table
  return (
    <Field
      {...rest}
      maxLength={MAX_NOTE_LENGTH}
      value={words.prose(subject, field)}
      onInput={(value) => words.setProse(subject, field, value)}
    />
  )
}
