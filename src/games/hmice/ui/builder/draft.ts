import * as v from 'valibot'
import { type FormDraft, useDraft } from '#sdk'
import { Build } from '../../rules/mouse.ts'

export const STEP_NAMES = ['stats', 'powers', 'skills', 'gear'] as const
export type StepName = (typeof STEP_NAMES)[number]

/** A mouse that is being made or changed. */
export interface Draft {
  name: FormDraft<string>
  build: FormDraft<Build>
  step: FormDraft<StepName>
  /** What has been typed but not yet added, by its field. */
  unadded: FormDraft<Record<string, string>>
  clear(): void
}

export function useMouseDraft(form: string, start: Build): Draft {
  const parts = {
    name: useDraft(`${form}/name`),
    build: useDraft(`${form}/build`, start, Build),
    step: useDraft(`${form}/step`, 'stats', v.picklist(STEP_NAMES)),
    unadded: useDraft(`${form}/unadded`, {}, v.record(v.string(), v.string())),
  }
  return {
    ...parts,
    clear() {
      for (const part of Object.values(parts)) part.clear()
    },
  }
}
