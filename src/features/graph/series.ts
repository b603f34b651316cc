import * as v from 'valibot'
import type { Journal } from '#core/journal/journal.ts'
import { counts, type LogEntry } from '#core/journal/logEntry.ts'
import { net, trackNameOf } from '#core/journal/track.ts'

/** A number from some moment on. `at` is the session's index, plus how far through its entries that was. */
export interface Step {
  at: number
  now: number
  /** A track has one, and a pool has none. */
  max?: number
}

export interface Plot {
  /** Their numbers, in the order that they were played. */
  sessions: number[]
  series: Map<string, Step[]>
}

const Opening = v.object({ kind: v.literal('session'), session: v.number() })

/** The entries that count, by session. Any from before the first belong to it. */
function bySession(journal: Journal): [session: number, entries: LogEntry[]][] {
  let current: [number, LogEntry[]] = [1, []]
  const sessions = [current]
  for (const entry of journal.entries.filter(counts)) {
    const { event } = entry
    if (v.is(Opening, event) && event.session > current[0]) {
      current = [event.session, []]
      sessions.push(current)
    }
    current[1].push(entry)
  }
  return sessions
}

/** A change to a track's bounds is a step of the track. */
const charted = (account: string): string => account.replace(/^(max|min)\//, 'now/')

/** Each account over a whole journal. A track is read from the journal's own fold, so it is clamped as the sheet is. */
export function plot(journal: Journal, accounts: string[]): Plot {
  const series = new Map(accounts.map((account): [string, Step[]] => [account, []]))
  const sessions = bySession(journal)
  for (const [index, [, entries]] of sessions.entries()) {
    for (const [nth, entry] of entries.entries()) {
      const touched = entry.moves?.flatMap(([from, to]) => [charted(from), charted(to)])
      for (const account of new Set(touched)) {
        const steps = series.get(account)
        if (!steps) continue
        const last = steps.at(-1)
        const track = trackNameOf(account)
        const { now, max }: Omit<Step, 'at'> = track
          ? journal.trackAfter(track, entry)
          : { now: (last?.now ?? 0) + net(entry, account) }
        if (now !== last?.now || max !== last.max) steps.push({ at: index + nth / entries.length, now, max })
      }
    }
  }
  return { sessions: sessions.map(([session]) => session), series }
}

/** A pool holds nothing from when its holder arrives until its first point comes. */
export const since = (at: number, steps: Step[] = []): Step[] =>
  steps[0] && steps[0].at <= at ? steps : [{ at, now: 0 }, ...steps]

/** The steps of some sessions, from where the number stood as the first of them began. */
export function during(steps: Step[], first: number, last = first): Step[] {
  const before = steps.findLast(({ at }) => at < first)
  const within = steps.filter(({ at }) => at >= first && at < last + 1)
  return before ? [{ ...before, at: first }, ...within] : within
}

export const rangeOf = (steps: Step[]): [low: number, high: number] =>
  steps.reduce(([low, high], { now }) => [Math.min(low, now), Math.max(high, now)], [Infinity, -Infinity])
