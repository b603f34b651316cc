import { refuse } from '../../../journal/action.ts'
import type { Fact } from '../../../journal/entry.ts'
import { tidyName } from '../../../rules/input.ts'
import type { Ruling } from './ruling.ts'
import { creepOf, type Thing, type Town, things, tiesOf } from './town.ts'

export type NewThing = Pick<Thing, 'id' | 'name' | 'kind'>

/** Copies these three fields and no others, so that revealing a thing cannot carry a secret out. */
export const thingFact = ({ id, name, kind }: NewThing, inScene: boolean): Fact => [
  'thing',
  id,
  { name: tidyName(name), kind, inScene, removed: false },
]

/** A person, place or item needs only a name. It starts in the scene. */
export function nameThing(thing: NewThing): Ruling {
  if (!tidyName(thing.name)) return refuse('noName')
  return { open: { deed: { kind: 'thing', thing: thing.id }, facts: [thingFact(thing, true)] } }
}

export function editThing(town: Town, { id, name, kind }: NewThing): Ruling {
  if (!things(town).has(id)) return refuse('noSuchThing')
  if (!tidyName(name)) return refuse('noName')
  return {
    open: { deed: { kind: 'editThing', thing: id }, facts: [['thing', id, { name: tidyName(name), kind }]] },
  }
}

/** For a thing named by mistake. Whether the ledger holds anything for it makes no difference here. */
export function removeThing(town: Town, thing: string): Ruling {
  if (!things(town).has(thing)) return refuse('noSuchThing')
  if (creepOf(town, thing) !== 0 || tiesOf(town, thing) !== 0) return refuse('stillHolds')
  return { open: { deed: { kind: 'removeThing', thing }, facts: [['thing', thing, { removed: true }]] } }
}
