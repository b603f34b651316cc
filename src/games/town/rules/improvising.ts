import { type GmView, refuse } from '#sdk/rules.ts'
import type { CommandResult } from './commandResult.ts'
import { creatureStats, creatures } from './creatures.ts'
import { anyThing } from './ledger.ts'
import { things } from './things.ts'

/** Keeps a drawn detail as the first sealed note on a thing or a creature that has just been made. */
export function noteDetail(gm: GmView, thing: string, note: string): CommandResult {
  if (!anyThing(gm, thing) && !creatureStats(gm).has(thing)) return refuse('noSuchThing')
  return { sealed: { event: { kind: 'note', thing }, facts: [['secret', thing, { note }]] } }
}

/** Names that a drawn name should not repeat. A player's ledger is empty, so there these are the public ones. */
export const namesInUse = (gm: GmView): string[] =>
  [things(gm.journal), creatures(gm.journal), things(gm.ledger), creatureStats(gm)].flatMap((all) =>
    [...all.values()].map(({ name }) => name),
  )
