import type { Fields } from './entry.ts'
import type { TrackState } from './track.ts'

/** Only the id, if no entry that counts has written the record. */
export type FoldedRecord = [id: string, since?: number, fields?: Fields]

export interface TotalsSnapshot {
  pools: [account: string, points: number][]
  tracks: [name: string, state: TrackState][]
  records: [type: string, records: FoldedRecord[]][]
}

/**
 * A journal with its early entries already folded into totals, so that a long campaign starts quickly.
 * It is stored as a cache, and never sent to another phone.
 */
export interface Checkpoint extends TotalsSnapshot {
  /** Entries up to this Lamport time are folded. The rest are in `tail`. */
  time: number
  clock: number
  /** How many entries are folded. */
  size: number
  /** Their ids, each between newlines. */
  ids: string
  /** Each once-only key among them, and the time of the entry that settles it, or 0 if all were undone. */
  keys: [key: string, at: number][]
  undone: string[]
  invalid: number
  tail: string[]
  /** Entries that are too far past the clock: see `MAX_LEAP`. */
  setAside: string[]
}
