import type { VNode } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import * as v from 'valibot'
import type { LiveText } from '#core/content/liveText.ts'
import { openField, openText } from '#core/content/liveText.ts'
import { MAX_NAME_LENGTH, MAX_NOTE_LENGTH } from '#core/rules/input.ts'
import { t } from '#i18n/index.ts'
import { lazy } from '#ui/Await.tsx'
import { BareField, type FieldLook, type TextControl } from '#ui/forms.tsx'
import type { bindText as BindText } from './bindText.ts'
import { useDraft } from './drafts.ts'
import { useTableContext } from './game.ts'

interface Props extends FieldLook {
  /** Names the text among all those at the table. */
  name: string
  open: () => LiveText
  /** Why what it holds was not taken. */
  problem?: string
}

const Overflow = v.nullable(v.object({ agreed: v.string(), typed: v.string() }))

function BoundField({
  bindText,
  name,
  open,
  problem,
  ...look
}: Props & { bindText: typeof BindText }): VNode {
  const control = useRef<TextControl>(null)
  const overflow = useDraft(`overflow/${name}`, null, Overflow)
  const { maxLength } = look
  useLayoutEffect(() => bindText(control.current as TextControl, open(), maxLength, overflow), [overflow])
  const typed = overflow.value?.typed
  return (
    <BareField
      {...look}
      control={control}
      problem={typed ? t('ui-tooLongToSave', { excess: typed.length - maxLength, most: maxLength }) : problem}
    />
  )
}

/**
 * The field for every note, open or sealed. It saves each keystroke, and shows what others type. Its binding
 * is large, so it loads with the first field, which appears only once it can save.
 */
export const LiveField = lazy(async () => {
  const { bindText } = await import('./bindText.ts')
  return (props: Props) => <BoundField {...props} bindText={bindText} />
})

interface SharedProps {
  subject: string
  field: string
  label: string
  placeholder?: string
  compact?: boolean
  readOnly?: boolean
}

/** Text that several people may edit at once. Each keystroke is saved. */
export function SharedText({ subject, field, ...rest }: SharedProps & { rows: number }): VNode {
  const { texts } = useTableContext().table
  return (
    <LiveField
      {...rest}
      name={`prose/${subject}/${field}`}
      maxLength={MAX_NOTE_LENGTH}
      open={() => openText(texts, subject, field)}
    />
  )
}

/** A short field, such as a name. */
export function SharedField({ subject, field, ...rest }: SharedProps): VNode {
  const { texts } = useTableContext().table
  return (
    <LiveField
      {...rest}
      name={`words/${subject}/${field}`}
      maxLength={MAX_NAME_LENGTH}
      open={() => openField(texts, subject, field)}
    />
  )
}
