import { refuse } from '../../../journal/action.ts'
import { derived } from '../../../journal/derived.ts'
import type { Fact } from '../../../journal/entry.ts'
import type { Ruling } from './ruling.ts'
import { isKnown, type Thing, type Town, things } from './town.ts'

// A GM who never clears the scene still gets the latest few.
const SCENE_SIZE = 8

const staged = (town: Town): Thing[] =>
  [...things(town).values()].filter((thing) => thing.inScene && isKnown(town, thing))

/** The short list that every phone offers first, the latest to enter leading. */
export const sceneOf = derived((town: Town): Thing[] =>
  staged(town)
    .map((thing) => ({ thing, at: thing.enteredAt ?? town.since('thing', thing.id) }))
    .sort((a, b) => b.at - a.at)
    .slice(0, SCENE_SIZE)
    .map(({ thing }) => thing),
)

export function setScene(town: Town, { thing, inScene }: { thing: string; inScene: boolean }): Ruling {
  if (!things(town).has(thing)) return refuse('noSuchThing')
  return {
    open: {
      deed: { kind: 'scene', thing, inScene },
      facts: [['thing', thing, { inScene, enteredAt: town.nextTime }]],
    },
  }
}

export const clearScene = (town: Town): Ruling => ({
  open: {
    deed: { kind: 'clearScene' },
    facts: staged(town).map(({ id }): Fact => ['thing', id, { inScene: false }]),
  },
})
