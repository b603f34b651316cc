import { counts, file, type Line, placeOf } from './line.ts'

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
  /** Points that this line could not add (positive) or could not take (negative). */
  spill: number
  /** Running totals: all that spilled, what was really lost to each account, and the falls to `min`. */
  spilled: number
  lost: Readonly<Record<string, number>>
  falls: number
}

export const EMPTY_TRACK: TrackState = { now: 0, min: 0, max: 0, spill: 0, spilled: 0, lost: {}, falls: 0 }

/** Folds in journal order, so that two heals made apart cannot bank more than the maximum. */
export class Track {
  private readonly lines: Line[] = []
  private readonly states: TrackState[] = []
  private readonly accounts: TrackAccounts

  constructor(
    name: string,
    private readonly start = EMPTY_TRACK,
  ) {
    this.accounts = trackAccounts(name)
  }

  /** Notes a line that is new or has changed standing. Only it and later lines are refolded. */
  touch(line: Line): void {
    const place = file(this.lines, line)
    if (place < this.states.length) this.states.length = place
  }

  get state(): TrackState {
    return this.stateAt(this.lines.length - 1)
  }

  after(line: Line): TrackState {
    return this.stateAt(placeOf(this.lines, line))
  }

  asOf(time: number): TrackState {
    return this.stateAt(this.lines.findLastIndex(({ entry }) => entry.at <= time))
  }

  private stateAt(index: number): TrackState {
    for (const line of this.lines.slice(this.states.length, index + 1)) {
      this.states.push(this.step(this.states.at(-1) ?? this.start, line))
    }
    return this.states[index] ?? this.start
  }

  private step(before: TrackState, line: Line): TrackState {
    if (!counts(line)) return { ...before, spill: 0 }
    const min = before.min + net(line, this.accounts.min)
    const max = before.max + net(line, this.accounts.max)
    const wanted = before.now + net(line, this.accounts.now)
    const now = Math.max(min, Math.min(max, wanted))
    const spill = wanted - now
    const taker = now < before.now && line.entry.moves?.find(([from]) => from === this.accounts.now)?.[1]
    const lost = taker
      ? { ...before.lost, [taker]: (before.lost[taker] ?? 0) + before.now - now }
      : before.lost
    const falls = before.falls + Number(now === min && before.now > min)
    return { now, min, max, spill, spilled: before.spilled + spill, lost, falls }
  }
}

/** What a line adds to an account, or takes from it. */
export function net({ entry }: Line, account: string): number {
  let sum = 0
  for (const [from, to, points] of entry.moves ?? []) {
    if (to === account) sum += points
    if (from === account) sum -= points
  }
  return sum
}
