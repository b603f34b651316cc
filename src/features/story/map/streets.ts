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
const KERB = 3.4

const along = ({ from, bend, to }: Omit<Street, 'houses'>, share: number): Point => {
  const mix = (axis: keyof Point): number =>
    (1 - share) ** 2 * from[axis] + 2 * share * (1 - share) * bend[axis] + share ** 2 * to[axis]
  return { x: mix('x'), y: mix('y') }
}

/** The same seed gives the same street on every phone. */
export function streetBetween(from: Point, to: Point, seed: string): Street {
  const roll = diceFor(seed)
  const length = distance(from, to) || 1
  const across = { x: (from.y - to.y) / length, y: (to.x - from.x) / length }
  const shifted = ({ x, y }: Point, by: number): Point => ({ x: x + across.x * by, y: y + across.y * by })
  const line = { from, to, bend: shifted({ x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 }, roll(13) - 7) }
  const plots = Math.floor(length / HOUSE_EVERY)
  const angle = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI
  const houses = Array.from({ length: plots }, (_, nth) => along(line, (nth + 0.5) / plots)).flatMap(
    (point) =>
      [KERB, -KERB].flatMap((side) =>
        roll(3) > 1 ? { ...shifted(point, side), angle, lit: roll(4) === 1 } : [],
      ),
  )
  return { ...line, houses }
}

/** Each place joins the nearest one before it, so the streets that are there stay as the town grows. */
export function streetsTo(pins: Pin[]): Street[] {
  const reached: Point[] = [CENTRE]
  return pins.map((pin) => {
    const nearest = reached.reduce((best, each) => (distance(each, pin) < distance(best, pin) ? each : best))
    reached.push(pin)
    return streetBetween(nearest, pin, pin.id)
  })
}
