import * as v from 'valibot'
import type { Journal } from '../../../journal/journal.ts'
import type { Records } from '../../../journal/records.ts'
import type { TrackState } from '../../../journal/track.ts'
import { creepAccount, type TrackKind, tiesAccount, trackName } from './accounts.ts'

/** The town as everyone knows it: the open journal. Nothing here reads the ledger. */
export type Town = Journal

export const THING_KINDS = ['person', 'place', 'item'] as const
export type ThingKind = (typeof THING_KINDS)[number]

const Creature = v.object({ name: v.string(), standing: v.number() })
const Thing = v.object({
  name: v.string(),
  kind: v.fallback(v.picklist(THING_KINDS), 'item'),
  inScene: v.optional(v.boolean(), false),
  /** The Lamport time at which the GM last brought it into the scene. */
  enteredAt: v.optional(v.number()),
  removed: v.optional(v.boolean(), false),
  fate: v.optional(v.picklist(['dead', 'mad'])),
})

export type Thing = v.InferOutput<typeof Thing> & { id: string }

export type Creature = v.InferOutput<typeof Creature> & { id: string }

/** Players know a creature by its name, and by how many of it the GM has said are standing. */
export const creatures = (town: Town): Records<Creature> => town.records('creature', Creature)
export const creaturesHere = (town: Town): Creature[] =>
  [...creatures(town).values()].filter(({ standing }) => standing > 0)

export const things = (journal: Journal): Records<Thing> => journal.records('thing', Thing)

/** Negative when phones that were apart gave the same last point: the next one gained repays it. */
export const creepOf = (town: Town, holder: string): number => town.pool(creepAccount(holder))

/** Negative when the last tie was spent twice: the person is strained. */
export const tiesOf = (town: Town, person: string): number => town.pool(tiesAccount(person))

export const trackOf = (town: Town, kind: TrackKind, character: string): TrackState =>
  town.track(trackName(kind, character))

/** A removed thing comes back if a phone that was apart gave it something, so no point is hidden. */
export const isKnown = (town: Town, thing: Thing | undefined): thing is Thing =>
  thing !== undefined && (!thing.removed || creepOf(town, thing.id) !== 0 || tiesOf(town, thing.id) !== 0)

export const knownThings = (town: Town): Thing[] =>
  [...things(town).values()].filter((thing) => isKnown(town, thing))
