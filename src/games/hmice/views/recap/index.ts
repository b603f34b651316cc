import type { Journal } from '../../../../journal/journal.ts'
import type { Chronicler } from '../../../../screens/recap/chronicler.ts'
import { unsealedLore, unsealLore } from '../../rules/unsealing.ts'
import { text } from '../../text/recap.ts'
import { chronicle } from './chronicle.ts'
import { lastPages } from './lastPages.ts'

export const chronicler: Chronicler = {
  words: () => text,
  compose: chronicle,
  isUnsealed: (tale) => unsealedLore(tale).size > 0,
  finale: lastPages,
  choices: () => text.sealed,
  unseal: ({ journal, ledger }, chosen) => unsealLore({ tale: journal, ledger: ledger as Journal }, chosen),
}
