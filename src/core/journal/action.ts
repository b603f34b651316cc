import { untracked } from '@preact/signals-core'
import * as v from 'valibot'
import { type Entry, type Fact, type Move, serializeEntry } from '#core/journal/entry.ts'
import type { Journal } from '#core/journal/journal.ts'
import { counts, type LogEntry } from '#core/journal/logEntry.ts'

/** What happened, for the history to describe. Totals never read it. */
export interface GameEvent {
  kind: string
}

/** An entry that has no id, author or time yet. */
export interface Draft<D extends GameEvent = GameEvent> {
  event: D
  key?: string
  undoes?: string[]
  moves?: Move[]
  facts?: Fact[]
}

/** What a rule decides: an entry for the open journal, for the ledger, or for both. */
export interface Action<D extends GameEvent = GameEvent> {
  open?: Draft<D>
  sealed?: Draft<D>
}

export interface Refusal<Why extends string = string> {
  refused: Why
}

export const refuse = <Why extends string>(refused: Why): Refusal<Why> => ({ refused })
export const isRefusal = (outcome: object): outcome is Refusal => 'refused' in outcome

export const EVENT_VERSION = 1

/** 72 random bits, in URL-safe letters. */
export const newId = (): string =>
  btoa(String.fromCharCode(...crypto.getRandomValues(new Uint8Array(9))))
    .replaceAll('+', '-')
    .replaceAll('/', '_')

/**
 * Serializes a draft as an entry that follows everything in this journal. Moves of no points are dropped.
 * `after` is the open journal's time, by which the GM's history places sealed entries among open ones.
 */
export function stamp(
  { event, moves, ...effects }: Draft,
  journal: Journal,
  id: string,
  by: string,
  after?: number,
): string {
  const moved = moves?.filter(([, , points]) => points !== 0)
  const entry: Entry = {
    id,
    by,
    // The caller is about to change this, so it must not subscribe to it.
    at: untracked(() => journal.nextTime),
    ...effects,
    moves: moved?.length ? moved : undefined,
    event: { v: EVENT_VERSION, time: Math.floor(Date.now() / 1000), after, ...event },
  }
  return serializeEntry(entry)
}

const Placed = v.object({ after: v.number() })

/** The open journal's time when a sealed entry was written. */
export const openTimeOf = ({ event }: LogEntry): number => (v.is(Placed, event) ? event.after : 0)

/** Undoes entries together with their known duplicates, or one of those would count instead. */
export function undoOf(journal: Journal | undefined, ids: string[]): Draft | undefined {
  const undoes = ids.flatMap((id) => {
    const entry = journal?.entry(id)
    if (!journal || !entry || !counts(entry)) return []
    const entries: readonly LogEntry[] = entry.key === undefined ? [] : journal.attempts(entry.key)
    return [id, ...entries.filter(({ status }) => status === 'duplicate').map((entry) => entry.id)]
  })
  return undoes.length ? { event: { kind: 'undo' }, undoes } : undefined
}

/** A duplicate's sealed half can count although its open half does not, so the ledger must be told of it. */
export const withDuplicates = (journal: Journal, ids: string[]): string[] => [
  ...new Set([...ids, ...(undoOf(journal, ids)?.undoes ?? [])]),
]

/** The two halves of an action share an id, and are undone together. */
export function undo(
  id: string,
  journal: Journal,
  ledger?: Journal,
  withIt: string[] = [],
): Action | Refusal<'alreadyUndone'> {
  const ids = withDuplicates(journal, [id, ...withIt])
  const action = { open: undoOf(journal, ids), sealed: undoOf(ledger, ids) }
  return action.open || action.sealed ? action : refuse('alreadyUndone')
}

/** Moves an amount that may be negative: that goes the other way. */
export const signedMove = (from: string, to: string, points: number): Move =>
  points < 0 ? [to, from, -points] : [from, to, points]

/**
 * The first free key of a series. Phones that hold the same entries choose the same key, so only one of
 * their actions counts.
 */
export const nextKey = (journal: Journal, series: string): string =>
  `${series}:${journal.firstOwed((nth) => `${series}:${nth}`, Infinity)}`
