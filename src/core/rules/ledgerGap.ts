import * as v from 'valibot'
import type { Fact } from '#core/journal/entry.ts'
import type { Journal } from '#core/journal/journal.ts'

// A gap is play that this ledger lacks, because it was sealed with a key that was lost. The game then has its
// GM take stock.

const Gap = v.object({ at: v.number() })

/** The Lamport time at which the table last passed to a ledger that had missed play. */
export const lastGap = (journal: Journal): number | undefined => journal.record('ledgerGap', 'table', Gap)?.at

export const gapFact = (at: number | undefined): Fact => ['ledgerGap', 'table', { at: at ?? null }]

/** The key of the sealed entry that makes up for a gap. */
export const gapKey = (at: number): string => `stock:${at}`

export const everyGap = (journal: Journal): number[] => [
  ...new Set(
    journal.entries
      .flatMap((entry) => (entry.status === 'counted' && entry.facts) || [])
      .flatMap(([type, , fields]) => (type === 'ledgerGap' && v.is(Gap, fields) ? [fields.at] : [])),
  ),
]
