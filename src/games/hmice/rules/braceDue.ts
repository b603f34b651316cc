import * as v from 'valibot'
import { HARM } from './accounts.ts'
import { type Due, dueKey, duesOf } from './dues.ts'
import { trackOf } from './mouse.ts'
import type { Tale } from './ruling.ts'

export const SAFE_HP = 6

/** The last injury, and the HP left and ever lost as its phone knew them. */
const Injury = v.object({ of: v.string(), left: v.number(), lost: v.number() })

/** Hits taken on phones that were apart come together in the last of them. */
export function braceDue(tale: Tale, who: string): Due<'brace'> | undefined {
  const owed = duesOf(tale, who).find((due) => due.kind === 'brace')
  const last = tale.record('injury', who, Injury)
  if (!last || (owed && owed.of !== last.of)) return owed
  const unseen = Math.max(0, (trackOf(tale, 'hp', who).lost[HARM] ?? 0) - last.lost)
  const due = { kind: 'brace', of: last.of, left: last.left - unseen } as const
  return owed || (unseen > 0 && due.left < SAFE_HP && !tale.settled(dueKey(due))) ? due : undefined
}
