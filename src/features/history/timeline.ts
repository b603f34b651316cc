import * as v from 'valibot'
import { openTimeOf } from '#core/journal/action.ts'
import { accountsIn } from '#core/journal/entry.ts'
import type { Journal } from '#core/journal/journal.ts'
import type { LogEntry } from '#core/journal/logEntry.ts'
import { trackNameOf } from '#core/journal/track.ts'

/** Both journals as one history, newest first. */
export function* newestFirst(
  journal: Journal,
  ledger?: Journal,
): Generator<{ entry: LogEntry; sealed: boolean }> {
  const [open, sealed] = [journal.newestFirst(), ledger?.newestFirst()]
  let [entry, hidden] = [open.next().value, sealed?.next().value]
  while (entry || hidden) {
    if (hidden && (!entry || openTimeOf(hidden) >= entry.at)) {
      yield { entry: hidden, sealed: true }
      hidden = sealed?.next().value
    } else if (entry) {
      yield { entry, sealed: false }
      entry = open.next().value
    }
  }
}

const Kind = v.object({ kind: v.string() })

/** Whether a sealed line only says again what its open half says. */
export function repeats({ id, event }: LogEntry, journal: Journal): boolean {
  const open = journal.entry(id)?.event
  return v.is(Kind, open) && v.is(Kind, event) && open.kind === event.kind
}

export const touches = (entry: LogEntry, account: string): boolean =>
  entry.moves?.some(([from, to]) => from === account || to === account) ?? false

/** The tracks that could not take all of a line, and by how much. */
export function spillsOf(journal: Journal, entry: LogEntry): { account: string; spill: number }[] {
  const accounts = new Set(accountsIn(entry).filter((name) => name.startsWith('now/')))
  return [...accounts]
    .map((account) => ({ account, spill: journal.trackAfter(trackNameOf(account) ?? '', entry).spill }))
    .filter(({ spill }) => spill !== 0)
}

const Timed = v.object({ time: v.pipe(v.number(), v.minValue(0), v.maxValue(1e11)) })

/** By the clock of the phone that acted. */
export const timeOf = ({ event }: LogEntry): Date | undefined =>
  v.is(Timed, event) ? new Date(event.time * 1000) : undefined
