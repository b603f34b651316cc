import type { Journal } from '../../../../journal/journal.ts'
import type { Chronicler } from '../../../../screens/recap/chronicler.ts'
import { unsealedPages, unsealLedger } from '../../rules/disclosing.ts'
import { text } from '../../text/recap.ts'
import { finalEdition } from './finalEdition.ts'
import { newspaper } from './newspaper.ts'

export const chronicler: Chronicler = {
  words: () => text,
  compose: newspaper,
  isUnsealed: (town) => unsealedPages(town).size > 0,
  finale: finalEdition,
  choices: () => ({}),
  unseal: ({ journal, ledger }) => unsealLedger({ town: journal, ledger: ledger as Journal }),
}
