import { correctFigure, everyCharacter, type GmView, type Journal } from '#sdk/rules.ts'
import { HELD_XP } from './accounts.ts'
import type { CommandResult } from './commandResult.ts'

/** A thing's creep, the pool, held XP and a creature's health are corrected in secret. */
export function isSecretNumber(journal: Journal, account: string): boolean {
  const [kind, holder = ''] = account.split(':')
  return (
    account === HELD_XP ||
    kind === 'pool' ||
    kind?.endsWith('/health') === true ||
    (kind === 'creep' && !everyCharacter(journal).has(holder))
  )
}

export const correct = (
  { journal, ledger }: GmView,
  { account, to, reason }: { account: string; to: number; reason: string },
): CommandResult =>
  correctFigure(
    { account, journal, ledger: isSecretNumber(journal, account) ? ledger : undefined },
    to,
    reason,
  )
