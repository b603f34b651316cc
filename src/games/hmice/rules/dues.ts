import * as v from 'valibot'
import type { Journal } from '#sdk/rules.ts'
import { catchUpDue, characters, counts, dayOf, derived, type LogEntry, pastOf } from '#sdk/rules.ts'
import { trackName } from './accounts.ts'
import { originOf, stillHasCause } from './causes.ts'
import { conditionOf, isDeadly, SAFE_HP } from './condition.ts'
import { trackOf } from './mouse.ts'
import { type Due, type DueKind, dueId, dueKey, GM, pendingAccount, StoredStep } from './steps.ts'

// Which steps are due now, from whom, and in what order they are asked.

function unansweredStep(journal: Journal, id: string): Due | undefined {
  const owed = journal.record('due', id, StoredStep)?.json
  return owed && !journal.settled(`due:${id}`) ? { ...owed, of: id.slice(0, id.lastIndexOf(':')) } : undefined
}

/** A lapsed step keeps its pending account, so a long campaign has many: the answer is cached. */
const isStillDue = (journal: Journal, whom: string, id: string): boolean =>
  journal.stillLasts(`${whom} ${id}`, () => {
    const due = unansweredStep(journal, id)
    return due !== undefined && stillHasCause(journal, whom, due, originOf(journal, due))
  })

/** The steps that are unanswered and still have their cause. Those of the oldest chain come first. */
export const duesOf = derived((journal: Journal, whom: string): Due[] =>
  journal
    .poolsUnder(pendingAccount(whom))
    .flatMap((id) => (isStillDue(journal, whom, id) && unansweredStep(journal, id)) || [])
    .map((due) => ({ due, began: originOf(journal, due).at }))
    .sort((a, b) => a.began - b.began || (dueId(a.due) < dueId(b.due) ? -1 : 1))
    .map(({ due }) => due),
)

export const dueOf = <Kind extends DueKind>(
  journal: Journal,
  whom: string,
  kind: Kind,
  of: string,
): Due<Kind> | undefined =>
  duesOf(journal, whom).find((due) => due.kind === kind && due.of === of) as Due<Kind> | undefined

const Injury = v.object({ of: v.string() })

function entryOfInjury(journal: Journal, of: string): LogEntry | undefined {
  for (const entry of journal.newestFirst())
    if (counts(entry) && entry.facts?.some(([type, , fields]) => type === 'injury' && fields.of === of))
      return entry
  return undefined
}

/**
 * The last injury, if it left fewer HP than its phone knew: another hit was dealt offline, or a heal was
 * undone.
 */
function worseThanRecorded(journal: Journal, who: string): string[] {
  const last = journal.record('injury', who, Injury)
  if (!last || trackOf(journal, 'hp', who).now >= SAFE_HP) return []
  return journal.settled(dueKey({ of: last.of, kind: 'brace' })) ? [] : [last.of]
}

/**
 * A Revival leaves less than 1 HP if its phone had not heard of a hit. That hit then counts as coming just
 * after it, so the mouse rolls whichever way the two entries were ordered.
 */
function shortRevival(journal: Journal, who: string): Due<'brace'>[] {
  if (trackOf(journal, 'hp', who).now > 0) return []
  for (const [entry, then] of pastOf(journal)) {
    const left = then.track(trackName('hp', who)).now
    if (left > 0) break
    const body = entry.facts?.find(([type, id, fields]) => type === 'body' && id === who && 'out' in fields)
    if (!body) continue
    const due = { kind: 'brace', of: entry.id, left } as const
    const slept = (journal.settledAt(`morning:${dayOf(journal)}`) ?? 0) > entry.at && !isDeadly(left)
    return body[2].out === null && !slept && !journal.settled(dueKey(due)) ? [due] : []
  }
  return []
}

/**
 * The injury rolls due, oldest first. Each uses the HP that the merged journal gives, not what its phone
 * knew.
 */
export function bracesDue(journal: Journal, who: string): Due<'brace'>[] {
  const owed = duesOf(journal, who).flatMap(({ kind, of }) => (kind === 'brace' ? of : []))
  const injuries = [...new Set([...owed, ...worseThanRecorded(journal, who)])].flatMap((of) => {
    const entry = entryOfInjury(journal, of)
    if (!entry) return []
    const due = { kind: 'brace', of, left: journal.trackAfter(trackName('hp', who), entry).now } as const
    return stillHasCause(journal, who, due, { of, at: entry.at }) ? due : []
  })
  return [...shortRevival(journal, who), ...injuries]
}

// A night's healing is rolled first, so that it cannot be saved for the next day's wounds.
const ORDER = ['choice', 'damage', 'rest', 'venom', 'dodge', 'oppose', 'check'] as const satisfies DueKind[]

export type MouseDue = Due<(typeof ORDER)[number] | 'brace'> | { kind: 'catchUp'; since: number }

/** Everything due from a mouse, in the order asked. Injuries come first, since passing out ends the rest. */
const allDueFor = derived((journal: Journal, who: string): MouseDue[] => {
  if (conditionOf(journal, who).fate === 'dead') return []
  const [dues, since] = [duesOf(journal, who), catchUpDue(journal, who)]
  return [
    ...bracesDue(journal, who),
    ...(ORDER.flatMap((kind) => dues.filter((due) => due.kind === kind)) as MouseDue[]),
    ...(since === undefined ? [] : [{ kind: 'catchUp', since } as const]),
  ]
})

/** The one thing that a mouse is asked now. */
export const dueFor = derived(
  (journal: Journal, who: string): MouseDue | undefined => allDueFor(journal, who)[0],
)

export interface PendingStep {
  /** Stable while it is due, and the same on every phone. */
  id: string
  /** A mouse, or `GM` for a creature's side of an exchange. */
  whom: string
  due: Due | MouseDue
}

/** All that is due now, from every mouse and from the GM's creatures. */
export const everythingDue = (journal: Journal): PendingStep[] => [
  ...[...characters(journal).keys()].flatMap((whom) =>
    allDueFor(journal, whom).map((due) => ({
      id: due.kind === 'catchUp' ? `${whom}.${due.since}:catchUp` : dueId(due),
      whom,
      due,
    })),
  ),
  ...duesOf(journal, GM).map((due) => ({ id: dueId(due), whom: GM, due })),
]
