import * as v from 'valibot'
import { refuse } from '../../../journal/action.ts'
import type { Journal } from '../../../journal/journal.ts'
import { creepAccount, spentAccount } from './accounts.ts'
import { currentPool } from './calendar.ts'
import { isAmount, type Ruling } from './deeds.ts'
import { type NewThing, nameThing, thingFact, tidyName } from './things.ts'
import { isKnown, type Thing, type Town, things } from './town.ts'

/** What the GM sees: the town, and the sealed journal that adds to it. */
export interface GmView {
  town: Town
  ledger: Journal
}

export const MARKS = ['creepier', 'inDanger', 'neither'] as const
export type Mark = (typeof MARKS)[number]

const Secret = v.object({
  note: v.optional(v.string(), ''),
  mark: v.fallback(v.picklist(MARKS), 'neither'),
  /** The confidence that the mark answers. */
  markedAt: v.optional(v.number()),
})
const Confidant = v.object({ at: v.number() })

export const secretsOf = ({ ledger }: GmView, thing: string): v.InferOutput<typeof Secret> =>
  ledger.record('secret', thing, Secret) ?? { note: '', mark: 'neither' }

const inBoth = ({ town, ledger }: GmView, account: string): number =>
  town.pool(account) + ledger.pool(account)

/** What players gave, plus what the GM placed, less what the GM spent. */
export const trueCreep = (gm: GmView, thing: string): number => inBoth(gm, creepAccount(thing))
export const spentFrom = ({ ledger }: GmView, thing: string): number => ledger.pool(spentAccount(thing))
export const poolLeft = (gm: GmView): number => inBoth(gm, currentPool(gm.town))

export function anyThing({ town, ledger }: GmView, id: string): Thing | undefined {
  const met = things(town).get(id)
  return isKnown(town, met) ? met : (things(ledger).get(id) ?? met)
}

/** What the GM has prepared, and anything else out of the players' sight that holds creep. */
export function unrevealed(gm: GmView): Thing[] {
  const prepared = things(gm.ledger)
  return [...new Set([...prepared.keys(), ...things(gm.town).keys()])]
    .filter((id) => !isKnown(gm.town, things(gm.town).get(id)))
    .filter((id) => prepared.get(id)?.removed === false || trueCreep(gm, id) !== 0)
    .map((id) => anyThing(gm, id) as Thing)
}

/** Writes down, or rewrites, a thing that the players have not met. */
export function prepare(thing: NewThing): Ruling {
  if (!tidyName(thing.name)) return refuse('noName')
  return { sealed: { deed: { kind: 'prepare', thing: thing.id }, facts: [thingFact(thing, false)] } }
}

/** To the players this looks the same as a thing that the GM has just made up. */
export function reveal(gm: GmView, id: string): Ruling {
  const thing = unrevealed(gm).find((each) => each.id === id)
  return thing ? nameThing(thing) : refuse('noSuchThing')
}

export function discard(gm: GmView, thing: string): Ruling {
  if (!things(gm.ledger).has(thing)) return refuse('noSuchThing')
  if (trueCreep(gm, thing) !== 0) return refuse('stillHolds')
  return { sealed: { deed: { kind: 'discard', thing }, facts: [['thing', thing, { removed: true }]] } }
}

export function writeNote(gm: GmView, { thing, note }: { thing: string; note: string }): Ruling {
  if (!anyThing(gm, thing)) return refuse('noSuchThing')
  return { sealed: { deed: { kind: 'note', thing }, facts: [['secret', thing, { note }]] } }
}

/** One creep from the session's pool, onto any person, place or item. */
export function place(gm: GmView, thing: string): Ruling {
  if (!anyThing(gm, thing)) return refuse('noSuchThing')
  if (poolLeft(gm) < 1) return refuse('poolEmpty')
  return {
    sealed: { deed: { kind: 'place', thing }, moves: [[currentPool(gm.town), creepAccount(thing), 1]] },
  }
}

/** The GM makes something happen, and the thing that holds the creep pays for it. */
export function spend(gm: GmView, { thing, points }: { thing: string; points: number }): Ruling {
  if (!isAmount(points, Infinity)) return refuse('badAmount')
  if (trueCreep(gm, thing) < points) return refuse('notEnoughCreep')
  return {
    sealed: {
      deed: { kind: 'spend', thing, points },
      moves: [[creepAccount(thing), spentAccount(thing), points]],
    },
  }
}

/** Someone who was confided in may become creepier, or be in danger. Only the GM knows which. */
export function markPerson(gm: GmView, { thing, mark }: { thing: string; mark: Mark }): Ruling {
  if (anyThing(gm, thing)?.kind !== 'person') return refuse('notAPerson')
  const markedAt = gm.town.records('confidant', Confidant).get(thing)?.at ?? 0
  return { sealed: { deed: { kind: 'mark', thing, mark }, facts: [['secret', thing, { mark, markedAt }]] } }
}

/** A person who has been confided in since the GM last marked them. */
export function markDue(gm: GmView): Thing | undefined {
  for (const { id, at } of gm.town.records('confidant', Confidant).values()) {
    const person = things(gm.town).get(id)
    if (person?.kind === 'person' && at > (secretsOf(gm, id).markedAt ?? 0)) return person
  }
  return undefined
}
