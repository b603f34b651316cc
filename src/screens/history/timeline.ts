import * as v from 'valibot'
import type { Journal } from '../../journal/journal.ts'
import type { Line } from '../../journal/line.ts'
import { trackNameOf } from '../../journal/track.ts'

const Placed = v.object({ after: v.number() })

const placeOf = ({ entry: { deed } }: Line): number => (v.is(Placed, deed) ? deed.after : 0)

/** Both journals as one history, newest first. */
export function* newestFirst(journal: Journal, ledger?: Journal): Generator<{ line: Line; sealed: boolean }> {
  let open = journal.lines.length - 1
  let secret = (ledger?.lines.length ?? 0) - 1
  while (open >= 0 || secret >= 0) {
    // Past the start of a partial journal, the other's lines would be shown with gaps between them.
    if ((open < 0 && journal.partial) || (secret < 0 && ledger?.partial)) return
    const line = journal.lines[open]
    const hidden = ledger?.lines[secret]
    if (hidden && (!line || placeOf(hidden) >= line.entry.at)) {
      secret--
      yield { line: hidden, sealed: true }
    } else if (line) {
      open--
      yield { line, sealed: false }
    }
  }
}

const Kind = v.object({ kind: v.string() })

/** Whether a sealed line only says again what its open half says. */
export function repeats({ entry: { id, deed } }: Line, journal: Journal): boolean {
  const open = journal.line(id)?.entry.deed
  return v.is(Kind, open) && v.is(Kind, deed) && open.kind === deed.kind
}

export const touches = ({ entry }: Line, account: string): boolean =>
  entry.moves?.some(([from, to]) => from === account || to === account) ?? false

/** The tracks that could not take all of a line, and by how much. */
export function spillsOf(journal: Journal, line: Line): { account: string; spill: number }[] {
  const accounts = new Set(
    line.entry.moves?.flatMap((move) => [move[0], move[1]]).filter((name) => name.startsWith('now/')),
  )
  return [...accounts]
    .map((account) => ({ account, spill: journal.trackAfter(trackNameOf(account) ?? '', line).spill }))
    .filter(({ spill }) => spill !== 0)
}

const Timed = v.object({ time: v.pipe(v.number(), v.minValue(0), v.maxValue(1e11)) })

/** By the clock of the phone that acted. */
export const timeOf = ({ entry: { deed } }: Line): Date | undefined =>
  v.is(Timed, deed) ? new Date(deed.time * 1000) : undefined
