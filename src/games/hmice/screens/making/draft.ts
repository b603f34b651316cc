import { type Signal, signal } from '@preact/signals'
import type { Build } from '../../rules/build.ts'

/** Powers come before skills, because an Art brings a skill of its own. */
export const STEP_NAMES = ['stats', 'powers', 'skills', 'gear'] as const
export type StepName = (typeof STEP_NAMES)[number]

/** A mouse that is being made or changed. */
export interface Draft {
  name: Signal<string>
  build: Signal<Build>
  step: Signal<StepName>
  /** What has been typed but not yet added, by its field. */
  unadded: Signal<Record<string, string>>
}

export const draftOf = (build: Build): Draft => ({
  name: signal(''),
  build: signal(build),
  step: signal('stats'),
  unadded: signal({}),
})
