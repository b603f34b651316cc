// Account names are part of the stored format.

export type TrackKind = 'hp' | 'sp'
export const TRACK_KINDS: TrackKind[] = ['hp', 'sp']

export const trackName = (kind: TrackKind, character: string): string => `${kind}:${character}`

/** For a thing, the open journal has what players gave and the ledger has the rest. */
export const creepAccount = (holder: string): string => `creep:${holder}`
export const tiesAccount = (person: string): string => `ties:${person}`
export const poolAccount = (session: number): string => `pool:${session}`
export const XP = 'xp'
export const corruptionAccount = (character: string): string => `corruption:${character}`

export type Affliction = 'mutation' | 'delusion'
/** How many of them a character has been owed, described yet or not. */
export const afflictionAccount = (kind: Affliction, character: string): string => `${kind}:${character}`
/** Shock that the group has yet to share out. */
export const griefAccount = (grief: string): string => `grief:${grief}`

// Where points come from and go to, so that every entry sums to zero.
export const DICE = 'dice'
export const REST = 'rest'
export const HARM = 'harm'
export const MYTHOS = 'mythos'
export const GRIEF = 'grief'
export const RITUAL = 'ritual'

// The ledger's own accounts.
export const HELD_XP = 'xp:held'
export const dutyAccount = (thing: string): string => `duty:${thing}`
export const healthTrack = (creature: string, nth: number): string => `health:${creature}:${nth}`
export const swingsAccount = (creature: string, round: number): string => `swings:${creature}:${round}`
export const spentAccount = (thing: string): string => `spent:${thing}`
/** How much of a thing's creep, and of the group's harm, has already earned XP. */
export const investigatedAccount = (thing: string): string => `investigated:${thing}`
export const SURVIVED = { lost: 'survived:lost', rolled: 'survived:rolled' }
export const TALLY = 'tally'
