import * as v from 'valibot'
import { refuse } from '#core/journal/action.ts'
import { derived } from '#core/journal/derived.ts'
import type { Fact } from '#core/journal/entry.ts'
import type { Journal } from '#core/journal/journal.ts'
import type { GmView } from '#core/rules/amounts.ts'
import type { CommonResult } from '#core/rules/events.ts'
import { saying } from '#core/rules/input.ts'
import type { SealedNote } from '#core/rules/sealedNotes.ts'
import { byOrder, changePrep, noteOf, orderAfter, orderPast, removePrep, withEdits } from './prep.ts'
import type { Subject } from './subjects.ts'

export const MAX_CLUE_LENGTH = 1000

const Stored = v.object({
  /** The id of the subject or the scene that holds it. */
  of: v.string(),
  text: v.string(),
  order: v.number(),
  /** The number of the truth that it points at, in a game that has them. 0 is none. */
  leadsTo: v.optional(v.number()),
  removed: v.optional(v.literal(false)),
})
export type Clue = v.InferOutput<typeof Stored> & { id: string }

/** A subject or a scene. */
export type Holder = Pick<Subject, 'id' | 'formerly'>

export const allClues = derived((ledger: Journal): Clue[] =>
  Array.from(ledger.records('clue', Stored).values(), (clue) => withEdits(ledger, clue, 'text')).sort(
    byOrder,
  ),
)

export const cluesOf = (ledger: Journal, { id, formerly = [] }: Holder): Clue[] =>
  allClues(ledger).filter(({ of }) => of === id || formerly.includes(of))

export const clueNote = (ledger: Journal, id: string): SealedNote =>
  noteOf(id, 'text', ledger.record('clue', id, Stored)?.text ?? '')

export const clueFact = ({ id, of, text, order, leadsTo }: Clue): Fact => [
  'clue',
  id,
  { of, text, order, ...(leadsTo && { leadsTo }) },
]

export const addClue = (ledger: Journal, id: string, of: string, text = ''): CommonResult =>
  changePrep(clueFact({ id, of, text, order: orderAfter(allClues(ledger)) }))

export const removeClue = ({ id, text }: Clue): CommonResult =>
  removePrep(text.slice(0, 80), ['clue', id, { removed: true }])

export function moveClue(ledger: Journal, holder: Holder, id: string, step: 1 | -1): CommonResult {
  const order = orderPast(cluesOf(ledger, holder), id, step)
  return order === undefined ? refuse('outOfBounds') : changePrep(['clue', id, { order }])
}

const Found = v.object({
  text: v.string(),
  /** The name of what held it, if the players know that. */
  from: v.optional(v.string()),
  /** The question that it is filed under. */
  under: v.nullish(v.string()),
})
export type FoundClue = v.InferOutput<typeof Found> & { id: string }

/** Oldest first. */
export const foundClues = (journal: Journal): FoundClue[] => [...journal.records('found', Found).values()]

export const isFound = (journal: Journal, id: string): boolean =>
  journal.record('found', id, Found) !== undefined

export const nextClue = ({ journal, ledger }: GmView, holder: Holder): Clue | undefined =>
  cluesOf(ledger, holder).find(({ id, text }) => saying(text) && !isFound(journal, id))

/** Copies these fields and no others. A prepared clue and a typed one look the same to the players. */
export const foundFact = ({ id, text, from }: FoundClue): Fact => [
  'found',
  id,
  { text: text.trim(), ...(from && { from }) },
]

export function giveClue(journal: Journal, clue: FoundClue): CommonResult<'clue'> {
  const said = saying(clue.text)
  if (!said) return refuse('noWords')
  if (isFound(journal, clue.id)) return refuse('alreadyDone')
  return { open: { event: { kind: 'clue', said }, key: `found:${clue.id}`, facts: [foundFact(clue)] } }
}
