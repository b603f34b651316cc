import { untracked } from '@preact/signals-core'
import { equalityDeep } from 'lib0/function'
import {
  type Action,
  isRefusal,
  newId,
  openTimeOf,
  type Refusal,
  stamp,
  undoOf,
  withDuplicates,
} from '#core/journal/action.ts'
import { accountsIn, type Entry, serializeEntry } from '#core/journal/entry.ts'
import { Journal } from '#core/journal/journal.ts'
import { counts, type LogEntry } from '#core/journal/logEntry.ts'
import { trackNameOf } from '#core/journal/track.ts'
import { introducedBy, keyNames, mentions, overwrites } from '#core/rules/references.ts'
import type { GmView } from './amounts.ts'

// What an undo would do is found by adding the journals up with and without the entry.

/** What a game must say for its undos to be worked out. None of it is about any one action. */
export interface UndoRules {
  /** The once-only key of everything that waits on someone. */
  dueKeys(journal: Journal): string[]
  /** How play stands beyond its numbers, as sentences: what is due, who is dying, the level. */
  states(journals: GmView): string[]
  /** Whether people see an account's number. The rest exist only so that all accounts sum to zero. */
  isFigure(account: string): boolean
  /** An entry that the GM's phone made unasked, and that is not worth a question. */
  isAutomatic(entry: LogEntry): boolean
  /** An entry that still counts when its cause is undone, as a level does. */
  outlastsCause(entry: LogEntry): boolean
  /** The next entry that the GM's phone would make by itself, if that takes no dice. */
  bookkeeping?(journals: GmView): Action | Refusal | undefined
  /** Types of record that come into open play under an id that was already in use, as a hidden creature does. */
  arrivals?: string[]
  /** An entry that always has a half in the ledger, so that a player's undo cannot take it along. */
  needsLedger?(entry: LogEntry): boolean
}

export interface Difference {
  figures: { account: string; from: number; to: number }[]
  /** States that would no longer hold, and those that then would. */
  ends: string[]
  begins: string[]
}

export interface UndoPlan extends Difference {
  /** Later entries that only answered this one, and are undone with it. */
  goesWith: LogEntry[]
  /** Later entries that depend on it, or replaced what it wrote, and still count. */
  stays: LogEntry[]
  /** Whether the undo would do anything but put back just what the action did. */
  builtOn: boolean
}

const NOBODY = 'nobody'
// Rules look a little way back at every change, and looking past the tail parses the whole journal.
const COPY_TAIL = 400

/** `fell:hp:ann:2` and `fell:hp:ann:3` answer the same kind of due. */
const seriesOf = (key: string): string => key.replace(/:\d+$/, '')

export function figureOf(journal: Journal, account: string): number {
  const track = trackNameOf(account)
  return track === undefined
    ? journal.pool(account)
    : journal.track(track)[account.slice(0, 3) as 'now' | 'min' | 'max']
}

const inBoth = ({ journal, ledger }: GmView, account: string): number =>
  figureOf(journal, account) + figureOf(ledger, account)

/** A change to a track's bounds can move its value too. */
function accountsOf(entries: Entry[]): string[] {
  const moved = entries.flatMap(accountsIn)
  return [
    ...new Set(moved.flatMap((each) => (trackNameOf(each) ? [each, `now/${trackNameOf(each)}`] : each))),
  ]
}

function compare(from: GmView, to: GmView, accounts: string[], rules: UndoRules): Difference {
  const [before, after] = [rules.states(from), rules.states(to)]
  return {
    figures: accounts
      .map((account) => ({ account, from: inBoth(from, account), to: inBoth(to, account) }))
      .filter((figure) => figure.from !== figure.to),
    ends: before.filter((state) => !after.includes(state)),
    begins: after.filter((state) => !before.includes(state)),
  }
}

/** One journal, split at the time of an action. */
class Rewound {
  readonly later: LogEntry[]
  private readonly copy: () => Journal

  constructor(
    private readonly journal: Journal,
    private readonly time: number,
  ) {
    // Every undo so far is already in force in a copy.
    this.later = journal.entriesFrom(time).filter((entry) => !entry.undoes)
    this.copy = journal.copiesBefore(time, COPY_TAIL)
  }

  /** A copy with all that came before the action, and then these entries. */
  with(entries: LogEntry[] = []): Journal {
    const copy = this.copy()
    copy.add(entries.filter((entry) => this.journal.entry(entry.id) === entry).map(({ text }) => text))
    return copy
  }

  undoIn(copy: Journal, id: string): void {
    const undoes = undoOf(this.journal, [id])?.undoes
    // Before the entries that are still to be replayed, so that each of those is added at the end.
    const entry: Entry = { id: `undo ${id}`, by: NOBODY, at: Math.max(1, this.time - 1), undoes }
    if (undoes) copy.add([serializeEntry(entry)])
  }
}

/** The two halves of an action share an id. One with a single half has a place in the other journal too. */
function rewind({ journal, ledger }: GmView, id: string): Record<keyof GmView, Rewound> {
  const [half, sealedHalf] = [journal.entry(id), ledger.entry(id)]
  const time = half?.at ?? openTimeOf(sealedHalf as LogEntry) + 1
  let sealedTime = sealedHalf?.at ?? ledger.nextTime
  for (const entry of sealedHalf ? [] : ledger.newestFirst()) {
    if (openTimeOf(entry) < time) break
    sealedTime = entry.at
  }
  return { journal: new Rewound(journal, time), ledger: new Rewound(ledger, sealedTime) }
}

/** Makes the entries that the GM's phone would make straight afterwards, and returns them. */
function runAutomation(copies: GmView, rules: UndoRules): LogEntry[] {
  const made: LogEntry[] = []
  for (let next = rules.bookkeeping?.(copies); next && !isRefusal(next); next = rules.bookkeeping?.(copies)) {
    const id = newId()
    if (next.open) made.push(...copies.journal.add([stamp(next.open, copies.journal, id, NOBODY)]))
    if (next.sealed) made.push(...copies.ledger.add([stamp(next.sealed, copies.ledger, id, NOBODY)]))
  }
  return made
}

const NOTHING_SINCE: UndoPlan = { goesWith: [], stays: [], figures: [], ends: [], begins: [], builtOn: false }

/** Works out all that undoing an action would change. A player's plan reads only the open journal. */
export function planUndo(
  id: string,
  journal: Journal,
  sealed: Journal | undefined,
  rules: UndoRules,
): UndoPlan {
  const now: GmView = { journal, ledger: sealed ?? new Journal() }
  const past = rewind(now, id)
  const since = [...past.journal.later, ...past.ledger.later].filter(counts)
  if (since.every((entry) => entry.id === id)) return NOTHING_SINCE
  // A component that subscribed to the scratch journals would be redrawn by its own replay.
  return untracked(() => replayWithout(id, now, past, rules, sealed !== undefined))
}

function replayWithout(
  id: string,
  now: GmView,
  past: Record<keyof GmView, Rewound>,
  rules: UndoRules,
  hasLedger: boolean,
): UndoPlan {
  const before: GmView = { journal: past.journal.with(), ledger: past.ledger.with() }
  const known = [...before.journal.subjects(), ...before.ledger.subjects()]
  const isNew = introducedBy(known)
  const without: GmView = { journal: past.journal.with(), ledger: past.ledger.with() }
  const gone: LogEntry[] = []
  const introduced: string[] = []
  const stays: LogEntry[] = []

  function undoAction(action: string): void {
    for (const each of withDuplicates(now.journal, [action])) undoHalves(each)
  }

  function undoHalves(action: string): void {
    for (const side of ['journal', 'ledger'] as const) {
      const half = now[side].entry(action)
      if (!half || !counts(half)) continue
      gone.push(half)
      introduced.push(...isNew(half))
      for (const [type, made] of half.facts ?? [])
        if (side === 'journal' && rules.arrivals?.includes(type) && !before.journal.since(type, made))
          introduced.push(made)
      past[side].undoIn(without[side], action)
    }
  }

  // Replays the later entries twice, to see which of them answered something that only the action made due.
  const withIt = past.journal.with()
  function answersWhatIsGone(entry: LogEntry): boolean {
    const { key, id: entryId } = entry
    if (key === undefined) return false
    if (keyNames(key, introduced)) return true
    const isDueIn = (journal: Journal): boolean =>
      rules.dueKeys(journal).some((due) => seriesOf(due) === seriesOf(key))
    return now.journal.entry(entryId) === entry && !isDueIn(without.journal) && isDueIn(withIt)
  }

  undoAction(id)
  for (const side of ['journal', 'ledger'] as const) {
    for (const entry of past[side].later) {
      if (counts(entry) && !gone.includes(entry)) {
        const answers = answersWhatIsGone(entry)
        if (answers && !rules.outlastsCause(entry)) undoAction(entry.id)
        else if (answers || mentions(entry, introduced) || gone.some((each) => overwrites(entry, each)))
          stays.push(entry)
      }
      without[side].add([entry.text])
      if (side === 'journal') withIt.add([entry.text])
    }
  }

  const changed = [...gone, ...(hasLedger ? runAutomation(without, rules) : [])]
  const accounts = accountsOf(changed).filter((account) => rules.isFigure(account))
  const difference = compare(now, without, accounts, rules)
  const straightAfter: GmView = { journal: past.journal.with(gone), ledger: past.ledger.with(gone) }
  const oneEach = (entries: LogEntry[]): LogEntry[] =>
    entries.filter((entry, nth) => entries.findIndex((each) => each.id === entry.id) === nth)
  const goesWith = oneEach(gone).filter((entry) => entry.id !== id)
  const remaining = oneEach(stays).filter((entry) => !rules.isAutomatic(entry))
  return {
    ...difference,
    goesWith,
    stays: remaining,
    builtOn:
      remaining.length > 0 ||
      !goesWith.every((entry) => rules.isAutomatic(entry)) ||
      !equalityDeep(difference, compare(straightAfter, before, accounts, rules)),
  }
}
