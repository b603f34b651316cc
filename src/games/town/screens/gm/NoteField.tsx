import { useSignal } from '@preact/signals'
import type { VNode } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { Field } from '../../../../ui/controls.tsx'
import { secretsOf, writeNote } from '../../rules/ledger.ts'
import { MAX_NOTE_LENGTH } from '../../rules/things.ts'
import { text } from '../../text/gm.ts'
import { useGm } from './useGm.ts'

const PAUSE_MS = 1200

/** Sealed at each pause in the typing, and when the field, the dialog or the page is left. */
export function NoteField({ thing }: { thing: string }): VNode {
  const { table, gm } = useGm()
  const draft = useSignal<string | undefined>(undefined)
  const timer = useRef<ReturnType<typeof setTimeout> | undefined>(undefined)

  function save(): void {
    const note = draft.peek()
    if (timer.current === undefined || note === undefined) return
    clearTimeout(timer.current)
    timer.current = undefined
    table.act(() => writeNote(gm, { thing, note }))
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
      label={text.thing.note}
      rows={3}
      maxLength={MAX_NOTE_LENGTH}
      value={draft.value ?? secretsOf(gm, thing).note}
      onInput={type}
      onBlur={save}
    />
  )
}
