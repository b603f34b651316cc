// Account names are part of the stored format.

export type TrackKind = 'hp' | 'sp'
export const TRACK_KINDS: TrackKind[] = ['hp', 'sp']

export const trackName = (kind: TrackKind, character: string): string => `${kind}:${character}`

/** For a thing, the open journal has what players gave and the ledger has the rest. */
export const creepAccount = (holder: string): string => `creep:${holder}`
export const tiesAccount = (person: string): string => `ties:${person}`
export const poolAccount = (session: number): string => `pool:${session}`
export const XP = 'xp'

// Where points come from and go to, so that every entry sums to zero.
export const DICE = 'dice'
export const REST = 'rest'
export const HARM = 'harm'
export const MYTHOS = 'mythos'

// The ledger's own accounts.
export const HELD_XP = 'xp:held'
export const spentAccount = (thing: string): string => `spent:${thing}`
/** How much of a thing's creep, and of the group's harm, has already earned XP. */
export const investigatedAccount = (thing: string): string => `investigated:${thing}`
export const SURVIVED = { lost: 'survived:lost', rolled: 'survived:rolled' }
export const TALLY = 'tally'
