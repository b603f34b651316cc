import { counts, indexFor, insertInOrder, type LogEntry } from '#core/journal/logEntry.ts'

/** A track is three accounts: `now/x` always stays between `min/x` and `max/x`. */
export interface TrackAccounts {
  now: string
  min: string
  max: string
}

export const trackAccounts = (name: string): TrackAccounts => ({
  now: `now/${name}`,
  min: `min/${name}`,
  max: `max/${name}`,
})

export const trackNameOf = (account: string): string | undefined =>
  account.startsWith('now/') || account.startsWith('max/') || account.startsWith('min/')
    ? account.slice(4)
    : undefined

export interface TrackState {
  now: number
  min: number
  max: number
  /** Points that this entry could not add (positive) or could not take (negative). */
  spill: number
  /** Running totals: all that spilled, what was really lost to each account, and the time of each fall to `min`. */
  spilled: number
  lost: Readonly<Record<string, number>>
  falls: readonly number[]
  /** The time of each entry that would have changed it, and was undone. */
  undone: readonly number[]
}

export const EMPTY_TRACK: TrackState = {
  now: 0,
  min: 0,
  max: 0,
  spill: 0,
  spilled: 0,
  lost: {},
  falls: [],
  undone: [],
}

/** Folds in journal order, so that two heals made apart cannot bank more than the maximum. */
export class Track {
  private readonly entries: LogEntry[] = []
  private readonly states: TrackState[] = []
  private readonly accounts: TrackAccounts

  constructor(
    name: string,
    private readonly start = EMPTY_TRACK,
  ) {
    this.accounts = trackAccounts(name)
  }

  /** Takes in an entry that is new or has a new status. Only it and later entries are folded again. */
  touch(entry: LogEntry): void {
    const place = insertInOrder(this.entries, entry)
    if (place < this.states.length) this.states.length = place
  }

  get state(): TrackState {
    return this.stateAt(this.entries.length - 1)
  }

  /** An entry that never counted here, or does not touch this track, leaves it as it was. */
  after(entry: LogEntry): TrackState {
    const place = indexFor(this.entries, entry)
    return this.entries[place]?.id === entry.id
      ? this.stateAt(place)
      : { ...this.stateAt(place - 1), spill: 0 }
  }

  asOf(time: number): TrackState {
    return this.stateAt(this.entries.findLastIndex((entry) => entry.at <= time))
  }

  private stateAt(index: number): TrackState {
    for (const entry of this.entries.slice(this.states.length, index + 1)) {
      this.states.push(this.step(this.states.at(-1) ?? this.start, entry))
    }
    return this.states[index] ?? this.start
  }

  private step(before: TrackState, entry: LogEntry): TrackState {
    if (entry.status === 'undone') return { ...before, spill: 0, undone: [...before.undone, entry.at] }
    if (!counts(entry)) return { ...before, spill: 0 }
    const min = before.min + net(entry, this.accounts.min)
    const max = before.max + net(entry, this.accounts.max)
    const wanted = before.now + net(entry, this.accounts.now)
    const now = Math.max(min, Math.min(max, wanted))
    const spill = wanted - now
    const taker = now < before.now && entry.moves?.find(([from]) => from === this.accounts.now)?.[1]
    const lost = taker
      ? { ...before.lost, [taker]: (before.lost[taker] ?? 0) + before.now - now }
      : before.lost
    const falls = now === min && before.now > min ? [...before.falls, entry.at] : before.falls
    return { ...before, now, min, max, spill, spilled: before.spilled + spill, lost, falls }
  }
}

/** What an entry adds to an account, or takes from it. */
export function net(entry: LogEntry, account: string): number {
  let sum = 0
  for (const [from, to, points] of entry.moves ?? []) {
    if (to === account) sum += points
    if (from === account) sum -= points
  }
  return sum
}
