import * as v from 'valibot'
import { refuse } from '#core/journal/action.ts'
import type { Fact } from '#core/journal/entry.ts'
import type { Journal } from '#core/journal/journal.ts'
import type { GmView, OpenAndLedger } from '#core/rules/amounts.ts'
import { diceFor } from '#core/rules/dice.ts'
import type { CommonResult } from '#core/rules/events.ts'
import { changePrep } from './prep.ts'
import type { Subject } from './subjects.ts'

/** In hundredths of the map, from its top left corner. */
const Point = v.object({ x: v.number(), y: v.number() })
export type Point = v.InferOutput<typeof Point>

export type Pin = Subject & Point

export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y)

/** Where a place was put. That of a known place is public, so that every phone draws it alike. */
export const pointOf = ({ journal, ledger }: OpenAndLedger, { id, known }: Subject): Point | undefined =>
  (known ? journal : ledger)?.record('pin', id, Point)

export const pinFact = (place: string, { x, y }: Point): Fact => ['pin', place, { x, y }]

/** Goes in the entry that reveals a place. */
export function pinFacts({ ledger }: GmView, place: string): Fact[] {
  const point = ledger.record('pin', place, Point)
  return point ? [pinFact(place, point)] : []
}

const MARGIN = 8
const inside = (at: number): number => Math.round(Math.min(100 - MARGIN, Math.max(MARGIN, at)))

export function movePin({ id, known }: Subject, { x, y }: Point): CommonResult {
  const fact = pinFact(id, { x: inside(x), y: inside(y) })
  return known ? { open: { event: { kind: 'pin' }, facts: [fact] } } : changePrep(fact)
}

/** Far enough apart for a thumb and a name. Every other row is shifted, so that the streets are no grid. */
const SPOTS: Point[] = [12, 31, 50, 69, 87].flatMap((y, row) =>
  (row % 2 ? [25, 50, 75] : [13, 38, 62, 87]).map((x) => ({ x, y })),
)
const CLEARANCE = 18

/**
 * A place that was never put anywhere gets a free spot, while there is one. Known places are settled first,
 * so where they lie depends on no secret.
 */
export function pinsOf(view: OpenAndLedger, places: Subject[]): Pin[] {
  const pins: Pin[] = []
  for (const known of [true, false]) {
    const group = places.filter((place) => place.known === known)
    for (const place of group) {
      const point = pointOf(view, place)
      if (point) pins.push({ ...place, x: point.x, y: point.y })
    }
    let free = SPOTS.filter((spot) => pins.every((pin) => distance(pin, spot) >= CLEARANCE))
    for (const place of group) {
      if (free.length === 0 || pointOf(view, place)) continue
      const spot = free[diceFor(place.id)(free.length) - 1] as Point
      pins.push({ ...place, ...spot })
      free = free.filter((other) => other !== spot)
    }
  }
  return pins
}

const Backdrop = v.object({ picture: v.nullable(v.string()) })

/** The GM's own picture. The ledger has the one that was chosen, and the open journal the one that was shown. */
export const mapPicture = (journal: Journal): string | undefined =>
  journal.record('map', 'picture', Backdrop)?.picture ?? undefined

export const mapFact = (picture: string | undefined): Fact => ['map', 'picture', { picture: picture ?? null }]

/** Gives the players the map that the GM has: the picture, or the drawn one again. */
export function showMap({ journal, ledger }: GmView): CommonResult {
  const picture = mapPicture(ledger)
  if (picture === mapPicture(journal)) return refuse('alreadyDone')
  return { open: { event: { kind: 'showMap' }, facts: [mapFact(picture)] } }
}
