import * as v from 'valibot'
import {
  type CastMember,
  castOf,
  type Fact,
  type GmView,
  type Journal,
  type OpenAndLedger,
  type Opening,
  type PreparedScene,
  pinFacts,
  preparedScene,
  type Records,
  type Subject,
} from '#sdk/rules.ts'
import { formerNames, MOST_IN_A_BAND, ofKind, writtenLore } from './lore.ts'

// The ledger's creatures and places, as the subjects of scenes, clues and the map.

const Known = v.object({ name: v.string() })

/** All that the players have of a place is its name and its pin. */
export const knownPlaces = (journal: Journal): Records<v.InferOutput<typeof Known>> =>
  journal.records('place', Known)

export const placeFact = (id: string, name: string | null): Fact => ['place', id, { name }]

/** A creature is never known: what comes into a scene is a band, under a name of its own. */
export function subjectsOf({ journal, ledger }: OpenAndLedger): Subject[] {
  const known = knownPlaces(journal)
  const subjects = new Map<string, Subject>()
  for (const { id, name } of known.values()) subjects.set(id, { id, name, kind: 'place', known: true })
  if (ledger)
    for (const { id, name, kind } of ofKind(writtenLore(ledger), 'creature', 'place'))
      subjects.set(id, { id, name, kind, known: known.has(id), formerly: formerNames(ledger, id) })
  return [...subjects.values()]
}

export const creaturesIn = (gm: GmView, scene: PreparedScene): CastMember[] =>
  castOf(gm.ledger, scene, subjectsOf(gm))
    .filter(({ kind }) => kind === 'creature')
    .map((part) => ({ ...part, count: Math.min(part.count, MOST_IN_A_BAND) }))

/** Where a scene is set, and then any other place in its cast. */
export function placesIn(gm: GmView, { id, place }: Opening): Subject[] {
  const places = subjectsOf(gm).filter(({ kind }) => kind === 'place')
  const prepared = id ? preparedScene(gm.ledger, id) : undefined
  const others = prepared ? castOf(gm.ledger, prepared, subjectsOf(gm)) : []
  return [
    ...places.filter((each) => each.id === place),
    ...others.filter((each) => each.kind === 'place' && each.id !== place),
  ]
}

export const revealingPlaces = (gm: GmView, places: Subject[]): Fact[] =>
  places.flatMap(({ id, name, known }) => (known ? [] : [placeFact(id, name), ...pinFacts(gm, id)]))
