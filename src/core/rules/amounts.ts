import { openTimeOf } from '#core/journal/action.ts'
import { inOrder } from '#core/journal/entry.ts'
import type { Journal } from '#core/journal/journal.ts'
import { counts, type LogEntry } from '#core/journal/logEntry.ts'
import { net, Track, type TrackState, trackNameOf } from '#core/journal/track.ts'
import { sum } from './dice.ts'

// What an entry really did to an account. One that does not count is treated as if it did.

function trackAfter(journal: Journal, name: string, entry: LogEntry): TrackState {
  const state = journal.trackAfter(name, entry)
  if (counts(entry)) return state
  const asIf = new Track(name, state)
  asIf.touch({ ...entry, status: 'counted' })
  return asIf.state
}

/** What it added, or took away if negative. That is less than its moves ask when a track hits a bound. */
export function movedBy(journal: Journal, entry: LogEntry, account: string): number {
  const name = account.startsWith('now/') ? trackNameOf(account) : undefined
  return net(entry, account) - (name === undefined ? 0 : trackAfter(journal, name, entry).spill)
}

/** Where it left the account. */
export function balanceAfter(journal: Journal, entry: LogEntry, account: string): number {
  const name = trackNameOf(account)
  if (name !== undefined)
    return trackAfter(journal, name, entry)[account.slice(0, 3) as 'now' | 'min' | 'max']
  const later = journal.entriesFrom(entry.at).filter((each) => inOrder(each, entry) >= 0)
  return poolWithout(journal, account, later) + net(entry, account)
}

/** A pool as it would stand without these entries. */
export const poolWithout = (journal: Journal, account: string, entries: readonly LogEntry[]): number =>
  entries.filter(counts).reduce((points, entry) => points - net(entry, account), journal.pool(account))

// An event records what was rolled or asked for. A full track, a merge or an undo can make that
// differ from what moved, so the history takes its amounts from the journal.

/** Both journals, as the GM has them. */
export interface GmView {
  journal: Journal
  ledger: Journal
}

/** Both journals, or the open one alone. */
export interface OpenAndLedger {
  journal: Journal
  ledger?: Journal
}

export const journalOf = ({ journal, ledger }: OpenAndLedger, entry: LogEntry): Journal =>
  ledger?.entry(entry.id) === entry ? ledger : journal

/** What one entry really moved. */
export interface Amounts {
  gained(account: string): number
  lost(account: string): number
  /** From every track together. */
  lostInAll(): number
  /** What full tracks had no room for. */
  unused(): number
  /** Just after the entry. For a sealed entry, a pool is the sum of both journals. */
  balance(account: string): number
}

export function amountsOf(journals: OpenAndLedger, entry: LogEntry): Amounts {
  const gained = (account: string): number => movedBy(journalOf(journals, entry), entry, account)
  const lost = (account: string): number => 0 - gained(account)
  const tracks = (): string[] =>
    [...new Set(entry.moves?.flatMap(([from, to, _points]) => [from, to]))].filter((account) =>
      account.startsWith('now/'),
    )
  function balance(account: string): number {
    const [open, own] = [journals.journal, journalOf(journals, entry)]
    const inTheOpen =
      own !== open && trackNameOf(account) === undefined
        ? poolWithout(open, account, open.entriesFrom(openTimeOf(entry) + 1))
        : 0
    return balanceAfter(own, entry, account) + inTheOpen
  }
  return {
    balance,
    gained,
    lost,
    lostInAll: () => sum(tracks().map(lost)),
    unused: () => sum(tracks().map((account) => net(entry, account) - gained(account))),
  }
}
