import { type Entry, inOrder } from './entry.ts'

export type Standing = 'counted' | 'duplicate' | 'undone'

/** An entry as one journal holds it. The entry never changes; its standing can. */
export interface Line {
  readonly entry: Entry
  readonly text: string
  standing: Standing
}

/** How many of these ordered lines come before the given one. Nearly always all of them. */
export function placeOf(lines: readonly Line[], { entry }: Line): number {
  const comesBefore = (index: number): boolean => inOrder((lines[index] as Line).entry, entry) < 0
  let low = 0
  let high = lines.length
  if (high === 0 || comesBefore(high - 1)) return high
  while (low < high) {
    const middle = (low + high) >>> 1
    if (comesBefore(middle)) low = middle + 1
    else high = middle
  }
  return low
}

/** Puts a line in its place, once, and returns that place. */
export function file(lines: Line[], line: Line): number {
  const place = placeOf(lines, line)
  if (place === lines.length) lines.push(line)
  else lines.splice(place, inOrder((lines[place] as Line).entry, line.entry) === 0 ? 1 : 0, line)
  return place
}

export const counts = (line: Line): boolean => line.standing === 'counted'
