import { refuse } from '#core/journal/action.ts'
import type { CommonResult } from '#core/rules/events.ts'
import { saying } from '#core/rules/input.ts'

/** Tells the table one entry of the ledger, in the words that the GM was shown. */
export function disclose(words: string): CommonResult {
  const said = saying(words)
  return said ? { open: { event: { kind: 'disclose', said } } } : refuse('noName')
}
