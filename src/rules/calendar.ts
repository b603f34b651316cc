import * as v from 'valibot'
import { refuse } from '../journal/action.ts'
import { derived } from '../journal/derived.ts'
import type { Journal } from '../journal/journal.ts'
import type { CommonRuling } from './deeds.ts'

const Day = v.object({ day: v.number() })
const Session = v.object({ session: v.number(), ended: v.optional(v.boolean()) })

/** An earlier one from a phone that was apart can be the last to write the record, so the keys have the last word. */
export function latest(journal: Journal, series: string, recorded: number): number {
  let nth = recorded
  while (journal.settled(`${series}:${nth + 1}`)) nth++
  return nth
}

export const dayOf = (journal: Journal): number =>
  latest(journal, 'morning', journal.record('calendar', 'day', Day)?.day ?? 1)

export const sessionOf = derived((journal: Journal): number =>
  Math.max(0, ...[...journal.records('session', Session).values()].map(({ session }) => session)),
)

export const sessionEnded = (journal: Journal): boolean =>
  journal.record('session', String(sessionOf(journal)), Session)?.ended ?? false

export function endSession(journal: Journal): CommonRuling {
  const session = sessionOf(journal)
  if (sessionEnded(journal)) return refuse('alreadyDone')
  return {
    open: {
      deed: { kind: 'endSession', session },
      key: `endSession:${session}`,
      facts: [['session', String(session), { ended: true }]],
    },
  }
}
