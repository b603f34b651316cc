import { type Signal, signal } from '@preact/signals'
import type { Build } from '../../rules/build.ts'
import type { STEPS } from './steps.tsx'

export type StepName = keyof typeof STEPS

/** A mouse that is being made or changed. */
export interface Draft {
  name: Signal<string>
  build: Signal<Build>
  step: Signal<StepName>
  /** What has been typed but not yet added, by its field. */
  unadded: Signal<Record<string, string>>
}

export const draftOf = (
  build: Build,
  { name = '', step = 'stats' as StepName, unadded = {} } = {},
): Draft => ({
  name: signal(name),
  build: signal(build),
  step: signal(step),
  unadded: signal(unadded),
})
