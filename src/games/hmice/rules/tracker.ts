import * as v from 'valibot'
import { latest } from '../../../rules/calendar.ts'
import type { Tale } from './ruling.ts'
import { SIDES } from './traits.ts'

// The tracker shows whose turn it is and who has acted. It stops nobody.

export type Side = (typeof SIDES)[number]

const Turn = v.object({ turn: v.number(), side: v.picklist(SIDES), began: v.number() })
const Acted = v.object({ turn: v.number() })

/** One count of turns runs through the campaign. A round is a turn for each side. */
export function turnOf(tale: Tale): { turn: number; side: Side; round: number; began: number } {
  const { turn = 0, side = 'none', began = 0 } = tale.record('calendar', 'turn', Turn) ?? {}
  return { turn: latest(tale, 'turn', turn), side, began, round: Math.floor((turn - began) / 2) + 1 }
}

export function hasActed(tale: Tale, actor: string): boolean {
  const { turn, side } = turnOf(tale)
  return side !== 'none' && tale.record('acted', actor, Acted)?.turn === turn
}
