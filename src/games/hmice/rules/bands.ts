import * as v from 'valibot'
import type { Journal } from '#sdk/rules.ts'
import { derived, type Records, sceneNumber, type Totals } from '#sdk/rules.ts'
import type { Effects } from './commandResult.ts'
import { ALLEGIANCES } from './traits.ts'

/** One or more creatures of a kind. Players know only the name, the side and how many still stand. */
const Band = v.object({
  name: v.string(),
  side: v.picklist(ALLEGIANCES),
  standing: v.number(),
  sentOff: v.optional(v.boolean()),
  /** The scene in which the last of them fell. */
  fellIn: v.nullish(v.number()),
})
export type Band = v.InferOutput<typeof Band> & { id: string }

/** The bonus to Dodge behind a barricade. */
export const COVER = 2

export const bands = (journal: Journal): Records<Band> => journal.records('band', Band)

export const bandOf = (journal: Totals, band: string): Band | undefined => journal.record('band', band, Band)

export const bandsHere = derived((journal: Journal): Band[] =>
  [...bands(journal).values()].filter(({ standing }) => standing > 0),
)

export const foesHere = (journal: Journal): string[] =>
  bandsHere(journal).flatMap(({ id, side }) => (side === 'foe' ? id : []))

/** Those in the scene that are not barricades. */
export const livingBands = (journal: Journal): string[] =>
  bandsHere(journal).flatMap(({ id, side }) => (side === 'cover' ? [] : id))

/** The bands in the scene, and those that fell in it: undoing a blow would bring them back. */
export const bandsInPlay = derived((journal: Journal): Band[] => {
  const scene = sceneNumber(journal)
  return [...bands(journal).values()].filter(({ standing, fellIn }) => standing > 0 || fellIn === scene)
})

export const isHere = (journal: Journal, band: string): boolean =>
  bandsHere(journal).some(({ id }) => id === band)

export const standingFact = (journal: Journal, band: string, standing: number): Effects => ({
  facts: [['band', band, { standing, fellIn: standing > 0 ? null : sceneNumber(journal) }]],
})

export const sentOffFact = (band: string): Effects => ({
  facts: [['band', band, { standing: 0, sentOff: true }]],
})

/** The bands that a new scene may leave behind: foes, and cover that was raised before the last foes came. */
export function bandsLeftBehind(journal: Journal): Band[] {
  const lastFoe = [...bands(journal).values()].findLast(({ side }) => side === 'foe')
  const foughtAt = lastFoe ? journal.since('band', lastFoe.id) : 0
  return bandsHere(journal).filter(
    ({ id, side }) => side === 'foe' || (side === 'cover' && journal.since('band', id) < foughtAt),
  )
}
