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
