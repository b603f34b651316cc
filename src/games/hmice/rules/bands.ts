import * as v from 'valibot'
import { derived } from '../../../journal/derived.ts'
import type { Records } from '../../../journal/records.ts'
import type { Effects, Tale } from './ruling.ts'
import { ALLEGIANCES } from './traits.ts'

/** One creature or several of a kind, as players know them: a name, and how many stand. */
const Band = v.object({ name: v.string(), side: v.picklist(ALLEGIANCES), standing: v.number() })
export type Band = v.InferOutput<typeof Band> & { id: string }

export const COVER = 2

export const bands = (tale: Tale): Records<Band> => tale.records('band', Band)

export const bandsHere = derived((tale: Tale): Band[] =>
  [...bands(tale).values()].filter(({ standing }) => standing > 0),
)

export const isHere = (tale: Tale, band: string): boolean => bandsHere(tale).some(({ id }) => id === band)

export const standingFact = (band: string, standing: number): Effects => ({
  facts: [['band', band, { standing }]],
})

/** What a new scene may leave behind: foes, and any cover that foes have come against. */
export function leftOver(tale: Tale): Band[] {
  const lastFoe = [...bands(tale).values()].findLast(({ side }) => side === 'foe')
  const foughtAt = lastFoe ? tale.since('band', lastFoe.id) : 0
  return bandsHere(tale).filter(
    ({ id, side }) => side === 'foe' || (side === 'cover' && tale.since('band', id) < foughtAt),
  )
}
