import * as v from 'valibot'
import { isRefusal, type Refusal, refuse } from '../../../journal/action.ts'
import { sum } from '../../../journal/dice.ts'
import type { Move } from '../../../journal/entry.ts'
import type { Journal } from '../../../journal/journal.ts'
import { counts } from '../../../journal/line.ts'
import { net } from '../../../journal/track.ts'
import { sessionEnded } from '../../../rules/calendar.ts'
import { isAmount, tidyName } from '../../../rules/input.ts'
import { creepAccount, dutyAccount, spentAccount, TALLY } from './accounts.ts'
import { currentPool } from './calendar.ts'
import { playsWith } from './houseRules.ts'
import type { Ruling, Why } from './ruling.ts'
import { type NewThing, nameThing, thingFact } from './things.ts'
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
  /** What it really is: the stranger is the janitor. */
  alias: v.optional(v.string(), ''),
  lair: v.optional(v.boolean(), false),
  mark: v.fallback(v.picklist(MARKS), 'neither'),
  /** The confidence that the mark answers. */
  markedAt: v.optional(v.number()),
})
const Confidant = v.object({ at: v.number() })

const NO_SECRETS = v.parse(Secret, {})

export const secretsOf = ({ ledger }: GmView, thing: string): v.InferOutput<typeof Secret> =>
  ledger.record('secret', thing, Secret) ?? NO_SECRETS

const inBoth = ({ town, ledger }: GmView, account: string): number =>
  town.pool(account) + ledger.pool(account)

/** What players gave, plus what the GM placed, less what the GM spent. */
export const trueCreep = (gm: GmView, thing: string): number => inBoth(gm, creepAccount(thing))
export const spentFrom = ({ ledger }: GmView, thing: string): number => ledger.pool(spentAccount(thing))
export const poolLeft = (gm: GmView): number =>
  sessionEnded(gm.town) && !playsWith(gm.town, 'poolCarriesOver') ? 0 : inBoth(gm, currentPool(gm.town))
const Placed = v.object({ after: v.number() })

/** What the GM has spent from a thing since a time in the open journal. */
export function spentSince({ ledger }: GmView, thing: string, time: number): number {
  const earlier = ledger.lines.findLastIndex(({ entry: { deed } }) => v.is(Placed, deed) && deed.after < time)
  return sum(
    ledger.lines
      .slice(earlier + 1)
      .filter(counts)
      .map((line) => net(line, spentAccount(thing))),
  )
}

export const dutyOf = ({ ledger }: GmView, thing: string): number => ledger.pool(dutyAccount(thing))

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

export function writeNote(
  gm: GmView,
  { thing, ...secrets }: { thing: string; note?: string; alias?: string; lair?: boolean },
): Ruling {
  if (!anyThing(gm, thing)) return refuse('noSuchThing')
  return { sealed: { deed: { kind: 'note', thing }, facts: [['secret', thing, secrets]] } }
}

/** One creep from the session's pool, onto any person, place or item. */
export function place(gm: GmView, thing: string): Ruling {
  if (!anyThing(gm, thing)) return refuse('noSuchThing')
  if (poolLeft(gm) < 1) return refuse('poolEmpty')
  return {
    sealed: { deed: { kind: 'place', thing }, moves: [[currentPool(gm.town), creepAccount(thing), 1]] },
  }
}

/** The thing that holds the creep pays, and each point meets one duty to spend from it. */
export function payment(gm: GmView, thing: string, points: number): Move[] | Refusal<Why> {
  if (!isAmount(points, Infinity)) return refuse('badAmount')
  if (trueCreep(gm, thing) < points) return refuse('notEnoughCreep')
  return [
    [creepAccount(thing), spentAccount(thing), points],
    [dutyAccount(thing), TALLY, Math.max(0, Math.min(points, dutyOf(gm, thing)))],
  ]
}

/** For something that the GM narrates with no dice. */
export function spend(gm: GmView, { thing, points }: { thing: string; points: number }): Ruling {
  const moves = payment(gm, thing, points)
  return isRefusal(moves) ? moves : { sealed: { deed: { kind: 'spend', thing, points }, moves } }
}

/** Someone who was confided in may become creepier, or be in danger. Only the GM knows which. */
export function markPerson(gm: GmView, { thing, mark }: { thing: string; mark: Mark }): Ruling {
  if (anyThing(gm, thing)?.kind !== 'person') return refuse('notAPerson')
  const markedAt = gm.town.record('confidant', thing, Confidant)?.at ?? 0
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

/** Tells the app to stop raising something. */
export const waveOff = (key: string): Ruling => ({ sealed: { deed: { kind: 'waveOff' }, key } })
