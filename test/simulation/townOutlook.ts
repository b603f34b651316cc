import { characters } from '#core/rules/party.ts'
import { game } from '#games/town/index.ts'
import { duesOf } from '#games/town/rules/dues.ts'
import { bookkeeping, dueForGm } from '#games/town/rules/gmDues.ts'
import { doBookkeeping } from './dangers.ts'

const duesIn = (journal) =>
  [...characters(journal).keys()].flatMap((who) => Array.from(duesOf(journal, who), (due) => [who, due]))

/** What a phone shows of Creepy Town, for comparing before and after an undo or a restart. */
export const OUTLOOK = {
  doBookkeeping,
  definition: game,
  warnsOfBookkeeping: true,
  shownNumbers: /^(corruption:|creep:|ties:|pool:|xp$|xp:held$|now\/|max\/)/,
  everythingDue: (journal) => duesIn(journal).map(([who, { kind }]) => [who, kind]),
  outlook: (view) => [duesIn(view.journal), view.ledger && [dueForGm(view), bookkeeping(view)]],
}
