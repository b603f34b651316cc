import { effect, signal, untracked } from '@preact/signals'
import { equalFlat } from 'lib0/array'
import { type Draft, type GameEvent, isRefusal, newId, refuse } from '#core/journal/action.ts'
import type { Journal } from '#core/journal/journal.ts'
import type { Edit } from '#core/rules/editedText.ts'
import { editedText, editFacts, editsOf, type SealedNote } from '#core/rules/sealedNotes.ts'
import type { Saving } from '#core/storage/docPersistence.ts'
import type { Drafts } from '#core/storage/drafts.ts'
import { onePerTable } from '#core/table/onePerTable.ts'
import type { Table } from '#core/table/table.ts'
import { draftsAt } from './drafts.ts'
import type { LiveText } from './liveText.ts'

// A sealed entry costs about 540 bytes however little it holds, so keystrokes are gathered first.
const PAUSE_MS = 1200
const LONGEST_WAIT_MS = 10_000

const DRAFT_PREFIX = 'unsealed/'

/** An edit as it is stored among the drafts, with the entry that will record it. */
interface PendingEdit {
  time: number
  of: string
  edit: Edit
  sealed: Draft
}

const pendingIn = (drafts: Drafts): PendingEdit[] =>
  drafts
    .under(DRAFT_PREFIX)
    .map(([, draft]) => draft as PendingEdit)
    .sort((a, b) => a.time - b.time)

/** By run, each edit that is not in the ledger yet. */
const statesAt = onePerTable(() => signal<Record<string, Saving>>({}))

function setState(table: Table, run: string, state: Saving): void {
  const { [run]: _, ...others } = statesAt(table).peek()
  statesAt(table).value = state === 'saved' ? others : { ...others, [run]: state }
}

/** Whether what has been typed into notes and forms is safe. The document has none of it yet. */
export function typingState(table: Table): Saving {
  const edits = Object.values(statesAt(table).value).filter(() => table.ledger)
  if (draftsAt(table).unstored.value.size > 0 || edits.includes('failed')) return 'failed'
  return edits.length > 0 ? 'saving' : 'saved'
}

/** The draft is deleted only once the entry is stored. An edit that is sealed twice counts once. */
async function seal(table: Table, drafts: Drafts, { edit: { run }, sealed }: PendingEdit): Promise<void> {
  // A GM who has just handed over still seals their last words, with a key that the next GM has.
  const outcome = await table.act(() =>
    table.me.peek() === table.membership.peek().member ? { sealed } : refuse('locked'),
  )
  setState(table, run, isRefusal(outcome) ? 'failed' : 'saved')
  if (!isRefusal(outcome) && (await table.persistence.stored())) drafts.set(DRAFT_PREFIX + run)
}

/** Seals the edits that a reload or a lock interrupted. Call it when the ledger opens. */
export async function sealPendingEdits(table: Table): Promise<void> {
  const drafts = draftsAt(table)
  await Promise.all(pendingIn(drafts).map((each) => seal(table, drafts, each)))
}

/**
 * A note in the unlocked ledger. Each keystroke is stored as a draft at once, and sealed at the next
 * pause. `event` is what the history says of it.
 */
export function sealedText(
  table: Table,
  noteIn: (ledger: Journal) => SealedNote,
  event: GameEvent,
): LiveText {
  const drafts = draftsAt(table)
  let ledger = table.ledger as Journal
  let note = noteIn(ledger)
  let stored = editsOf(ledger, note)
  const typed = new Map(
    pendingIn(drafts).flatMap(({ of, edit }) => (of === note.of ? [[edit.run, edit]] : [])),
  )
  let text = editedText(ledger, note, [...typed.values()])
  let current: PendingEdit | undefined
  let timer: ReturnType<typeof setTimeout> | undefined

  function flush(): void {
    clearTimeout(timer)
    if (current) seal(table, drafts, current)
    current = undefined
  }

  function record(edit: Edit): void {
    if (edit.run !== current?.edit.run) {
      flush()
      setState(table, edit.run, 'saving')
    }
    const time = current?.time ?? Date.now()
    current = { time, of: note.of, edit, sealed: { event, facts: editFacts(ledger, note, edit) } }
    drafts.set(DRAFT_PREFIX + edit.run, current)
    typed.set(edit.run, edit)
    text.apply(edit)
    clearTimeout(timer)
    timer = setTimeout(flush, Math.min(PAUSE_MS, time + LONGEST_WAIT_MS - Date.now()))
  }

  return {
    read: () => text.toString(),
    change(changes) {
      for (const change of changes.toReversed()) record(text.editFor(change, newId(), current?.edit))
    },
    flush,
    follow: (listener) =>
      effect(() => {
        if (!table.ledger) return
        const before = { note, stored, text }
        ledger = table.ledger
        note = noteIn(ledger)
        stored = editsOf(ledger, note)
        if (note.whole === before.note.whole && equalFlat(stored, before.stored)) return
        text = editedText(ledger, note, [...typed.values()])
        untracked(() => listener(text.changesSince(before.text)))
      }),
  }
}
