import type { Tied } from './weave.ts'

/** A place on a lattice laid like bricks, in rows of three and four. `x` counts half bricks, from 1 to 7. */
export type Spot = [x: number, y: number]

/** A row is about this many half bricks high. */
const ROW = 1.25
const LEAST_ROWS = 6
/** A few names stand in a ring, where no thread has a third name in its way. */
const RING: Spot[] = [
  [2, 0],
  [6, 6],
  [6, 0],
  [2, 6],
  [1, 3],
  [7, 3],
]

/**
 * Spreads the party down the lattice, and hangs each thing as near as it can to whatever it is tied
 * to. No two share a spot, so no names overlap. It uses only arithmetic that every engine does alike.
 */
export function layOut(party: Tied[], things: Tied[]): Map<string, Spot> {
  const names = party.length + things.length
  const rows = Math.max(LEAST_ROWS, Math.ceil(names / 3.5) + 1)
  const free: Spot[] = []
  if (names > 2 && names <= RING.length) free.push(...RING.slice(0, names))
  else for (let y = 0; y < rows; y++) for (let x = 2 - (y % 2); x < 8; x += 2) free.push([x, y])

  const spots = new Map<string, Spot>()
  function hang(id: string, [x, y]: Spot): void {
    const far = (spot: Spot): number => square(spot[0] - x) + square(ROW * (spot[1] - y))
    const nearest = free.reduce((best, spot) => (far(spot) < far(best) ? spot : best))
    spots.set(id, nearest)
    free.splice(free.indexOf(nearest), 1)
  }

  for (const [nth, { id }] of party.entries())
    hang(id, [nth % 2 ? 6 : 2, ((nth + 0.5) * (rows - 1)) / party.length])
  for (const { id, threads } of things) {
    // The middle has a slight pull, which is all that a loose thing feels.
    let pull = 0.01
    let [x, y] = [4 * pull, ((rows - 1) / 2) * pull]
    for (const { from, to, points } of threads) {
      const spot = spots.get(from === id ? to : from)
      if (!spot) continue
      x += spot[0] * square(points)
      y += spot[1] * square(points)
      pull += square(points)
    }
    hang(id, [x / pull, y / pull])
  }
  return spots
}

const square = (n: number): number => n * n
