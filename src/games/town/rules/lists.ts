import { batchesOf, type Draft, type Fact } from '#sdk/rules.ts'
import type { CommandResult } from './commandResult.ts'
import type { TownEvent } from './events.ts'
import { type NewThing, thingFact } from './things.ts'

export type NotedThing = NewThing & { note: string }

/** Things made by one entry are ordered by id, so ids that ascend keep a list in its order. */
export function withIds<T>(listed: T[], newId: () => string): (T & { id: string })[] {
  const ids = listed.map(() => newId()).sort()
  return listed.map((each, n) => ({ ...each, id: ids[n] as string }))
}

function packed(facts: Fact[], dropped?: true): Draft<TownEvent>[] {
  return batchesOf(facts).map((batch) => ({
    event: { kind: 'list', things: batch.filter(([type]) => type === 'thing').length, dropped },
    facts: batch,
  }))
}

/** Notes are sealed whether or not the players know of the things. */
export function importList(listed: NotedThing[], known: boolean): CommandResult[] {
  const names = listed.map((thing): Fact => {
    const [type, id, fields] = thingFact(thing, false)
    return [type, id, { ...fields, list: listed[0]?.id ?? id }]
  })
  const notes = listed.flatMap(({ id, note }): Fact[] => (note ? [['secret', id, { note }]] : []))
  return [
    ...packed(known ? names : []).map((open) => ({ open })),
    ...packed(known ? notes : [...names, ...notes]).map((sealed) => ({ sealed })),
  ]
}

/** Takes an import back by removing its things. An undo would hide any points that they have gained since. */
export const removeList = (listed: NewThing[], known: boolean): CommandResult[] =>
  packed(
    listed.map(({ id }) => ['thing', id, { removed: true }]),
    true,
  ).map((draft) => (known ? { open: draft } : { sealed: draft }))
