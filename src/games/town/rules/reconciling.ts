import { CORRECTION, type GmView, gapKey, lastGap, refuse, signedMove } from '#sdk/rules.ts'
import { creepAccount, spentAccount } from './accounts.ts'
import { writeOffHarm } from './awards.ts'
import { currentPool } from './calendar.ts'
import type { CommandResult } from './commandResult.ts'

/**
 * A new GM's ledger knows what players gave but not what the last GM spent, so they are asked to confirm what
 * each thing holds. Returns the key of that answer while it is due.
 */
export function reconcileDue({ journal, ledger }: GmView): string | undefined {
  const gap = lastGap(journal)
  const key = gap && gapKey(gap)
  return key && !ledger.settled(key) ? key : undefined
}

/** Each number is a change from what the ledger showed, so that a gift made meanwhile stands. */
export interface Adjustments {
  things: Record<string, number>
  pool: number
}

export function reconcile(gm: GmView, { things, pool }: Adjustments): CommandResult {
  const key = reconcileDue(gm)
  if (!key) return refuse('nothingDue')
  const changes = Object.entries(things).map(([thing, points]) =>
    signedMove(points < 0 ? spentAccount(thing) : CORRECTION, creepAccount(thing), points),
  )
  // Harm from before this ledger must not earn its XP a second time.
  const paid = writeOffHarm(gm)
  return {
    sealed: {
      event: { kind: 'stock' },
      key,
      moves: [...changes, signedMove(CORRECTION, currentPool(gm.journal), pool), ...paid],
    },
  }
}
