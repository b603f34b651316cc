import { type Signal, signal } from '@preact/signals'
import { equalityDeep } from 'lib0/function'
import { useContext, useMemo } from 'preact/hooks'
import * as v from 'valibot'
import { draftsAt } from '#core/content/drafts.ts'
import { Drafts } from '#core/storage/drafts.ts'
import { CurrentTable } from './game.ts'

/** A form's value. It outlasts the form and the page, until it is cleared. */
export interface FormDraft<T> extends Signal<T> {
  /** Call it once the value has been used: `finish(rule, said.clear)`. */
  clear(): void
}

/** Nothing that is typed away from a table is secret. */
const IN_THE_LOBBY = new Drafts('lobby', '')

export function openDraft<T>(
  drafts: Drafts,
  name: string,
  blank: T,
  schema: v.GenericSchema<unknown, T>,
): FormDraft<T> {
  const stored = drafts.get(name)
  const kept = v.safeParse(schema, stored)
  const draft = signal(stored !== undefined && kept.success ? kept.output : blank)
  let last = draft.peek()
  // Never stopped: a confirmation may clear a draft after its form has gone.
  draft.subscribe((value) => {
    if (value !== last) drafts.set(name, equalityDeep(value, blank) ? undefined : value)
    last = value
  })
  return Object.assign(draft, {
    clear() {
      draft.value = blank
    },
  })
}

/**
 * `useSignal` for anything that is typed or entered. `name` says which form, and about whom or what.
 * Never use it for a PIN, a recovery code, a line or a veil.
 */
export function useDraft(name: string, blank?: string): FormDraft<string>
export function useDraft<T>(name: string, blank: T, schema: v.GenericSchema<unknown, T>): FormDraft<T>
export function useDraft(
  name: string,
  ...given: [blank?: unknown, schema?: v.GenericSchema]
): FormDraft<unknown> {
  // Not default parameters, which would turn a blank of `undefined` into ''.
  const [blank, schema] = given[1] ? [given[0], given[1]] : [given[0] ?? '', v.string()]
  const context = useContext(CurrentTable)
  const drafts = context ? draftsAt(context.table) : IN_THE_LOBBY
  return useMemo(() => openDraft(drafts, name, blank, schema), [drafts, name])
}
