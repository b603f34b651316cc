import type { WeightedNode } from './weightedGraph.ts'

/** A place on a staggered grid, in rows of three and four. `x` counts half cells, from 1 to 7. */
export type Cell = [x: number, y: number]

/** A row is about this many half cells high. */
const ROW = 1.25
const LEAST_ROWS = 6
/** A few names stand in a ring, where no edge crosses a third name. */
const RING: Cell[] = [
  [2, 0],
  [6, 6],
  [6, 0],
  [2, 6],
  [1, 3],
  [7, 3],
]

/**
 * Spreads the party down the grid, and puts each thing in the free cell nearest to its neighbours.
 * It uses only arithmetic that all engines round alike, so every phone draws the same graph.
 */
export function layOut(party: WeightedNode[], things: WeightedNode[]): Map<string, Cell> {
  const names = party.length + things.length
  const rows = Math.max(LEAST_ROWS, Math.ceil(names / 3.5) + 1)
  const free: Cell[] = []
  if (names > 2 && names <= RING.length) free.push(...RING.slice(0, names))
  else for (let y = 0; y < rows; y++) for (let x = 2 - (y % 2); x < 8; x += 2) free.push([x, y])

  const cells = new Map<string, Cell>()
  function place(id: string, [x, y]: Cell): void {
    const far = (cell: Cell): number => square(cell[0] - x) + square(ROW * (cell[1] - y))
    const nearest = free.reduce((best, cell) => (far(cell) < far(best) ? cell : best))
    cells.set(id, nearest)
    free.splice(free.indexOf(nearest), 1)
  }

  for (const [nth, { id }] of party.entries())
    place(id, [nth % 2 ? 6 : 2, ((nth + 0.5) * (rows - 1)) / party.length])
  for (const { id, edges } of things) {
    // A slight pull to the middle places a node that has no edges.
    let pull = 0.01
    let [x, y] = [4 * pull, ((rows - 1) / 2) * pull]
    for (const { from, to, points } of edges) {
      const cell = cells.get(from === id ? to : from)
      if (!cell) continue
      x += cell[0] * square(points)
      y += cell[1] * square(points)
      pull += square(points)
    }
    place(id, [x / pull, y / pull])
  }
  return cells
}

const square = (n: number): number => n * n
