import * as v from 'valibot'
import { dayOf, type GmView, isAmount, refuse } from '#sdk/rules.ts'
import type { CommandResult } from './commandResult.ts'

// A divined time is a day that the GM marks in the ledger. On it, a horde can be bought anywhere.

export const MOST_DAYS_AHEAD = 99

const Divined = v.object({ day: v.number(), on: v.literal(true) })

/** Today's and those to come, the soonest first. */
export const divinedDays = ({ journal, ledger }: GmView): number[] =>
  Array.from(ledger.records('divined', Divined).values(), ({ day }) => day)
    .filter((day) => day >= dayOf(journal))
    .sort((a, b) => a - b)

export const isDivinedToday = (gm: GmView): boolean => divinedDays(gm)[0] === dayOf(gm.journal)

export function divine(gm: GmView, { day, on }: { day: number; on: boolean }): CommandResult {
  if (!isAmount(day - dayOf(gm.journal) + 1, MOST_DAYS_AHEAD + 1)) return refuse('badAmount')
  if (divinedDays(gm).includes(day) === on) return refuse('alreadyDone')
  return { sealed: { event: { kind: 'divine', day, on }, facts: [['divined', String(day), { day, on }]] } }
}

/** The key that dismisses the news that the day has come, while the GM has yet to see it. */
export function divinedDue(gm: GmView): string | undefined {
  const key = `divined:${dayOf(gm.journal)}`
  return isDivinedToday(gm) && !gm.ledger.settled(key) ? key : undefined
}
