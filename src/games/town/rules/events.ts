import { isRefusal, refuse } from '../../../journal/action.ts'
import { type Dice, rollMany, sum } from '../../../journal/dice.ts'
import { saying } from '../../../rules/input.ts'
import { present } from '../../../rules/party.ts'
import type { TrackKind } from './accounts.ts'
import { type GmView, payment } from './ledger.ts'
import type { Ruling } from './ruling.ts'

interface NewEvent {
  id: string
  thing: string
  track: TrackKind
  dice: number
  said?: string
}

/**
 * Each creep buys a die of damage or shock, rolled once against everyone present. The players
 * learn the total, but not how many dice it took or which thing paid.
 */
export function triggerEvent(
  gm: GmView,
  { id, thing, track, dice: count, said }: NewEvent,
  roll: Dice,
): Ruling {
  const moves = payment(gm, thing, count)
  if (isRefusal(moves)) return moves
  const targets = present(gm.town)
  if (targets.length === 0) return refuse('nobodyPresent')
  const dice = rollMany(roll, count, 6)
  const points = sum(dice)
  return {
    open: {
      deed: { kind: 'event', track, points, said: saying(said) },
      facts: [['event', id, { track, points, targets, said: saying(said) ?? '' }]],
    },
    sealed: {
      deed: { kind: 'spend', thing, points: count, dice },
      moves,
      facts: [['menace', id, { dice: count }]],
    },
  }
}
