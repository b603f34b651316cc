import type { Entry, Fact, Move } from './entry.ts'
import type { Journal } from './journal.ts'
import { counts, type Line } from './line.ts'

/** What happened, for the history to tell. Totals never read it. */
export interface Deed {
  kind: string
}

/** An entry that has no id, author or time yet. */
export interface Draft<D extends Deed = Deed> {
  deed: D
  key?: string
  undoes?: string[]
  moves?: Move[]
  facts?: Fact[]
}

/** What a rule decides: an entry for the open journal, for the ledger, or for both. */
export interface Action<D extends Deed = Deed> {
  open?: Draft<D>
  sealed?: Draft<D>
}

export interface Refusal<Why extends string = string> {
  refused: Why
}

export const refuse = <Why extends string>(refused: Why): Refusal<Why> => ({ refused })
export const isRefusal = (outcome: object): outcome is Refusal => 'refused' in outcome

export const DEED_VERSION = 1

/** 72 random bits, in URL-safe letters. */
export const newId = (): string =>
  btoa(String.fromCharCode(...crypto.getRandomValues(new Uint8Array(9))))
    .replaceAll('+', '-')
    .replaceAll('/', '_')

/**
 * Gives a draft its place after everything in this journal. A move of no points is left out.
 * `after` is the open journal's time, by which the GM's history fits sealed lines among open ones.
 */
export function stamp(
  { deed, moves, ...effects }: Draft,
  journal: Journal,
  id: string,
  by: string,
  after?: number,
): string {
  const moved = moves?.filter(([, , points]) => points !== 0)
  const entry: Entry = {
    id,
    by,
    at: journal.nextTime,
    ...effects,
    moves: moved?.length ? moved : undefined,
    deed: { v: DEED_VERSION, time: Math.floor(Date.now() / 1000), after, ...deed },
  }
  return JSON.stringify(entry)
}

/** Takes lines back together with their known duplicates, or one of those would count instead. */
function undoDraft(journal: Journal | undefined, ids: string[]): Draft | undefined {
  const undoes = ids.flatMap((id) => {
    const line = journal?.line(id)
    if (!journal || !line || !counts(line)) return []
    const lines: readonly Line[] = line.entry.key === undefined ? [] : journal.attempts(line.entry.key)
    return [id, ...lines.filter(({ standing }) => standing === 'duplicate').map(({ entry }) => entry.id)]
  })
  return undoes.length ? { deed: { kind: 'undo' }, undoes } : undefined
}

/** The two halves of an action share an id, and are undone together. */
export function undo(
  id: string,
  journal: Journal,
  ledger?: Journal,
  withIt: string[] = [],
): Action | Refusal<'alreadyUndone'> {
  const action = { open: undoDraft(journal, [id, ...withIt]), sealed: undoDraft(ledger, [id, ...withIt]) }
  return action.open || action.sealed ? action : refuse('alreadyUndone')
}

/** Moves an amount that may be negative: that goes the other way. */
export const signedMove = (from: string, to: string, points: number): Move =>
  points < 0 ? [to, from, -points] : [from, to, points]
