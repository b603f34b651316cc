import * as v from 'valibot'
import type { Fact, Journal } from '#sdk/rules.ts'

// The group's level is how deep it has gone. Each level has a truth, sealed until the GM tells it.

const Stored = v.object({ level: v.number(), text: v.string() })
export type Truth = v.InferOutput<typeof Stored>

export const truths = (ledger: Journal): Truth[] =>
  [...ledger.records('truth', Stored).values()].sort((a, b) => a.level - b.level)

export const truthFact = ({ level, text }: Truth): Fact => ['truth', String(level), { level, text }]
