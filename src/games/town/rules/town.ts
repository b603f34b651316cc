import * as v from 'valibot'
import type { Journal } from '../../../journal/journal.ts'
import type { Records } from '../../../journal/records.ts'
import type { TrackState } from '../../../journal/track.ts'
import { creepAccount, type TrackKind, tiesAccount, trackName } from './accounts.ts'

/** The town as everyone knows it: the open journal. Nothing here reads the ledger. */
export type Town = Journal

export const THING_KINDS = ['person', 'place', 'item'] as const
export type ThingKind = (typeof THING_KINDS)[number]

const Character = v.object({ player: v.string() })
const Thing = v.object({
  name: v.string(),
  kind: v.fallback(v.picklist(THING_KINDS), 'item'),
  inScene: v.optional(v.boolean(), false),
  removed: v.optional(v.boolean(), false),
})

export type Character = v.InferOutput<typeof Character> & { id: string }
export type Thing = v.InferOutput<typeof Thing> & { id: string }

export const characters = (town: Town): Records<Character> => town.records('character', Character)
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
