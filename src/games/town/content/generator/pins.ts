import type { Dice } from '#sdk/rules.ts'
import { nth, shuffled } from './deal.ts'
import { PLACES, type Place } from './parts.ts'

const LINES = [16, 50, 84]
/** Two pins that stray toward each other are still 22 apart. */
const STRAY = 6

/** Cells of a three by three grid. The hall is in the middle, and the way out faces the lair across town. */
export function pinsFor(roll: Dice): { place: Place; x: number; y: number }[] {
  const lair = nth([0, 2, 6, 8], roll(4))
  const fixed: Partial<Record<Place, number>> = { hall: 4, lair, edge: 8 - lair }
  const free = shuffled(
    [0, 1, 2, 3, 5, 6, 7, 8].filter((cell) => cell !== lair && cell !== 8 - lair),
    roll,
  )
  const near = (line: number): number => nth(LINES, line) + roll(2 * STRAY + 1) - STRAY - 1
  return PLACES.map((place, index) => {
    const cell = fixed[place] ?? nth(free, index)
    return { place, x: near(cell), y: near(Math.floor(cell / 3)) }
  })
}
