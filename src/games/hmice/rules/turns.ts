import { refuse } from '../../../journal/action.ts'
import { accountsOf, STORY } from './accounts.ts'
import { whyNotAble } from './condition.ts'
import { type Effects, openly, type Ruling, type Tale } from './ruling.ts'
import { hasFocus } from './sums.ts'
import { hasActed, type Side, turnOf } from './tracker.ts'

// What moves the tracker on.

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
