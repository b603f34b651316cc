import * as v from 'valibot'
import { characters, type Dice, type GmView, type Journal, refuse } from '#sdk/rules.ts'
import { creepAccount, dutyAccount, MYTHOS, TALLY } from './accounts.ts'
import type { CommandResult } from './commandResult.ts'
import { trueCreep } from './ledger.ts'
import { isInTown, survivorOf } from './things.ts'

const Stir = v.object({ thing: v.string() })
const TableMeta = v.object({ ledger: v.string() })

/**
 * The record type for rolls of 1. It names the current ledger, so that a new GM's ledger does not answer them
 * again.
 */
export const stirsFor = (journal: Journal): string =>
  `stir:${journal.record('table', 'table', TableMeta)?.ledger ?? ''}`

/** Anything can be interacted with, and takes a d6. The player cannot tell whether it holds creep. */
export function interact(
  journal: Journal,
  { id, who, thing, isNew }: { id: string; who: string; thing: string; isNew?: boolean },
  roll: Dice,
): CommandResult {
  if (!characters(journal).has(who)) return refuse('noSuchCharacter')
  if (!isNew && !isInTown(journal, thing)) return refuse('noSuchThing')
  const die = roll(6)
  return {
    open: {
      event: { kind: 'interact', who, thing, dice: [die] },
      facts: die === 1 ? [[stirsFor(journal), id, { thing }]] : undefined,
    },
  }
}

/** On a 1, a thing that holds creep gains one, and the GM must spend at least one. */
export function answerStir(gm: GmView): CommandResult | undefined {
  const [stir] = gm.ledger.unsettled(gm.journal.records(stirsFor(gm.journal), Stir), (id) => `stir:${id}`)
  if (!stir) return undefined
  const thing = survivorOf(gm.journal, stir.thing)
  const points = trueCreep(gm, thing) > 0 ? 1 : 0
  return {
    sealed: {
      event: { kind: 'stir', thing, points },
      key: `stir:${stir.id}`,
      moves: [
        [MYTHOS, creepAccount(thing), points],
        [TALLY, dutyAccount(thing), points],
      ],
    },
  }
}
