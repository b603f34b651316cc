import * as v from 'valibot'
import type { Journal } from '#sdk/rules.ts'
import { latest, refuse } from '#sdk/rules.ts'
import { accountsOf, STORY } from './accounts.ts'
import { foesHere } from './bands.ts'
import { type CommandResult, type Effects, openly } from './commandResult.ts'
import { able, conditionOf, whyNotAble } from './condition.ts'
import { hasFocus } from './mouse.ts'
import { SIDES } from './traits.ts'

// Whose turn it is in a fight, and who has acted. This is only shown: nobody is stopped from acting.

export type Side = (typeof SIDES)[number]

const Turn = v.object({ turn: v.number(), side: v.picklist(SIDES), began: v.number() })
const Acted = v.object({ turn: v.number() })

/** Turns are numbered through the whole campaign. A round is one turn for each side. */
export function turnOf(journal: Journal): { turn: number; side: Side; round: number; began: number } {
  const { turn = 0, side = 'none', began = 0 } = journal.record('calendar', 'turn', Turn) ?? {}
  return { turn: latest(journal, 'turn', turn), side, began, round: Math.floor((turn - began) / 2) + 1 }
}

export function hasActed(journal: Journal, actor: string): boolean {
  const { turn, side } = turnOf(journal)
  return side !== 'none' && journal.record('acted', actor, Acted)?.turn === turn
}

/** The mice or the foes whose turn it is, and who have not acted. */
export function yetToAct(journal: Journal): string[] {
  const { side } = turnOf(journal)
  const actors = side === 'mice' ? able(journal) : side === 'foes' ? foesHere(journal) : []
  return actors.filter((actor) => !hasActed(journal, actor) && conditionOf(journal, actor).awake)
}

/** Starts a fight with either side, passes to the other, or with `none` ends it. */
export function passTurn(journal: Journal, side: Side): CommandResult {
  const last = turnOf(journal)
  if (side === last.side) return refuse('alreadyDone')
  const turn = last.turn + 1
  const began = last.side === 'none' ? turn : last.began
  return openly(
    { kind: 'turn', side, round: Math.floor((turn - began) / 2) + 1 },
    { key: `turn:${turn}`, facts: [['calendar', 'turn', { turn, side, began }]] },
  )
}

export function acting(journal: Journal, actor: string): Effects {
  const { turn, side } = turnOf(journal)
  return side === 'none' ? {} : { facts: [['acted', actor, { turn }]] }
}

/** Marks a mouse as having acted, for an action with no roll. */
export const endTurn = (journal: Journal, who: string): CommandResult =>
  hasActed(journal, who) || turnOf(journal).side === 'none'
    ? refuse('alreadyDone')
    : openly({ kind: 'acted', who }, acting(journal, who))

/** Taking Focus is an action, and a mouse holds one at a time. */
export function takeFocus(journal: Journal, who: string): CommandResult {
  const why = whyNotAble(journal, who) ?? (hasFocus(journal, who) ? 'focused' : undefined)
  if (why) return refuse(why)
  return openly(
    { kind: 'focus', who },
    { moves: [[STORY, accountsOf('focus', who).now, 1]] },
    acting(journal, who),
  )
}
