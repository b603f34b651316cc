import { create, int32 } from 'lib0/prng'

/** Rolls one die. Rules take their dice as an argument, so they stay pure. */
export type Dice = (sides: number) => number

export const fairDice: Dice = (sides) => 1 + Math.floor(Math.random() * sides)

export const rollMany = (roll: Dice, count: number, sides: number): number[] =>
  Array.from({ length: count }, () => roll(sides))

export const sum = (numbers: number[]): number => numbers.reduce((total, each) => total + each, 0)

/** Dice that have already been rolled. */
export const showing =
  (...faces: number[]): Dice =>
  (sides) =>
    faces.shift() ?? fairDice(sides)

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
