import { derived } from '../../../journal/derived.ts'
import { catchUpDue } from '../../../rules/party.ts'
import { braceDue } from './braceDue.ts'
import { conditionOf } from './condition.ts'
import { type Due, type DueKind, duesOf, needsWits } from './dues.ts'
import type { Tale } from './ruling.ts'

// A night's healing comes before the next day's dangers, or it could be kept for them.
const ORDER = ['choice', 'damage', 'rest', 'venom', 'dodge', 'oppose', 'check'] as const satisfies DueKind[]

export type MouseDue = Due<(typeof ORDER)[number] | 'brace'> | { kind: 'catchUp'; since: number }

/** The one thing that waits on a mouse. An injury comes first, because it may end the rest. */
export const dueFor = derived((tale: Tale, who: string): MouseDue | undefined => {
  const { fate, awake, venom } = conditionOf(tale, who)
  if (fate === 'dead') return undefined
  const dues = duesOf(tale, who).filter(
    (due) => (awake || !needsWits(due)) && (venom || due.kind !== 'venom'),
  )
  const since = catchUpDue(tale, who)
  return (
    braceDue(tale, who) ??
    (ORDER.flatMap((kind) => dues.filter((due) => due.kind === kind))[0] as MouseDue | undefined) ??
    (since === undefined ? undefined : { kind: 'catchUp', since })
  )
})
