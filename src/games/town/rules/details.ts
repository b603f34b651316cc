import { refuse } from '../../../journal/action.ts'
import { beasts } from './creatures.ts'
import { anyThing, type GmView } from './ledger.ts'
import type { Ruling } from './ruling.ts'

/** The first sealed note on a thing or a creature that has just been made. */
export function keepDetail(gm: GmView, thing: string, note: string): Ruling {
  if (!anyThing(gm, thing) && !beasts(gm).has(thing)) return refuse('noSuchThing')
  return { sealed: { deed: { kind: 'note', thing }, facts: [['secret', thing, { note }]] } }
}
