import * as v from 'valibot'
import {
  allClues,
  clueFact,
  type Fact,
  type GmView,
  isRefusal,
  orderAfter,
  refuse,
  runOf,
  saying,
  tidyName,
} from '#sdk/rules.ts'
import type { CommandResult } from './commandResult.ts'
import { creatures } from './creatures.ts'
import { creepyEvents } from './creepyEvents.ts'
import { type ThreatDraft, threatDrafts } from './drafts.ts'
import { type NewThing, nameThing, survivorOf } from './things.ts'
import { unleashedAs } from './unleashing.ts'

// What a draft leaves behind becomes an item with the draft's id, so it can enter the town only once.

/** `of` is the creepy event or the creature that left it. */
const Shown = v.object({ of: v.string() })

/** An event leaves its remains at once, and a creature when the players have been told that it is gone. */
const leftBy = (gm: GmView, draft: ThreatDraft): string | undefined =>
  unleashedAs(gm, draft.id).find(
    (id) => creepyEvents(gm.journal).has(id) || creatures(gm.journal).get(id)?.standing === 0,
  )

export const areRemainsShown = ({ ledger }: GmView, { id }: ThreatDraft): boolean =>
  ledger.record('remains', id, Shown) !== undefined

/** All that the players would learn of a draft's remains, while those wait to be shown. */
export function remainsOf(gm: GmView, draft: ThreatDraft): NewThing | undefined {
  const name = tidyName(draft.remains)
  const waiting = name && leftBy(gm, draft) && !areRemainsShown(gm, draft)
  return waiting ? { id: draft.id, name, kind: 'item' } : undefined
}

/** Remains that the GM has neither shown nor put off. */
export function remainsDue(gm: GmView): { draft: ThreatDraft; key: string } | undefined {
  for (const draft of threatDrafts(gm.ledger)) {
    if (!remainsOf(gm, draft)) continue
    const key = `remainsLater:${leftBy(gm, draft)}`
    if (!gm.ledger.settled(key)) return { draft, key }
  }
  return undefined
}

/** Brings the remains into the scene. Their clue stays sealed until someone studies them. */
export function showRemains(gm: GmView, draft: ThreatDraft): CommandResult {
  const [thing, of] = [remainsOf(gm, draft), leftBy(gm, draft)]
  if (!thing || !of) return refuse('nothingDue')
  const named = nameThing(thing)
  if (isRefusal(named)) return named
  const text = saying(draft.remainsClue)
  const clue: Fact[] = text
    ? [
        clueFact({
          id: runOf(`clue ${thing.id}`),
          of: thing.id,
          text,
          order: orderAfter(allClues(gm.ledger)),
        }),
      ]
    : []
  return { ...named, sealed: { event: { kind: 'prep' }, facts: [['remains', thing.id, { of }], ...clue] } }
}

/** Remains and what left them are one subject of study. Given either, this gives the other. */
export const studiedAlong = ({ journal, ledger }: GmView, subject: string): string[] =>
  [...ledger.records('remains', Shown).values()].flatMap(({ id, of }) =>
    of === subject ? id : survivorOf(journal, id) === subject ? of : [],
  )
