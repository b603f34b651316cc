import * as v from 'valibot'
import { derived } from '#core/journal/derived.ts'
import type { Fact } from '#core/journal/entry.ts'
import type { Journal } from '#core/journal/journal.ts'
import type { CommonResult } from '#core/rules/events.ts'
import type { SealedNote } from '#core/rules/sealedNotes.ts'
import { byOrder, changePrep, noteOf, orderAfter, removePrep, withEdits } from './prep.ts'

export const HANDOUT_STYLES = ['letter', 'clipping', 'picture'] as const

/** All that a player is given. */
export const Handout = v.object({
  name: v.string(),
  style: v.fallback(v.picklist(HANDOUT_STYLES), 'letter'),
  /** With a picture, it is the caption, and what a screen reader says. */
  text: v.string(),
  /** A `PictureRef`, which has the picture's key. */
  picture: v.nullish(v.string()),
})
export type Handout = v.InferOutput<typeof Handout>

const Stored = v.object({ ...Handout.entries, order: v.number(), removed: v.optional(v.literal(false)) })
export type PreparedHandout = v.InferOutput<typeof Stored> & { id: string }

export const preparedHandouts = derived((ledger: Journal): PreparedHandout[] =>
  Array.from(ledger.records('handout', Stored).values(), (handout) =>
    withEdits(ledger, handout, 'name', 'text'),
  ).sort(byOrder),
)

export const handoutNote = (ledger: Journal, id: string, field: 'name' | 'text'): SealedNote =>
  noteOf(id, field, ledger.record('handout', id, Stored)?.[field] ?? '')

export const handoutFact = ({ id, name, style, text, picture, order }: PreparedHandout): Fact => [
  'handout',
  id,
  { name, style, text, picture: picture ?? null, order },
]

export const addHandout = (ledger: Journal, id: string): CommonResult =>
  changePrep(
    handoutFact({ id, name: '', style: 'letter', text: '', order: orderAfter(preparedHandouts(ledger)) }),
  )

export const changeHandout = (
  id: string,
  change: { style: Handout['style'] } | { picture: string | null },
): CommonResult => changePrep(['handout', id, change])

export const removeHandout = ({ id, name }: PreparedHandout): CommonResult =>
  removePrep(name, ['handout', id, { removed: true }])
