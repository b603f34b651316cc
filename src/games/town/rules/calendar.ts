import * as v from 'valibot'
import { refuse } from '../../../journal/action.ts'
import type { Move } from '../../../journal/entry.ts'
import { MYTHOS, poolAccount, REST, TRACK_KINDS } from './accounts.ts'
import { trackAccount } from './character.ts'
import { playsWith } from './houseRules.ts'
import { levelOf } from './levels.ts'
import type { Ruling } from './ruling.ts'
import { characters, type Town } from './town.ts'

const Day = v.object({ day: v.number() })
const Session = v.object({ session: v.number(), pool: v.number(), ended: v.optional(v.boolean()) })

/** An earlier one from a phone that was apart can be the last to write the record, so the keys have the last word. */
function latest(town: Town, kind: 'morning' | 'round', recorded: number): number {
  let nth = recorded
  while (town.settled(`${kind}:${nth + 1}`)) nth++
  return nth
}

export const dayOf = (town: Town): number =>
  latest(town, 'morning', town.record('calendar', 'day', Day)?.day ?? 1)

const lastSession = (town: Town): v.InferOutput<typeof Session> =>
  [...town.records('session', Session).values()].reduce<v.InferOutput<typeof Session>>(
    (a, b) => (b.session > a.session ? b : a),
    {
      session: 0,
      pool: 0,
    },
  )

export const sessionOf = (town: Town): number => lastSession(town).session

export const sessionEnded = (town: Town): boolean => lastSession(town).ended ?? false

/** The account that the GM places creep from. An earlier session's is left behind, and so expires. */
export const currentPool = (town: Town): string => poolAccount(lastSession(town).pool)

/** Each morning every character, present or not, regains 1 HP and 1 SP, up to the maximum. */
export function morning(town: Town): Ruling {
  const day = dayOf(town) + 1
  // A full track gets its point too: a phone that is apart may know of a hurt that this one does not.
  const moves = [...characters(town).keys()].flatMap((who) =>
    TRACK_KINDS.map((kind): Move => [REST, trackAccount(kind, who), 1]),
  )
  return {
    open: {
      deed: { kind: 'morning', day },
      key: `morning:${day}`,
      moves,
      facts: [['calendar', 'day', { day }]],
    },
  }
}

/** Each session gives the GM a pool of creep equal to the group's level. */
export function startSession(town: Town): Ruling {
  const session = sessionOf(town) + 1
  const pool = (playsWith(town, 'poolCarriesOver') && lastSession(town).pool) || session
  const level = levelOf(town)
  return {
    open: {
      deed: { kind: 'session', session, pool: level },
      key: `session:${session}`,
      moves: [[MYTHOS, poolAccount(pool), level]],
      facts: [['session', String(session), { session, pool }]],
    },
  }
}

export function endSession(town: Town): Ruling {
  const session = sessionOf(town)
  if (sessionEnded(town)) return refuse('alreadyDone')
  return {
    open: {
      deed: { kind: 'endSession', session },
      key: `endSession:${session}`,
      facts: [['session', String(session), { ended: true }]],
    },
  }
}

const Round = v.object({ round: v.number() })

/** One count of rounds runs through the campaign. Fights and castings both keep time by it. */
export const roundOf = (town: Town): number =>
  latest(town, 'round', town.record('calendar', 'round', Round)?.round ?? 0)
