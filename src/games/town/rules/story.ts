import { setIfUndefined } from 'lib0/map'
import {
  beginScene,
  castOf,
  type Fact,
  type GmView,
  isRefusal,
  type OpenAndLedger,
  type Opening,
  pinFacts,
  preparedScene,
  type Subject,
  subjectWithId,
} from '#sdk/rules.ts'
import type { CommandResult } from './commandResult.ts'
import { unrevealed } from './ledger.ts'
import { allInScene } from './scene.ts'
import { knownThings, type Thing, thingFact, things } from './things.ts'

// The town's things, as the subjects of scenes, clues and the map.

/** The ids that have been merged into each thing, at any remove. */
function mergedAway({ journal, ledger }: OpenAndLedger, living: Set<string>): Map<string, string[]> {
  const into = new Map<string, string>()
  for (const { id, mergedInto } of [...(ledger ? things(ledger).values() : []), ...things(journal).values()])
    if (mergedInto && !living.has(id)) into.set(id, mergedInto)
  const formerly = new Map<string, string[]>()
  for (const id of into.keys()) {
    let survivor = id
    // Offline phones can merge things in a circle.
    for (let left = into.size; left > 0 && into.has(survivor); left--) survivor = into.get(survivor) as string
    setIfUndefined(formerly, survivor, (): string[] => []).push(id)
  }
  return formerly
}

export function subjectsOf(view: OpenAndLedger): Subject[] {
  const { journal, ledger } = view
  const [met, unmet] = [knownThings(journal), ledger ? unrevealed({ journal, ledger }) : []]
  const formerly = mergedAway(view, new Set([...met, ...unmet].map(({ id }) => id)))
  const subject = ({ id, name, kind }: Thing, known: boolean): Subject => ({
    id,
    name,
    kind,
    known,
    formerly: formerly.get(id),
  })
  return [...met.map((thing) => subject(thing, true)), ...unmet.map((thing) => subject(thing, false))]
}

/** A scene's place, and then its cast. */
export function partsIn(gm: GmView, opening: Opening): Subject[] {
  const subjects = subjectsOf(gm)
  const prepared = opening.id ? preparedScene(gm.ledger, opening.id) : undefined
  const place = subjectWithId(subjects, opening.place)
  const cast = prepared ? castOf(gm.ledger, prepared, subjects) : []
  return [...(place ? [place] : []), ...cast.filter(({ id }) => id !== place?.id)]
}

/**
 * Makes a scene's unmet place and cast known, by name and kind. It is an entry of its own, because points may
 * come to rest on them, so undoing the scene must not unmake them.
 */
export function meetParts(gm: GmView, opening: Opening): CommandResult {
  const unmet = partsIn(gm, opening).filter(({ known }) => !known)
  const facts = unmet.flatMap((part) => [thingFact(part as Thing & Subject, false), ...pinFacts(gm, part.id)])
  return unmet.length ? { open: { event: { kind: 'meet', things: unmet.map(({ id }) => id) }, facts } } : {}
}

/** Its place and cast replace whatever was in the scene. */
export function openScene(gm: GmView, opening: Opening): CommandResult {
  const parts = partsIn(gm, opening)
  const begun = beginScene(gm, { ...opening, place: subjectWithId(parts, opening.place)?.id })
  if (isRefusal(begun) || !begun.open) return begun
  const facts: Fact[] = [
    ...(begun.open.facts ?? []),
    ...allInScene(gm.journal).map(({ id }): Fact => ['thing', id, { inScene: false }]),
    ...parts.map(({ id }): Fact => ['thing', id, { inScene: true, enteredAt: gm.journal.nextTime }]),
  ]
  return { ...begun, open: { ...begun.open, facts } }
}
