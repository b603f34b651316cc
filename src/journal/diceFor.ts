import { create, int32 } from 'lib0/prng'
import type { Dice } from './dice.ts'

/**
 * Dice that fall the same way for the same occasion, on any phone and after any reload. A player
 * can then see a roll before choosing what to do with it, and cannot roll it again.
 */
export function diceFor(occasion: string): Dice {
  let seed = 0x811c9dc5
  for (let i = 0; i < occasion.length; i++) seed = Math.imul(seed ^ occasion.charCodeAt(i), 0x01000193)
  const generator = create(seed)
  return (sides) => int32(generator, 1, sides)
}
