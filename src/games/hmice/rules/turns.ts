import * as v from 'valibot'
import { refuse } from '../../../journal/action.ts'
import { latest } from '../../../rules/calendar.ts'
import { accountsOf, STORY } from './accounts.ts'
import { whyNotAble } from './condition.ts'
import { SIDES } from './deeds.ts'
import { type Effects, openly, type Ruling, type Tale } from './ruling.ts'
import { hasFocus } from './sums.ts'

// The tracker shows whose turn it is and who has acted. It stops nobody.

export type Side = (typeof SIDES)[number]

const Turn = v.object({ turn: v.number(), side: v.picklist(SIDES), began: v.number() })
const Acted = v.object({ turn: v.number() })

/** One count of turns runs through the campaign. A round is a turn for each side. */
export function turnOf(tale: Tale): { turn: number; side: Side; round: number; began: number } {
  const { turn = 0, side = 'none', began = 0 } = tale.record('calendar', 'turn', Turn) ?? {}
  return { turn: latest(tale, 'turn', turn), side, began, round: Math.floor((turn - began) / 2) + 1 }
}

/** Starts a fight with either side, passes to the other, or with `none` ends it. */
export function passTurn(tale: Tale, side: Side): Ruling {
  const last = turnOf(tale)
  if (side === last.side) return refuse('alreadyDone')
  const turn = last.turn + 1
  const began = last.side === 'none' ? turn : last.began
  return openly(
    { kind: 'turn', side, round: Math.floor((turn - began) / 2) + 1 },
    { key: `turn:${turn}`, facts: [['calendar', 'turn', { turn, side, began }]] },
  )
}

export function hasActed(tale: Tale, actor: string): boolean {
  const { turn, side } = turnOf(tale)
  return side !== 'none' && tale.record('acted', actor, Acted)?.turn === turn
}

export function acting(tale: Tale, actor: string): Effects {
  const { turn, side } = turnOf(tale)
  return side === 'none' ? {} : { facts: [['acted', actor, { turn }]] }
}

/** For a turn spent on something with no roll. */
export const endTurn = (tale: Tale, who: string): Ruling =>
  hasActed(tale, who) || turnOf(tale).side === 'none'
    ? refuse('alreadyDone')
    : openly({ kind: 'acted', who }, acting(tale, who))

/** It takes an action, and a mouse holds one at a time. */
export function takeFocus(tale: Tale, who: string): Ruling {
  const why = whyNotAble(tale, who) ?? (hasFocus(tale, who) ? 'focused' : undefined)
  if (why) return refuse(why)
  return openly(
    { kind: 'focus', who },
    { moves: [[STORY, accountsOf('focus', who).now, 1]] },
    acting(tale, who),
  )
}
