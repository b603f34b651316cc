import type { Signal } from '@preact/signals'
import type { ComponentChildren, RefObject, VNode } from 'preact'
import { useId, useLayoutEffect, useRef } from 'preact/hooks'
import { t } from '#i18n/index.ts'
import { Button } from './controls.tsx'
import { notify } from './Notice.tsx'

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

export type TextControl = HTMLInputElement | HTMLTextAreaElement

export interface FieldLook {
  label: string
  /** More can be typed or pasted, so that nothing is cut, but the field then says so. */
  maxLength: number
  placeholder?: string
  /** Shows the label in the empty field alone, where space is short. */
  compact?: boolean
  rows?: number
  focus?: boolean
  numeric?: boolean
  readOnly?: boolean
  /** For a code or an address, which a phone's keyboard must not correct. */
  verbatim?: boolean
  onBlur?: () => void
}

interface BareFieldProps extends FieldLook {
  control: RefObject<TextControl | null>
  /** What is wrong with what it holds. */
  problem?: string
  value?: string
  onInput?: (value: string) => void
}

const VERBATIM = Object.entries({ autocorrect: 'off', autocapitalize: 'none', spellcheck: 'false' })

/** A labelled input. With no `value`, its text is left to whoever holds `control`. */
export function BareField({
  label,
  maxLength: _,
  control,
  problem,
  onInput,
  compact,
  rows,
  focus,
  numeric,
  verbatim,
  placeholder,
  ...rest
}: BareFieldProps): VNode {
  const id = useId()
  useLayoutEffect(() => {
    // After the dialog around it has opened.
    if (focus) queueMicrotask(() => control.current?.focus())
  }, [focus])
  const shared = {
    ...rest,
    id,
    ref(element: TextControl | null) {
      if (element) control.current = element
      // As attributes, because Preact would set the `autocorrect` property, for which any string is true.
      for (const [name, value] of verbatim ? VERBATIM : []) element?.setAttribute(name, value)
    },
    dir: 'auto' as const,
    autocomplete: 'off',
    placeholder: compact ? label : placeholder,
    'aria-invalid': problem ? true : undefined,
    'aria-describedby': problem && `${id}-problem`,
    onInput: ({ currentTarget }: { currentTarget: TextControl }) => onInput?.(currentTarget.value),
  }
  return (
    <div class="field">
      <label for={id} class={compact ? 'unseen' : undefined}>
        {label}
      </label>
      {rows ? (
        <textarea rows={rows} {...shared} />
      ) : (
        <input type="text" inputMode={numeric ? 'numeric' : 'text'} {...shared} />
      )}
      {problem && (
        <p id={`${id}-problem`} class="problem" role="alert">
          {problem}
        </p>
      )}
    </div>
  )
}

/** Until it is stopped, the buttons around a field lead back to it. Closing, folding and leaving still work. */
function holdButtons(control: TextControl): () => void {
  const around = control.closest('form, dialog, main')
  function hold(event: Event): void {
    const button = (event.target as Element).closest('button')
    if (!button || button.closest('header, .notices, .discard, [aria-expanded]')) return
    event.preventDefault()
    event.stopPropagation()
    control.focus()
  }
  around?.addEventListener('click', hold, true)
  return () => around?.removeEventListener('click', hold, true)
}

interface FieldProps extends FieldLook {
  value: string
  onInput: (value: string) => void
}

/** A form's field. While it holds too much, nothing in the form can send it. */
export function Field(props: FieldProps): VNode {
  const control = useRef<TextControl>(null)
  const excess = props.value.length - props.maxLength
  const tooLong = excess > 0 && !props.readOnly
  useLayoutEffect(() => (tooLong ? holdButtons(control.current as TextControl) : undefined), [tooLong])
  return (
    <BareField
      {...props}
      control={control}
      problem={tooLong ? t('ui-tooLong', { excess, most: props.maxLength }) : undefined}
    />
  )
}

/** For a form that cannot simply be emptied by hand. It lies near Save, so it can be taken back. */
export function Discard({ drafts }: { drafts: (Signal<unknown> & { clear(): void })[] }): VNode {
  function discard(): void {
    const values = drafts.map((draft) => draft.peek())
    function take(): void {
      for (const [nth, draft] of drafts.entries()) draft.value = values[nth]
      notify()
    }
    for (const draft of drafts) draft.clear()
    notify({ says: t('ui-discarded'), offer: { label: t('ui-bringBack'), take } })
  }
  return (
    <Button look="plain small discard" onClick={discard}>
      {t('ui-discard')}
    </Button>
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
