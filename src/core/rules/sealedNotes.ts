import { equalFlat } from 'lib0/array'
import { simpleDiffString } from 'lib0/diff'
import { setIfUndefined } from 'lib0/map'
import * as v from 'valibot'
import { derived } from '#core/journal/derived.ts'
import type { Fact } from '#core/journal/entry.ts'
import type { Journal } from '#core/journal/journal.ts'
import { type Edit, EditedText, runOf } from '#core/rules/editedText.ts'

/** A text in the ledger: what was last written whole, and on top of that, what has been typed. */
export interface SealedNote {
  /** Names it among all the ledger's notes. */
  of: string
  whole: string
}

const StoredEdit = v.object({
  of: v.string(),
  run: v.string(),
  after: v.optional(v.string()),
  text: v.string(),
  cut: v.optional(v.array(v.string()), []),
  /** Marks a copy of the whole text that edits were made on, in case another replaces it. */
  whole: v.optional(v.boolean()),
})
type StoredEdit = v.InferOutput<typeof StoredEdit>

const editsByNote = derived((ledger: Journal) => {
  const byNote = new Map<string, StoredEdit[]>()
  for (const edit of ledger.records('edit', StoredEdit).values())
    setIfUndefined(byNote, edit.of, (): StoredEdit[] => []).push(edit)
  return byNote
})

export const editsOf = (ledger: Journal, { of }: SealedNote): StoredEdit[] =>
  editsByNote(ledger).get(of) ?? []

/** `unsealed` is what this phone has typed that may not be in the ledger yet. */
export function editedText(ledger: Journal, note: SealedNote, unsealed: Edit[] = []): EditedText {
  const stored = editsOf(ledger, note)
  const replaced = stored.filter(({ whole, text }) => whole && text !== note.whole).map(({ text }) => text)
  return new EditedText([...replaced, note.whole], [...stored.filter(({ whole }) => !whole), ...unsealed])
}

// Lists and searches read every note at each change, and few of them have changed.
const lastRead = new WeakMap<StoredEdit, { edits: StoredEdit[]; whole: string; text: string }>()

export function readNote(ledger: Journal, note: SealedNote): string {
  const edits = editsOf(ledger, note)
  const [first] = edits
  if (!first) return note.whole
  const last = lastRead.get(first)
  if (last?.whole === note.whole && equalFlat(last.edits, edits)) return last.text
  const text = editedText(ledger, note).toString()
  lastRead.set(first, { edits, whole: note.whole, text })
  return text
}

/** Each version of an edit is a record of its own, so a shorter one cannot replace a longer. */
export function editFacts(ledger: Journal, note: SealedNote, { run, after, text, cut }: Edit): Fact[] {
  const { of, whole } = note
  const edit: Fact = [
    'edit',
    `${run}.${text.length}.${cut.length}`,
    { of, run, ...(after && { after }), text, ...(cut.length > 0 && { cut }) },
  ]
  if (!whole || editsOf(ledger, note).some((each) => each.whole && each.text === whole)) return [edit]
  return [['edit', runOf(`${of} ${whole}`), { of, run: runOf(whole), text: whole, whole: true }], edit]
}

/** The facts that make a note read this way. Two phones that make the same change make it once. */
export function changeNote(ledger: Journal, note: SealedNote, to: string): Fact[] {
  const text = editedText(ledger, note)
  const change = simpleDiffString(text.toString(), to)
  if (!change.remove && !change.insert) return []
  const edit = text.editFor(change, '')
  return editFacts(ledger, note, { ...edit, run: runOf(JSON.stringify([note.of, edit])) })
}
