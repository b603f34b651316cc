import { type TrackAccounts, trackAccounts } from '#sdk/rules.ts'

// Account names are part of the stored format.

/** Fatigue counts what is left to spend. Focus is a track so that nobody can hold two. */
export type TrackKind = 'hp' | 'fatigue' | 'focus'
export const trackName = (kind: TrackKind, who: string): string => `${kind}:${who}`
export const accountsOf = (kind: TrackKind, who: string): TrackAccounts => trackAccounts(trackName(kind, who))

/** Skill and power pools hold every point that a mouse was given, including those it has spent. */
export const POOLS = ['hero', 'skillPoints', 'powerPoints'] as const
export type Pool = (typeof POOLS)[number]
export const poolAccount = (pool: Pool, who: string): string => `${pool}:${who}`

/** These accounts are named after the injury that opened them, so a later injury starts from 0. */
export const clockAccount = (of: 'out' | 'doom', injury: string): string => `clock:${of}:${injury}`
export const savedAccount = (injury: string): string => `saved:${injury}`
export const venomAccount = (injury: string): string => `venom:${injury}`

// Where points come from and go to, so that every entry sums to zero.
export const STORY = 'story'
export const HARM = 'harm'
export const REST = 'rest'
export const SPENT = 'spent'

/** The HP of one creature in a band. This track is in the ledger. */
export const foeTrack = (band: string, nth: number): string => `foe:${band}:${nth}`
