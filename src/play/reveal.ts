import { disclose } from '#core/rules/disclose.ts'
import { t } from '#i18n/index.ts'
import { confirm } from '#ui/Dialog.tsx'
import type { TableContext } from './game.ts'
import { perform } from './perform.ts'

/** Nothing leaves the ledger until the GM has seen its exact words. */
export function confirmWords(words: string[], proceed: () => unknown): void {
  confirm(t('reveal-sure'), words.filter(Boolean), t('reveal-proceed'), proceed)
}

/** Asks the GM, and then writes these words into the open history. */
export function offerToReveal(context: TableContext, words: string): void {
  confirmWords([words], () => perform(context, () => disclose(words)))
}
