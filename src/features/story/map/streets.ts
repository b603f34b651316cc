import { diceFor } from '#core/rules/dice.ts'
import { distance, type Pin, type Point } from '#core/rules/story/map.ts'

export interface Street {
  from: Point
  /** The control point of its curve. */
  bend: Point
  to: Point
  houses: (Point & { angle: number; lit: boolean })[]
}

export const CENTRE: Point = { x: 50, y: 50 }
const HOUSE_EVERY = 4.5
const OUTSKIRTS = 46
const KERB = 3.4

const along = ({ from, bend, to }: Omit<Street, 'houses'>, share: number): Point => {
  const mix = (axis: keyof Point): number =>
    (1 - share) ** 2 * from[axis] + 2 * share * (1 - share) * bend[axis] + share ** 2 * to[axis]
  return { x: mix('x'), y: mix('y') }
}

/** The same seed gives the same street on every phone. */
function streetBetween(from: Point, to: Point, seed: string): Street {
  const roll = diceFor(seed)
  const length = distance(from, to) || 1
  const across = { x: (from.y - to.y) / length, y: (to.x - from.x) / length }
  const shifted = ({ x, y }: Point, by: number): Point => ({ x: x + across.x * by, y: y + across.y * by })
  const line = {
    from,
    to,
    bend: shifted({ x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 }, ((roll(13) - 7) * length) / 40),
  }
  const plots = Math.floor(length / HOUSE_EVERY)
  const angle = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI
  const houses = Array.from({ length: plots }, (_, nth) => along(line, (nth + 0.5) / plots)).flatMap(
    (point) =>
      [KERB, -KERB].flatMap((side) =>
        roll(3) > 1 && distance(point, CENTRE) < OUTSKIRTS
          ? { ...shifted(point, side), angle, lit: roll(4) === 1 }
          : [],
      ),
  )
  return { ...line, houses }
}

const CROSSROADS = 7
const ROADS_OUT = [0, 2, 5]

/**
 * A ring of streets round a square, and the roads out. Each place then joins the nearest crossroads or
 * earlier place, so the streets that are there stay as the town grows.
 */
export function streetsOf(seed: string, pins: Pin[]): Street[] {
  const roll = diceFor(seed)
  const turn = roll(360)
  const at = (nth: number, radius: number): Point => {
    const angle = ((turn + (360 * nth) / CROSSROADS) * Math.PI) / 180
    return { x: CENTRE.x + radius * Math.cos(angle), y: CENTRE.y + radius * Math.sin(angle) }
  }
  const ring = Array.from({ length: CROSSROADS }, (_, nth) => at(nth, 17 + roll(13)))
  const own = ring.flatMap((point, nth): [Point, Point][] => [
    ...(roll(6) > 1 ? [[point, ring[(nth + 1) % CROSSROADS]] as [Point, Point]] : []),
    ...(nth % 2 ? [] : [[CENTRE, point] as [Point, Point]]),
    ...(ROADS_OUT.includes(nth) ? [[point, at(nth + 0.2, 75)] as [Point, Point]] : []),
  ])
  const reached = [CENTRE, ...ring]
  return [
    ...own.map(([from, to], nth) => streetBetween(from, to, `${seed} ${nth}`)),
    ...pins.map((pin) => {
      const nearest = reached.reduce((best, each) =>
        distance(each, pin) < distance(best, pin) ? each : best,
      )
      reached.push(pin)
      return streetBetween(nearest, pin, pin.id)
    }),
  ]
}
