import { correctFigure } from '../../../rules/corrections.ts'
import { everyCharacter } from '../../../rules/party.ts'
import { HELD_XP } from './accounts.ts'
import type { GmView } from './ledger.ts'
import type { Ruling } from './ruling.ts'
import type { Town } from './town.ts'

/** A thing's creep, the pool, held XP and a creature's health are corrected in secret. */
export function isSecretNumber(town: Town, account: string): boolean {
  const [kind, holder = ''] = account.split(':')
  return (
    account === HELD_XP ||
    kind === 'pool' ||
    kind?.endsWith('/health') === true ||
    (kind === 'creep' && !everyCharacter(town).has(holder))
  )
}

export const correct = (
  { town, ledger }: GmView,
  { account, to, reason }: { account: string; to: number; reason: string },
): Ruling =>
  correctFigure(
    { account, journal: town, ledger: isSecretNumber(town, account) ? ledger : undefined },
    to,
    reason,
  )
