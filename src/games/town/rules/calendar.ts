import * as v from 'valibot'
import type { Move } from '../../../journal/entry.ts'
import { dayOf, latest, sessionOf } from '../../../rules/calendar.ts'
import { characters } from '../../../rules/party.ts'
import { MYTHOS, poolAccount, REST, TRACK_KINDS } from './accounts.ts'
import { trackAccount } from './character.ts'
import { playsWith } from './houseRules.ts'
import { levelOf } from './levels.ts'
import type { Ruling } from './ruling.ts'
import type { Town } from './town.ts'

const Session = v.object({ pool: v.number() })

const poolOf = (town: Town): number => town.record('session', String(sessionOf(town)), Session)?.pool ?? 0

/** The account that the GM places creep from. An earlier session's is left behind, and so expires. */
export const currentPool = (town: Town): string => poolAccount(poolOf(town))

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
  const pool = (playsWith(town, 'poolCarriesOver') && poolOf(town)) || session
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

const Round = v.object({ round: v.number() })

/** One count of rounds runs through the campaign. Fights and castings both keep time by it. */
export const roundOf = (town: Town): number =>
  latest(town, 'round', town.record('calendar', 'round', Round)?.round ?? 0)
