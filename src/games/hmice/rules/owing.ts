import { STORY } from './accounts.ts'
import { type Due, type DueKind, dueKey, duesOf, idOf, markOf } from './dues.ts'
import { type Effects, type Tale, together } from './ruling.ts'

// How an entry owes a step, and how the step is settled or dropped.

export function owe(whom: string, { of, ...owed }: Due): Effects {
  const id = idOf({ of, kind: owed.kind })
  return { moves: [[STORY, markOf(whom, id), 1]], facts: [['due', id, { json: JSON.stringify(owed) }]] }
}

function unmark(tale: Tale, whom: string, due: Due): Effects {
  const mark = markOf(whom, idOf(due))
  return { moves: [[mark, STORY, Math.max(0, tale.pool(mark))]], facts: [['due', idOf(due), { json: null }]] }
}

export const settle = (tale: Tale, whom: string, due: Due): Effects => ({
  key: dueKey(due),
  ...unmark(tale, whom, due),
})

export const dueOf = <Kind extends DueKind>(
  tale: Tale,
  whom: string,
  kind: Kind,
  of: string,
): Due<Kind> | undefined =>
  duesOf(tale, whom).find((due) => due.kind === kind && due.of === of) as Due<Kind> | undefined

/** Drops what no longer makes sense to ask. */
export const lapse = (tale: Tale, whom: string, stale: (due: Due) => boolean): Effects =>
  together(
    ...duesOf(tale, whom)
      .filter(stale)
      .map((due) => unmark(tale, whom, due)),
  )
