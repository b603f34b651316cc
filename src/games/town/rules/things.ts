import { setIfUndefined } from 'lib0/map'
import * as v from 'valibot'
import { type Fact, type Journal, type Records, refuse, tidyName } from '#sdk/rules.ts'
import type { CommandResult } from './commandResult.ts'
import { creepOf, tiesOf } from './town.ts'

export const THING_KINDS = ['person', 'place', 'item'] as const
export type ThingKind = (typeof THING_KINDS)[number]
const Thing = v.object({
  name: v.string(),
  kind: v.fallback(v.picklist(THING_KINDS), 'item'),
  inScene: v.optional(v.boolean(), false),
  /** The Lamport time at which the GM last brought it into the scene. */
  enteredAt: v.optional(v.number()),
  removed: v.optional(v.boolean(), false),
  /** The same for all that came in from one list. */
  list: v.optional(v.string()),
  mergedInto: v.optional(v.string()),
  /** A digest of the players' notes on it, as they were when a merge carried them over. */
  notesMerged: v.optional(v.string()),
  fate: v.optional(v.picklist(['dead', 'mad'])),
})

export type Thing = v.InferOutput<typeof Thing> & { id: string }

export const things = (journal: Journal): Records<Thing> => journal.records('thing', Thing)

/** A removed thing comes back if an offline phone gave it something, so that no point is hidden. */
export const isKnown = (journal: Journal, thing: Thing | undefined): thing is Thing =>
  thing !== undefined &&
  (!thing.removed || creepOf(journal, thing.id) !== 0 || tiesOf(journal, thing.id) !== 0)

export const isInTown = (journal: Journal, id: string): boolean => isKnown(journal, things(journal).get(id))

/** The thing that this one has been merged into, or itself. */
export function survivorOf(journal: Journal, id: string): string {
  // Offline phones can merge things in a circle.
  const passed = new Set<string>()
  let at = id
  while (!passed.has(at) && !isInTown(journal, at)) {
    passed.add(at)
    at = things(journal).get(at)?.mergedInto ?? at
  }
  return at
}

/** The things that were merged into this one, and are gone. */
export const mergedInto = (journal: Journal, id: string): Thing[] =>
  [...things(journal).values()].filter(
    (each) => each.mergedInto && each.id !== id && survivorOf(journal, each.id) === id,
  )

export const knownThings = (journal: Journal): Thing[] =>
  [...things(journal).values()].filter((thing) => isKnown(journal, thing))

/** The newest first, but those from one list in the list's own order. */
export function latestFirst(oldestFirst: Thing[]): Thing[] {
  const groups = new Map<string, Thing[]>()
  for (const thing of oldestFirst)
    setIfUndefined(groups, thing.list ?? thing.id, (): Thing[] => []).push(thing)
  return [...groups.values()].reverse().flat()
}

export const newestFirst = (journal: Journal): Thing[] => latestFirst(knownThings(journal))

export type NewThing = Pick<Thing, 'id' | 'name' | 'kind'>

/** Copies these three fields and no others, so that revealing a thing cannot carry a secret out. */
export const thingFact = ({ id, name, kind }: NewThing, inScene: boolean): Fact => [
  'thing',
  id,
  { name: tidyName(name), kind, inScene, removed: false },
]

const Namer = v.object({ who: v.string() })

/** The character whose player named it, and may edit it. */
export const namerOf = (journal: Journal, thing: string): string | undefined =>
  journal.record('namer', thing, Namer)?.who

export const namerFact = (thing: string, who: string): Fact => ['namer', thing, { who }]

/** A person, place or item needs only a name. It starts in the scene. */
export function nameThing(thing: NewThing, who?: string): CommandResult {
  if (!tidyName(thing.name)) return refuse('noName')
  const namer: Fact[] = who ? [namerFact(thing.id, who)] : []
  return { open: { event: { kind: 'thing', thing: thing.id }, facts: [thingFact(thing, true), ...namer] } }
}

export function editThing(journal: Journal, { id, name, kind }: NewThing): CommandResult {
  const before = things(journal).get(id)
  if (!isKnown(journal, before)) return refuse('noSuchThing')
  if (!tidyName(name)) return refuse('noName')
  if (before.kind === 'person' && kind !== 'person' && (before.fate || tiesOf(journal, id) !== 0))
    return refuse('staysAPerson')
  return {
    open: { event: { kind: 'editThing', thing: id }, facts: [['thing', id, { name: tidyName(name), kind }]] },
  }
}

/** For a thing named by mistake. Whether the ledger holds anything for it makes no difference here. */
export function removeThing(journal: Journal, thing: string): CommandResult {
  if (!isInTown(journal, thing)) return refuse('noSuchThing')
  if (creepOf(journal, thing) !== 0 || tiesOf(journal, thing) !== 0) return refuse('stillHolds')
  return { open: { event: { kind: 'removeThing', thing }, facts: [['thing', thing, { removed: true }]] } }
}
