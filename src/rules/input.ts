// What people type, as any game's rules take it.

export const MAX_NAME_LENGTH = 80
export const MAX_SAID_LENGTH = 280
export const MAX_NOTE_LENGTH = 50_000

export const isAmount = (points: number, most = 99): boolean =>
  Number.isInteger(points) && points >= 1 && points <= most

export const tidyName = (name: string): string => name.trim().replace(/\s+/g, ' ')

/** An optional sentence, left out when blank. */
export const saying = (said: string | undefined): string | undefined => said?.trim() || undefined

/** Names that people typed are the same whatever their case, and however a keyboard makes an accent. */
export const nameKey = (name: string): string => tidyName(name).normalize('NFKC').toLowerCase()

export const sameName = (one: string, other: string): boolean => nameKey(one) === nameKey(other)
