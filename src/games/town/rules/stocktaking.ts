import * as v from 'valibot'
import { refuse, signedMove } from '../../../journal/action.ts'
import { CORRECTION } from '../../../rules/corrections.ts'
import { creepAccount, spentAccount } from './accounts.ts'
import { surviving } from './awards.ts'
import { currentPool } from './calendar.ts'
import type { GmView } from './ledger.ts'
import type { Ruling } from './ruling.ts'

const Gap = v.object({ at: v.number() })

/** A new GM's ledger knows every gift and no spend, so spent creep would return unless they say otherwise. */
export function stocktakingDue({ town, ledger }: GmView): string | undefined {
  const gap = town.record('ledgerGap', 'table', Gap)
  const key = gap && `stock:${gap.at}`
  return key && !ledger.settled(key) ? key : undefined
}

/** Each number is a change from what the ledger showed, so that a gift made meanwhile stands. */
export interface Stock {
  things: Record<string, number>
  pool: number
}

export function takeStock(gm: GmView, { things, pool }: Stock): Ruling {
  const key = stocktakingDue(gm)
  if (!key) return refuse('nothingDue')
  const changes = Object.entries(things).map(([thing, points]) =>
    signedMove(points < 0 ? spentAccount(thing) : CORRECTION, creepAccount(thing), points),
  )
  // Nor does harm from before earn its XP a second time.
  const paid = surviving(gm).tally ?? []
  return {
    sealed: {
      deed: { kind: 'stock' },
      key,
      moves: [...changes, signedMove(CORRECTION, currentPool(gm.town), pool), ...paid],
    },
  }
}
