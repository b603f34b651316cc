import * as v from 'valibot'
import { counts, type Line, placeOf } from '../../../journal/line.ts'
import { dayOf, sessionOf } from '../../../rules/calendar.ts'
import type { MouseDeed } from './deeds.ts'
import type { Tale } from './ruling.ts'

// A mouse is removed, not unmade. What the ledger works out by itself would only be worked out again.
const PERMANENT: MouseDeed['kind'][] = [
  'mouse',
  'disclose',
  'contest',
  'blow',
  'wound',
  'standing',
  'foeRoll',
]

const Step = v.object({ of: v.string() })

/** The calendar only turns back one page. */
export function canUndo(tale: Tale, line: Line, deed: MouseDeed): boolean {
  const { id, key } = line.entry
  const [, series, nth] = key?.match(/^(.+):(\d+)$/) ?? []
  if (series && tale.settled(`${series}:${Number(nth) + 1}`)) return false
  if (deed.kind === 'night') return deed.day === dayOf(tale)
  if (deed.kind === 'session') return deed.session > 1 && deed.session === sessionOf(tale)
  const open = tale.line(id)
  if (open && open !== line) return canUndo(tale, open, open.entry.deed as MouseDeed)
  return !PERMANENT.includes(deed.kind)
}

/** All that followed from a line goes with it: the dodge, the wound and the faint go with the attack. */
export function followedBy(tale: Tale, line: Line): Line[] {
  const { deed, facts = [] } = line.entry
  const chains = facts.flatMap(([type, id]) => (type === 'due' ? [id.slice(0, id.lastIndexOf(':'))] : []))
  const begun = new Set(v.is(Step, deed) ? [deed.of] : chains)
  if (begun.size === 0) return []
  return tale.lines
    .slice(placeOf(tale.lines, line) + 1)
    .filter((later) => counts(later) && v.is(Step, later.entry.deed) && begun.has(later.entry.deed.of))
}
