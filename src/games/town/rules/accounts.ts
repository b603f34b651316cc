import { trackAccounts } from '#sdk/rules.ts'

// Account names are part of the stored format.

export type TrackKind = 'hp' | 'sp'
export const TRACK_KINDS: TrackKind[] = ['hp', 'sp']

export const trackName = (kind: TrackKind, character: string): string => `${kind}:${character}`
export const trackAccount = (kind: TrackKind, who: string): string => trackAccounts(trackName(kind, who)).now

/** For a thing, the open journal has what players gave and the ledger has the rest. */
export const creepAccount = (holder: string): string => `creep:${holder}`
export const tiesAccount = (person: string): string => `ties:${person}`
export const poolAccount = (session: number): string => `pool:${session}`
export const XP = 'xp'
/** What recounts have added to, or taken from, the XP paid by the entry with this key. */
export const recountAccount = (key: string): string => `recount:${key}`
export const corruptionAccount = (character: string): string => `corruption:${character}`

export type Affliction = 'mutation' | 'delusion'
/** How many mutations or delusions a character has gained, described yet or not. */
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
/** The other side of every claim and release, so that their share of held XP can be told from the rest. */
export const CLAIMED_XP = 'claimed:xp'
export const claimedAccount = (count: string): string => `claimed:${count}`
export const dutyAccount = (thing: string): string => `duty:${thing}`
export const healthTrack = (creature: string, nth: number): string => `health:${creature}:${nth}`
export const swingsAccount = (creature: string, round: number): string => `swings:${creature}:${round}`
/** The attacks of one member of a horde. Older entries count only those of the whole horde. */
export const ownSwingsAccount = (creature: string, round: number, nth: number): string =>
  `${swingsAccount(creature, round)}:${nth}`
export const spentAccount = (thing: string): string => `spent:${thing}`
/** How much of a thing's creep, and of the group's harm, has already earned XP. */
export const investigatedAccount = (thing: string): string => `investigated:${thing}`
export const SURVIVED = { lost: 'survived:lost', rolled: 'survived:rolled' }
export const TALLY = 'tally'
