import * as v from 'valibot'
import {
  counts,
  type GmView,
  isAmount,
  isRefusal,
  type Move,
  net,
  nextKey,
  openTimeOf,
  type Refusal,
  refuse,
  sessionEnded,
  signedMove,
} from '#sdk/rules.ts'
import { creepAccount, dutyAccount, spentAccount, TALLY } from './accounts.ts'
import { currentPool } from './calendar.ts'
import type { CommandResult, Why } from './commandResult.ts'
import { playsWith } from './houseRules.ts'
import { inBoth, isInLedger, trueCreep } from './ledger.ts'
import { sceneOf } from './scene.ts'
import { isKnown, things } from './things.ts'

export const poolLeft = (gm: GmView): number =>
  sessionEnded(gm.journal) && !playsWith(gm.journal, 'poolCarriesOver')
    ? 0
    : inBoth(gm, currentPool(gm.journal))

/** What the GM has spent from a thing since a time in the open journal. */
export function spentSince({ ledger }: GmView, thing: string, time: number): number {
  let spent = 0
  for (const entry of ledger.newestFirst()) {
    if (openTimeOf(entry) < time) break
    if (counts(entry)) spent += net(entry, spentAccount(thing))
  }
  return spent
}

/** How much the GM must still spend from a thing, after a 1 was rolled on it. */
export const dutyOf = ({ ledger }: GmView, thing: string): number => ledger.pool(dutyAccount(thing))

/** Ranks the things that could pay: those with a duty, then those in the scene, then those that hold most. */
export const urgencyOf = (gm: GmView, thing: string): number =>
  1e6 * Math.sign(dutyOf(gm, thing)) +
  1e3 * Number(sceneOf(gm.journal).some(({ id }) => id === thing)) +
  trueCreep(gm, thing)

/** The most dice that are offered for one creepy event or creature. */
export const MOST_DICE = 24

/** The dice that a creepy event or a creature was bought with, which decide the XP for sighting it. */
export const Threat = v.object({ dice: v.number() })

/** One creep from the session's pool, onto any person, place or item. */
export function place(gm: GmView, thing: string): CommandResult {
  if (!isInLedger(gm, thing)) return refuse('noSuchThing')
  if (poolLeft(gm) < 1) return refuse('poolEmpty')
  return {
    sealed: { event: { kind: 'place', thing }, moves: [[currentPool(gm.journal), creepAccount(thing), 1]] },
  }
}

/** The moves that spend creep from a thing. Each point also meets one duty to spend from it. */
export function spendingMoves(gm: GmView, thing: string, points: number): Move[] | Refusal<Why> {
  if (!isAmount(points, Infinity)) return refuse('badAmount')
  if (trueCreep(gm, thing) < points) return refuse('notEnoughCreep')
  return [
    [creepAccount(thing), spentAccount(thing), points],
    [dutyAccount(thing), TALLY, Math.max(0, Math.min(points, dutyOf(gm, thing)))],
  ]
}

/** Resets a duty to 0 when its thing is gone or has nothing to spend, or when two phones both met it. */
export function lapseDuty(gm: GmView): CommandResult | undefined {
  for (const thing of things(gm.journal).values()) {
    const duty = dutyOf(gm, thing.id)
    if (duty === 0 || (duty > 0 && trueCreep(gm, thing.id) > 0 && isKnown(gm.journal, thing))) continue
    return {
      sealed: {
        event: { kind: 'lapse', thing: thing.id },
        key: nextKey(gm.ledger, `lapse:${thing.id}`),
        moves: [signedMove(dutyAccount(thing.id), TALLY, duty)],
      },
    }
  }
  return undefined
}

/** Spends creep on something that the GM narrates with no dice. */
export function spend(gm: GmView, { thing, points }: { thing: string; points: number }): CommandResult {
  const moves = spendingMoves(gm, thing, points)
  return isRefusal(moves) ? moves : { sealed: { event: { kind: 'spend', thing, points }, moves } }
}
