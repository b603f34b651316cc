import * as v from 'valibot'
import type { Journal } from '#sdk/rules.ts'
import { characters, type Dice, derived, type Fact, type Move, refuse, sum } from '#sdk/rules.ts'
import { RITUAL, TRACK_KINDS, trackAccount } from './accounts.ts'
import { roundOf } from './calendar.ts'
import type { CommandResult } from './commandResult.ts'
import { type Ritual, rituals } from './rituals.ts'
import { trackOf } from './town.ts'

const Casting = v.object({
  ritual: v.string(),
  endsAt: v.number(),
  broken: v.optional(v.boolean()),
  toll: v.optional(v.number()),
})
const Departure = v.object({ at: v.number() })
/** A casting that is undone and begun again has the same id, so `at` tells which of the two a pledge was for. */
const Pledge = v.object({ points: v.number(), at: v.optional(v.number()) })

export const isDown = (journal: Journal, who: string): boolean =>
  TRACK_KINDS.some((kind) => trackOf(journal, kind, who).now === 0)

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

const hasLeftSince = (journal: Journal, creature: string | undefined, time: number): boolean =>
  creature !== undefined && (journal.record('departure', creature, Departure)?.at ?? 0) >= time

/** The castings that are under way, or that wait for someone to finish them. One ends when its creature goes. */
export const casts = derived((journal: Journal): Cast[] => {
  return [...journal.records('casting', Casting).values()].flatMap(
    ({ id, ritual: known, endsAt, broken, toll = 0 }): Cast[] => {
      const ended = journal.settled(castKey(id))
      const ritual = rituals(journal).get(known)
      if (!ritual || (ended && (toll === 0 || journal.settled(tollKey(id))))) return []
      if (hasLeftSince(journal, ritual.creature, journal.since('casting', id))) return []
      const pledges = [...journal.records(`pledge:${id}`, Pledge).values()]
        .filter(
          ({ id: who, at = Infinity }) => characters(journal).has(who) && at >= journal.since('casting', id),
        )
        .map(({ id: who, points }) => ({ who, points }))
      const roundsLeft = Math.max(0, endsAt - roundOf(journal))
      const fails = broken || pledges.every(({ who }) => isDown(journal, who))
      const stage = ended ? 'toll' : fails ? 'broken' : roundsLeft > 0 ? 'counting' : 'ready'
      return pledges.length ? [{ id, ritual, pledges, roundsLeft, toll, stage }] : []
    },
  )
})

const castAt = (journal: Journal, id: string, ...stages: Cast['stage'][]): Cast | undefined =>
  casts(journal).find((cast) => cast.id === id && stages.includes(cast.stage))

/** A ritual takes d6 rounds. If two phones begin the same one, there is one countdown. */
export function beginCasting(
  journal: Journal,
  { who, ritual }: { who: string; ritual: string },
  roll: Dice,
): CommandResult {
  if (!characters(journal).has(who)) return refuse('noSuchCharacter')
  if (!rituals(journal).has(ritual)) return refuse('noSuchRitual')
  if (casts(journal).some((cast) => cast.ritual.id === ritual)) return refuse('alreadyDone')
  if (isDown(journal, who)) return refuse('tooSpent')
  const id = `${ritual}:${journal.firstOwed((nth) => `begin:${ritual}:${nth}`, Infinity)}`
  const rounds = roll(6)
  return {
    open: {
      event: { kind: 'cast', who, ritual, dice: [rounds] },
      key: `begin:${id}`,
      facts: [
        ['casting', id, { ritual, endsAt: roundOf(journal) + rounds }],
        [`pledge:${id}`, who, { points: 0, at: journal.nextTime }],
      ],
    },
  }
}

/** Joins a casting, and promises SP to add to its damage, one for one. Nothing is paid until the end. */
export function pledge(
  journal: Journal,
  { who, casting, points }: { who: string; casting: string; points: number },
): CommandResult {
  const cast = castAt(journal, casting, 'counting', 'ready')
  if (!cast) return refuse('nothingDue')
  if (!characters(journal).has(who)) return refuse('noSuchCharacter')
  if (!Number.isInteger(points) || points < 0 || (points > 0 && !cast.ritual.creature))
    return refuse('badAmount')
  if (points > trackOf(journal, 'sp', who).now) return refuse('notEnoughSp')
  return {
    open: {
      event: { kind: 'pledge', who, ritual: cast.ritual.id, points },
      facts: [[`pledge:${casting}`, who, { points, at: journal.nextTime }]],
    },
  }
}

/** A casting whose participants are all at 0 as a round ends stays broken, even if they are healed. */
export function nextRound(journal: Journal): CommandResult {
  const round = roundOf(journal) + 1
  const broken = casts(journal)
    .filter(({ stage }) => stage === 'broken')
    .map(({ id }): Fact => ['casting', id, { broken: true }])
  return {
    open: {
      event: { kind: 'round', round },
      key: `round:${round}`,
      facts: [['calendar', 'round', { round }], ...broken],
    },
  }
}

/** Deals 1d6 shock: to the creature, plus all the SP paid, or for a written ritual to its casters. */
export function finishCasting(journal: Journal, id: string, roll: Dice): CommandResult {
  const cast = castAt(journal, id, 'ready', 'broken')
  if (!cast) return refuse('nothingDue')
  const { id: ritual, creature } = cast.ritual
  const key = castKey(id)
  if (cast.stage === 'broken') return { open: { event: { kind: 'castBreaks', ritual }, key } }

  const die = roll(6)
  const moves = cast.pledges.map(
    ({ who, points }): Move => [
      trackAccount('sp', who),
      RITUAL,
      Math.min(points, trackOf(journal, 'sp', who).now),
    ],
  )
  const points = die + sum(moves.map(([, , paid]) => paid))
  const result: Fact = creature
    ? ['blow', `${id}:${journal.nextTime}:${die}`, { creature, points, ritual: true }]
    : ['casting', id, { toll: points }]
  return {
    open: {
      event: { kind: 'castEnds', ritual, dice: [die], points, onCasters: !creature },
      key,
      moves,
      facts: [result],
    },
  }
}

/** The shock of a written ritual, split as evenly as it goes. */
export function evenShares({ pledges, toll }: Cast): number[] {
  return pledges.map((_, nth) => Math.floor((toll + pledges.length - 1 - nth) / pledges.length))
}

/** The casters share a written ritual's shock as they like. The shares, in their order, must add up to the roll. */
export function shareToll(
  journal: Journal,
  { casting, shares }: { casting: string; shares: number[] },
): CommandResult {
  const cast = castAt(journal, casting, 'toll')
  if (!cast) return refuse('nothingDue')
  const casters = cast.pledges.map(({ who }) => who)
  const whole =
    shares.length === casters.length && shares.every((share) => Number.isInteger(share) && share >= 0)
  if (!whole || sum(shares) !== cast.toll) return refuse('sharesWrong')
  return {
    open: {
      event: { kind: 'toll', ritual: cast.ritual.id, casters, shares },
      key: tollKey(casting),
      moves: casters.map((who, n): Move => [trackAccount('sp', who), RITUAL, shares[n] ?? 0]),
    },
  }
}
