import { type Draft, refuse, signedMove } from '../../../journal/action.ts'
import { trackNameOf } from '../../../journal/track.ts'
import { CORRECTION, HELD_XP } from './accounts.ts'
import type { TownDeed } from './deeds.ts'
import type { GmView } from './ledger.ts'
import { type Ruling, saying } from './ruling.ts'
import { everyCharacter } from './town.ts'

export const MAX_CORRECTED = 1_000_000

/** A thing's creep, the pool, held XP and a creature's health are corrected in secret. */
export function isSecretNumber({ town }: GmView, account: string): boolean {
  const [kind, holder = ''] = account.split(':')
  return (
    account === HELD_XP ||
    kind === 'pool' ||
    kind?.endsWith('/health') === true ||
    (kind === 'creep' && !everyCharacter(town).has(holder))
  )
}

/** Any number as the GM sees it. */
export function numberIn(gm: GmView, account: string): number {
  const track = trackNameOf(account)
  if (track === undefined)
    return gm.town.pool(account) + (isSecretNumber(gm, account) ? gm.ledger.pool(account) : 0)
  return (isSecretNumber(gm, account) ? gm.ledger : gm.town).track(track)[
    account.startsWith('max/') ? 'max' : 'now'
  ]
}

/** The GM can correct any number. It is recorded as a change, with a reason, so later play adds to it. */
export function correct(
  gm: GmView,
  { account, to, reason }: { account: string; to: number; reason: string },
): Ruling {
  const said = saying(reason)
  if (!said) return refuse('noReason')
  const most = account.startsWith('now/') ? numberIn(gm, account.replace('now/', 'max/')) : MAX_CORRECTED
  if (!Number.isInteger(to) || to < Number(account.startsWith('max/')) || to > most)
    return refuse('outOfBounds')
  const points = to - numberIn(gm, account)
  if (points === 0) return refuse('alreadyDone')
  const draft: Draft<TownDeed> = {
    deed: { kind: 'correct', account, points, becomes: to, said },
    moves: [signedMove(CORRECTION, account, points)],
  }
  return isSecretNumber(gm, account) ? { sealed: draft } : { open: draft }
}
