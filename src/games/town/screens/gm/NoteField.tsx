import { useSignal } from '@preact/signals'
import type { VNode } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { MAX_NAME_LENGTH, MAX_NOTE_LENGTH } from '../../../../rules/input.ts'
import { Field } from '../../../../ui/forms.tsx'
import { secretsOf, writeNote } from '../../rules/ledger.ts'
import { text } from '../../text/gm.ts'
import { useGm } from './useGm.ts'

const PAUSE_MS = 1200

/** Sealed at each pause in the typing, and when the field, the dialog or the page is left. */
export function NoteField({ thing, field }: { thing: string; field: 'note' | 'alias' }): VNode {
  const { table, gm } = useGm()
  const draft = useSignal<string | undefined>(undefined)
  const timer = useRef<ReturnType<typeof setTimeout> | undefined>(undefined)

  function save(): void {
    const note = draft.peek()
    if (timer.current === undefined || note === undefined) return
    clearTimeout(timer.current)
    timer.current = undefined
    table.act(() => writeNote(gm, { thing, [field]: note }))
  }

  function type(note: string): void {
    draft.value = note
    clearTimeout(timer.current)
    timer.current = setTimeout(save, PAUSE_MS)
  }

  useLayoutEffect(() => {
    document.addEventListener('visibilitychange', save)
    return () => {
      document.removeEventListener('visibilitychange', save)
      save()
    }
  }, [])

  return (
    <Field
      label={text.thing[field]}
      rows={field === 'note' ? 3 : undefined}
      maxLength={field === 'note' ? MAX_NOTE_LENGTH : MAX_NAME_LENGTH}
      value={draft.value ?? secretsOf(gm, thing)[field]}
      onInput={type}
      onBlur={save}
    />
  )
}
