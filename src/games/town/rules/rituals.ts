import * as v from 'valibot'
import { type GmView, type Journal, type Records, refuse, tidyName } from '#sdk/rules.ts'
import type { CommandResult } from './commandResult.ts'

/** Against one creature, or else written by the GM with one effect. `who` learned it; anyone may cast it. */
export const Ritual = v.object({
  who: v.string(),
  creature: v.optional(v.string()),
  name: v.optional(v.string(), ''),
  effect: v.optional(v.string(), ''),
})

export type Ritual = v.InferOutput<typeof Ritual> & { id: string }

export const rituals = (journal: Journal): Records<Ritual> => journal.records('ritual', Ritual)

const WrittenRitual = v.object({ name: v.string(), effect: v.string() })
export type WrittenRitual = v.InferOutput<typeof WrittenRitual> & { id: string }

/** A ritual with one very specific effect, secret until someone learns it. */
export function writeRitual({ id, ...ritual }: WrittenRitual): CommandResult {
  const name = tidyName(ritual.name)
  if (!name) return refuse('noName')
  return {
    sealed: {
      event: { kind: 'writeRitual', name },
      facts: [['written', id, { name, effect: ritual.effect.trim() }]],
    },
  }
}

export const writtenRituals = (ledger: Journal): WrittenRitual[] => [
  ...ledger.records('written', WrittenRitual).values(),
]

export const untaught = ({ journal, ledger }: GmView): WrittenRitual[] =>
  writtenRituals(ledger).filter(({ id }) => !rituals(journal).has(id))
