import { refuse } from '../journal/action.ts'
import type { CommonRuling } from './deeds.ts'
import { saying } from './input.ts'

/** Tells the table one line of the ledger, in the words that the GM was shown. */
export function disclose(words: string): CommonRuling {
  const said = saying(words)
  return said ? { open: { deed: { kind: 'disclose', said } } } : refuse('noName')
}
