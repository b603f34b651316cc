import { type Draft, refuse, signedMove } from '../journal/action.ts'
import type { Journal } from '../journal/journal.ts'
import { trackNameOf } from '../journal/track.ts'
import type { CommonDeed } from './commonDeeds.ts'
import type { CommonRuling } from './deeds.ts'
import { saying } from './input.ts'

export const CORRECTION = 'correction'
export const MAX_CORRECTED = 1_000_000

/** An account as the GM sees it. `ledger` is given only if its number is a secret. */
export interface Figure {
  account: string
  journal: Journal
  ledger?: Journal
}

/** Where it stands, and the least and most that it can be corrected to. */
export function standingOf({ account, journal, ledger }: Figure): {
  now: number
  least: number
  most: number
} {
  const name = trackNameOf(account)
  if (name === undefined)
    return { now: journal.pool(account) + (ledger?.pool(account) ?? 0), least: 0, most: MAX_CORRECTED }
  const { now, min, max } = (ledger ?? journal).track(name)
  return account.startsWith('max/')
    ? { now: max, least: 1, most: MAX_CORRECTED }
    : { now, least: min, most: max }
}

/** The GM can correct any number. It is recorded as a change, with a reason, so later play adds to it. */
export function correctFigure(figure: Figure, to: number, reason: string): CommonRuling {
  const said = saying(reason)
  if (!said) return refuse('noReason')
  const { now, least, most } = standingOf(figure)
  if (!Number.isInteger(to) || to < least || to > most) return refuse('outOfBounds')
  if (to === now) return refuse('alreadyDone')
  const { account, ledger } = figure
  const draft: Draft<CommonDeed> = {
    deed: { kind: 'correct', account, points: to - now, becomes: to, said },
    moves: [signedMove(CORRECTION, account, to - now)],
  }
  return ledger ? { sealed: draft } : { open: draft }
}
