import { refuse } from '../../../journal/action.ts'
import type { Fields } from '../../../journal/entry.ts'
import type { TownDeed } from './deeds.ts'
import type { Ruling } from './ruling.ts'
import { characters, type Town } from './town.ts'

// Who is at the table, where they sit, and whose phone plays them.

function change(town: Town, deed: TownDeed & { who: string }, fields: Fields): Ruling {
  if (!characters(town).has(deed.who)) return refuse('noSuchCharacter')
  return { open: { deed, facts: [['character', deed.who, fields]] } }
}

export const claim = (town: Town, { who, player }: { who: string; player: string }): Ruling =>
  change(town, { kind: 'claim', who }, { player, standIn: null })

/** A second phone plays a character too, until it stops or the player claims them. */
export const standIn = (town: Town, { who, member }: { who: string; member: string | null }): Ruling =>
  change(town, { kind: 'standIn', who, on: member !== null }, { standIn: member })

export const removeCharacter = (town: Town, who: string): Ruling =>
  change(town, { kind: 'removeCharacter', who }, { gone: 'removed' })

/** Someone who is away is spared events and grief. Mornings and levels still reach them. */
export function setAway(town: Town, { who, away }: { who: string; away: boolean }): Ruling {
  const since = catchUpDue(town, who) ?? town.nextTime
  return change(town, { kind: 'attendance', who, away }, away ? { away, awaySince: since } : { away })
}

/** For someone who is back: the Lamport time from which they missed play. */
export function catchUpDue(town: Town, who: string): number | undefined {
  const { away, awaySince } = characters(town).get(who) ?? {}
  return away || awaySince === undefined || town.settled(`caughtUp:${who}:${awaySince}`)
    ? undefined
    : awaySince
}

export function catchUp(town: Town, who: string): Ruling {
  const since = catchUpDue(town, who)
  return since === undefined
    ? refuse('nothingDue')
    : { open: { deed: { kind: 'caughtUp', who }, key: `caughtUp:${who}:${since}` } }
}

/** Swaps a character with the one before them, going round from the GM's left. */
export function seatEarlier(town: Town, who: string): Ruling {
  const order = [...characters(town).keys()]
  const seat = order.indexOf(who)
  if (seat < 0) return refuse('noSuchCharacter')
  order.splice(seat, 1)
  order.splice(seat === 0 ? order.length : seat - 1, 0, who)
  return { open: { deed: { kind: 'seating' }, facts: [['seating', 'order', { order }]] } }
}
