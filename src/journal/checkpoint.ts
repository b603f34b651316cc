import type { Fields } from './entry.ts'
import type { TrackState } from './track.ts'

/**
 * A journal with its early lines already added up, so that a long campaign starts quickly. It is
 * only a cache, and is never sent to another phone.
 */
export interface Checkpoint {
  /** Lines up to this Lamport time are in the totals. The rest are in `tail`. */
  time: number
  clock: number
  /** The ids of those lines, each between newlines. */
  ids: string
  settledKeys: string[]
  /** Undone ids that are not among those lines. */
  undone: string[]
  unreadable: number
  pools: [account: string, points: number][]
  tracks: [name: string, state: TrackState][]
  records: [type: string, subjects: FoldedSubject[]][]
  tail: string[]
}

export type FoldedSubject = [id: string, since: number, fields: Fields]
