import * as v from 'valibot'
import { refuse } from '../../../journal/action.ts'
import type { Dice } from '../../../journal/dice.ts'
import { characters } from '../../../rules/party.ts'
import { creepAccount, dutyAccount, MYTHOS, TALLY } from './accounts.ts'
import { type GmView, trueCreep } from './ledger.ts'
import type { Ruling } from './ruling.ts'
import { type Town, things } from './town.ts'

const Stir = v.object({ thing: v.string() })
const Charter = v.object({ ledger: v.string() })

/** Each 1 is addressed to the ledger of its day, so that a new GM's does not answer it again. */
const stirsFor = (town: Town): string => `stir:${town.record('table', 'table', Charter)?.ledger ?? ''}`

/** Anything can be interacted with, and takes a d6. The player cannot tell whether it holds creep. */
export function interact(
  town: Town,
  { id, who, thing }: { id: string; who: string; thing: string },
  roll: Dice,
): Ruling {
  if (!characters(town).has(who)) return refuse('noSuchCharacter')
  if (!things(town).has(thing)) return refuse('noSuchThing')
  const die = roll(6)
  return {
    open: {
      deed: { kind: 'interact', who, thing, dice: [die] },
      facts: die === 1 ? [[stirsFor(town), id, { thing }]] : undefined,
    },
  }
}

/** On a 1, a thing that holds creep gains one, and the GM must spend at least one. */
export function answerStir(gm: GmView): Ruling | undefined {
  const [stir] = gm.ledger.unsettled(gm.town.records(stirsFor(gm.town), Stir), (id) => `stir:${id}`)
  if (!stir) return undefined
  const { thing } = stir
  const points = trueCreep(gm, thing) > 0 ? 1 : 0
  return {
    sealed: {
      deed: { kind: 'stir', thing, points },
      key: `stir:${stir.id}`,
      moves: [
        [MYTHOS, creepAccount(thing), points],
        [TALLY, dutyAccount(thing), points],
      ],
    },
  }
}
