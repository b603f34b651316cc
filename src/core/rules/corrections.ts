import { type Draft, nextKey, refuse, signedMove } from '#core/journal/action.ts'
import type { Journal } from '#core/journal/journal.ts'
import { trackNameOf } from '#core/journal/track.ts'
import type { CommonResult } from '#core/rules/events.ts'
import { saying } from '#core/rules/input.ts'
import type { CommonEvent } from './events.ts'

export const CORRECTION = 'correction'
export const MAX_CORRECTED = 1_000_000

/** An account as the GM sees it. `ledger` is given only if its number is a secret. */
export interface Figure {
  account: string
  journal: Journal
  ledger?: Journal
}

/** Its value, and the least and most that it can be corrected to. */
export function rangeOf({ account, journal, ledger }: Figure): {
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

/** The GM can correct any number. It is recorded as a change, with a reason, so later play adds to it. Of two made apart, one counts. */
export function correctFigure(figure: Figure, to: number, reason: string): CommonResult<'correct'> {
  const said = saying(reason)
  if (!said) return refuse('noReason')
  const { now, least, most } = rangeOf(figure)
  if (!Number.isInteger(to) || to < least || to > most) return refuse('outOfBounds')
  if (to === now) return refuse('alreadyDone')
  const { account, journal, ledger } = figure
  const draft: Draft<Extract<CommonEvent, { kind: 'correct' }>> = {
    event: { kind: 'correct', account, points: to - now, becomes: to, said },
    key: nextKey(ledger ?? journal, `correct:${account}`),
    moves: [signedMove(CORRECTION, account, to - now)],
  }
  return ledger ? { sealed: draft } : { open: draft }
}
