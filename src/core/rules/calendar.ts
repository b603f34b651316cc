import * as v from 'valibot'
import { type Draft, refuse } from '#core/journal/action.ts'
import { derived } from '#core/journal/derived.ts'
import type { Journal } from '#core/journal/journal.ts'
import type { CommonResult } from '#core/rules/events.ts'

const Day = v.object({ day: v.number() })
const Session = v.object({ session: v.number(), ended: v.optional(v.boolean()) })

/**
 * The last number of a series. A phone that was apart can overwrite the record with an earlier one, so the
 * once-only keys decide.
 */
export function latest(journal: Journal, series: string, recorded: number): number {
  let nth = recorded
  while (journal.settled(`${series}:${nth + 1}`)) nth++
  return nth
}

export const dayOf = (journal: Journal): number =>
  latest(journal, 'morning', journal.record('calendar', 'day', Day)?.day ?? 1)

/** The key and the record that make it this day. If two phones do so while apart, one counts. */
export const startOfDay = (day: number): Pick<Draft, 'key' | 'facts'> => ({
  key: `morning:${day}`,
  facts: [['calendar', 'day', { day }]],
})

export const sessionOf = derived((journal: Journal): number =>
  Math.max(0, ...[...journal.records('session', Session).values()].map(({ session }) => session)),
)

export const sessionEnded = (journal: Journal): boolean =>
  journal.record('session', String(sessionOf(journal)), Session)?.ended ?? false

export function startSession(journal: Journal): CommonResult {
  const session = sessionOf(journal) + 1
  return {
    open: {
      event: { kind: 'session', session },
      key: `session:${session}`,
      facts: [['session', String(session), { session }]],
    },
  }
}

export function endSession(journal: Journal): CommonResult {
  const session = sessionOf(journal)
  if (sessionEnded(journal)) return refuse('alreadyDone')
  return {
    open: {
      event: { kind: 'endSession', session },
      key: `endSession:${session}`,
      facts: [['session', String(session), { ended: true }]],
    },
  }
}
