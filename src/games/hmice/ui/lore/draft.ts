import { equalityDeep } from 'lib0/function'
import * as v from 'valibot'
import { withBoth } from '#sdk/text.ts'
import type { Lore } from '../../rules/lore.ts'

// Looser than the rules' schema: a draft may have no name yet, or too long a text.
const Unfinished = v.custom<Lore>((entry) => v.is(v.object({ kind: v.string(), name: v.string() }), entry))

/** An entry in the editor, and what it was when the changes began. */
export const LoreDraft = v.nullable(v.object({ from: Unfinished, to: Unfinished }))

const MERGED = ['text', 'resources', 'duty']

/** The changes, on top of whatever has been saved elsewhere since they began. */
export function rebased(draft: v.InferOutput<typeof LoreDraft>, saved: Lore | undefined): Lore | undefined {
  if (!draft || !saved) return undefined
  const [from, now]: [Record<string, unknown>, Record<string, unknown>] = [draft.from, saved]
  const changes = Object.entries(draft.to)
    .filter(([field, mine]) => !equalityDeep(mine, from[field]))
    .map(([field, mine]) => [
      field,
      MERGED.includes(field) ? withBoth(String(from[field]), String(mine), String(now[field])) : mine,
    ])
  return { ...saved, ...Object.fromEntries(changes) }
}
