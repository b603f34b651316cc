import { effect, type Signal, signal } from '@preact/signals'
import { setIfUndefined } from 'lib0/map'
import * as v from 'valibot'
import { Build } from '../../rules/build.ts'
import { type Draft, draftOf, type StepName } from './draft.ts'
import { STEPS } from './steps.tsx'

const Kept = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    name: v.string(),
    build: Build,
    step: v.picklist(Object.keys(STEPS) as StepName[]),
    unadded: v.record(v.string(), v.string()),
  }),
)

const drafts = new Map<string, Signal<Draft | undefined>>()

function kept(key: string): Signal<Draft | undefined> {
  const { success, output } = v.safeParse(Kept, sessionStorage.getItem(key))
  const draft = signal(success ? draftOf(output.build, output) : undefined)
  // A signal is written to JSON as its value, and writing it subscribes to it.
  effect(() => sessionStorage.setItem(key, JSON.stringify(draft.value ?? null)))
  return draft
}

/** It waits while its player looks at the rules, and outlasts a phone that sleeps and drops the page. */
export const halfMadeAt = (table: string): Signal<Draft | undefined> =>
  setIfUndefined(drafts, table, () => kept(`porchlight:mouse/${table}`))
