import { refuse } from '../journal/action.ts'
import type { Fact, Fields } from '../journal/entry.ts'
import type { Journal } from '../journal/journal.ts'
import type { CommonDeed } from './commonDeeds.ts'
import type { CommonRuling } from './deeds.ts'
import { catchUpDue, characters } from './party.ts'

// Changes to who is at the table.

function change(
  journal: Journal,
  deed: CommonDeed & { who: string },
  fields: Fields,
  ...more: Fact[]
): CommonRuling {
  if (!characters(journal).has(deed.who)) return refuse('noSuchCharacter')
  return { open: { deed, facts: [['character', deed.who, fields], ...more] } }
}

/** The phone that is left goes on being known by them. */
export function claim(journal: Journal, { who, player }: { who: string; player: string }): CommonRuling {
  const before = characters(journal).get(who)?.player ?? ''
  return change(journal, { kind: 'claim', who }, { player, standIn: null }, ['formerPhone', before, { who }])
}

/** A second phone plays a character too, until it stops or the player claims them. */
export const standIn = (
  journal: Journal,
  { who, member }: { who: string; member: string | null },
): CommonRuling => change(journal, { kind: 'standIn', who, on: member !== null }, { standIn: member })

export const removeCharacter = (journal: Journal, who: string): CommonRuling =>
  change(journal, { kind: 'removeCharacter', who }, { gone: 'removed' })

/** Someone who is away is spared whatever befalls all who are present. */
export function setAway(journal: Journal, { who, away }: { who: string; away: boolean }): CommonRuling {
  const since = catchUpDue(journal, who) ?? journal.nextTime
  return change(journal, { kind: 'attendance', who, away }, away ? { away, awaySince: since } : { away })
}

export function catchUp(journal: Journal, who: string): CommonRuling {
  const since = catchUpDue(journal, who)
  return since === undefined
    ? refuse('nothingDue')
    : { open: { deed: { kind: 'caughtUp', who }, key: `caughtUp:${who}:${since}` } }
}

/** Swaps a character with the one before them, going round from the GM's left. */
export function seatEarlier(journal: Journal, who: string): CommonRuling {
  const order = [...characters(journal).keys()]
  const seat = order.indexOf(who)
  if (seat < 0) return refuse('noSuchCharacter')
  order.splice(seat, 1)
  order.splice(seat === 0 ? order.length : seat - 1, 0, who)
  return { open: { deed: { kind: 'seating' }, facts: [['seating', 'order', { order }]] } }
}
