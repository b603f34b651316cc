import { derived, type Fact, type Journal, refuse } from '#sdk/rules.ts'
import type { CommandResult } from './commandResult.ts'
import { isInTown, isKnown, type Thing, things } from './things.ts'

// A GM who never clears the scene still gets the latest few.
const SCENE_SIZE = 8

export const allInScene = (journal: Journal): Thing[] =>
  [...things(journal).values()].filter((thing) => thing.inScene && isKnown(journal, thing))

/** The things that every phone offers first, the latest to enter at the top. */
export const sceneOf = derived((journal: Journal): Thing[] =>
  allInScene(journal)
    .map((thing) => ({ thing, at: thing.enteredAt ?? journal.since('thing', thing.id) }))
    .sort((a, b) => b.at - a.at)
    .slice(0, SCENE_SIZE)
    .map(({ thing }) => thing),
)

export function setScene(
  journal: Journal,
  { thing, inScene }: { thing: string; inScene: boolean },
): CommandResult {
  if (!isInTown(journal, thing)) return refuse('noSuchThing')
  return {
    open: {
      event: { kind: 'scene', thing, inScene },
      facts: [['thing', thing, { inScene, enteredAt: journal.nextTime }]],
    },
  }
}

export const clearScene = (journal: Journal): CommandResult => ({
  open: {
    event: { kind: 'clearScene' },
    facts: allInScene(journal).map(({ id }): Fact => ['thing', id, { inScene: false }]),
  },
})
