import type { Fact } from '#core/journal/entry.ts'
import type { Journal } from '#core/journal/journal.ts'
import type { CommonResult } from '#core/rules/events.ts'
import { readNote, type SealedNote } from '#core/rules/sealedNotes.ts'

// What the GM prepares is records in the ledger. Their texts are sealed notes, so that each is typed in place,
// and merges with what another of the GM's devices typed.

export const MAX_PREP_TEXT = 4000

/** `whole` is the text that the record was made with. */
export const noteOf = (id: string, field: string, whole: string): SealedNote => ({
  of: `${id}/${field}`,
  whole,
})

/** A record whose named texts have their edits applied. */
export function withEdits<Page extends { id: string } & Record<Field, string>, Field extends string>(
  ledger: Journal,
  page: Page,
  ...fields: Field[]
): Page {
  const texts = fields.map((field) => [field, readNote(ledger, noteOf(page.id, field, page[field]))])
  return { ...page, ...Object.fromEntries(texts) }
}

export const changePrep = (...facts: Fact[]): CommonResult<'prep'> => ({
  sealed: { event: { kind: 'prep' }, facts },
})

export const removePrep = (name: string, ...facts: Fact[]): CommonResult<'unprep'> => ({
  sealed: { event: { kind: 'unprep', name }, facts },
})

interface Ordered {
  id: string
  order: number
}

export const byOrder = (a: Ordered, b: Ordered): number => a.order - b.order || (a.id < b.id ? -1 : 1)

export const orderAfter = (list: Ordered[]): number =>
  list.reduce((most, { order }) => Math.max(most, order), 0) + 1

/** The `order` that moves one of a sorted list past its neighbour. No other changes, so moves merge. */
export function orderPast(list: Ordered[], id: string, step: 1 | -1): number | undefined {
  const at = list.findIndex((each) => each.id === id)
  const [passed, beyond] = [list[at + step], list[at + 2 * step]]
  if (at < 0 || !passed) return undefined
  return beyond && beyond.order !== passed.order ? (passed.order + beyond.order) / 2 : passed.order + step / 2
}

/** The campaign page: the GM's long notes. */
export const CAMPAIGN = noteOf('campaign', 'text', '')

export const campaignText = (ledger: Journal): string => readNote(ledger, CAMPAIGN)
