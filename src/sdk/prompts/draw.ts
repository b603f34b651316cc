import { sum } from '#core/rules/dice.ts'
import { nameKey } from '#core/rules/input.ts'

/** Each way to read a pattern such as `The [old|dry] [mill|well]`, as its parts. */
export const readings = (pattern: string): string[][] =>
  pattern
    .split(/[[\]]/)
    .reduce<string[][]>(
      (starts, list) => starts.flatMap((start) => list.split('|').map((part) => [...start, part])),
      [[]],
    )

// More than the parts of a phrase can add up to, so that no phrase comes twice before all came once.
const REPEAT = 1e6

/**
 * The freshest reading that is not in use, or undefined if all are. `heard` counts the phrases and
 * parts drawn so far, so that one offer does not sound like the last.
 */
export function draw(
  patterns: string | string[],
  heard: Map<string, number>,
  inUse: string[],
  random: () => number,
): string | undefined {
  const taken = new Set(inUse.map(nameKey))
  const times = (words: string): number => heard.get(words) ?? 0
  const [freshest] = [patterns]
    .flat()
    .flatMap(readings)
    .filter((parts) => !taken.has(nameKey(parts.join(''))))
    .map((parts) => ({ parts, stale: REPEAT * times(parts.join('')) + sum(parts.map(times)) + random() }))
    .sort((a, b) => a.stale - b.stale)
  if (!freshest) return undefined
  const phrase = freshest.parts.join('')
  for (const words of [phrase, ...freshest.parts]) heard.set(words, times(words) + 1)
  return phrase
}
