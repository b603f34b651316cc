import * as v from 'valibot'
import { characters, dayOf, type Journal, latest, type Move, sessionOf, startOfDay } from '#sdk/rules.ts'
import { MYTHOS, poolAccount, REST, TRACK_KINDS, trackAccount } from './accounts.ts'
import type { CommandResult } from './commandResult.ts'
import { playsWith } from './houseRules.ts'
import { levelOf } from './levels.ts'

const Session = v.object({ pool: v.number() })

const poolOf = (journal: Journal): number =>
  journal.record('session', String(sessionOf(journal)), Session)?.pool ?? 0

/** The account that the GM places creep from. An earlier session's is left behind, and so expires. */
export const currentPool = (journal: Journal): string => poolAccount(poolOf(journal))

/** Each morning every character, present or not, regains 1 HP and 1 SP, up to the maximum. */
export function morning(journal: Journal): CommandResult {
  const day = dayOf(journal) + 1
  // A full track gets its point too, because an offline phone may know of harm that this one does not.
  const moves = [...characters(journal).keys()].flatMap((who) =>
    TRACK_KINDS.map((kind): Move => [REST, trackAccount(kind, who), 1]),
  )
  return { open: { event: { kind: 'morning', day }, moves, ...startOfDay(day) } }
}

/** Each session gives the GM a pool of creep equal to the group's level. */
export function startSession(journal: Journal): CommandResult {
  const session = sessionOf(journal) + 1
  const pool = (playsWith(journal, 'poolCarriesOver') && poolOf(journal)) || session
  const level = levelOf(journal)
  return {
    open: {
      event: { kind: 'session', session, pool: level },
      key: `session:${session}`,
      moves: [[MYTHOS, poolAccount(pool), level]],
      facts: [['session', String(session), { session, pool }]],
    },
  }
}

/** Whether a record was first written since this session began. */
export const isNewThisSession = (journal: Journal, type: string, id: string): boolean =>
  journal.since(type, id) > journal.since('session', String(sessionOf(journal)))

const Round = v.object({ round: v.number() })

/** One count of rounds runs through the campaign. Fights and castings both keep time by it. */
export const roundOf = (journal: Journal): number =>
  latest(journal, 'round', journal.record('calendar', 'round', Round)?.round ?? 0)
