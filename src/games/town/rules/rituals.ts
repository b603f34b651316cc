import * as v from 'valibot'
import { derived } from '../../../journal/derived.ts'
import type { Records } from '../../../journal/records.ts'
import { characters } from '../../../rules/party.ts'
import { TRACK_KINDS } from './accounts.ts'
import { roundOf } from './calendar.ts'
import { type Town, trackOf } from './town.ts'

/** Against one creature, or else written by the GM with one effect. `who` learned it; anyone may cast it. */
const Ritual = v.object({
  who: v.string(),
  creature: v.optional(v.string()),
  name: v.optional(v.string(), ''),
  effect: v.optional(v.string(), ''),
})
const Casting = v.object({
  ritual: v.string(),
  endsAt: v.number(),
  broken: v.optional(v.boolean()),
  toll: v.optional(v.number()),
})
const Pledge = v.object({ points: v.number() })

export type Ritual = v.InferOutput<typeof Ritual> & { id: string }

export const rituals = (town: Town): Records<Ritual> => town.records('ritual', Ritual)

export const isDown = (town: Town, who: string): boolean =>
  TRACK_KINDS.some((kind) => trackOf(town, kind, who).now === 0)

export interface Cast {
  id: string
  ritual: Ritual
  /** Each participant, and the SP that they have promised. */
  pledges: { who: string; points: number }[]
  roundsLeft: number
  toll: number
  stage: 'counting' | 'ready' | 'broken' | 'toll'
}

export const castKey = (id: string): string => `cast:${id}`
export const tollKey = (id: string): string => `toll:${id}`

/** The castings that are under way, or that wait for someone to finish them. */
export const casts = derived((town: Town): Cast[] => {
  return [...town.records('casting', Casting).values()].flatMap(
    ({ id, ritual: known, endsAt, broken, toll = 0 }): Cast[] => {
      const ended = town.settled(castKey(id))
      const ritual = rituals(town).get(known)
      if (!ritual || (ended && (toll === 0 || town.settled(tollKey(id))))) return []
      const pledges = [...town.records(`pledge:${id}`, Pledge).values()]
        .filter((pledge) => characters(town).has(pledge.id))
        .map(({ id: who, points }) => ({ who, points }))
      const roundsLeft = Math.max(0, endsAt - roundOf(town))
      const fails = broken || pledges.every(({ who }) => isDown(town, who))
      const stage = ended ? 'toll' : fails ? 'broken' : roundsLeft > 0 ? 'counting' : 'ready'
      return pledges.length ? [{ id, ritual, pledges, roundsLeft, toll, stage }] : []
    },
  )
})
