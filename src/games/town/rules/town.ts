import type { Journal, TrackState } from '#sdk/rules.ts'
import { creepAccount, type TrackKind, tiesAccount, trackName } from './accounts.ts'

/** Negative when two offline phones gave the same last point: the next one gained repays it. */
export const creepOf = (journal: Journal, holder: string): number => journal.pool(creepAccount(holder))

/** Negative when the last tie was spent twice: the person is strained. */
export const tiesOf = (journal: Journal, person: string): number => journal.pool(tiesAccount(person))

export const trackOf = (journal: Journal, kind: TrackKind, character: string): TrackState =>
  journal.track(trackName(kind, character))
