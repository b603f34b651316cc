/**
 * How a roll came out: 0 is a partial success or a tie, 1 a success, and 2, 3 and 4 an overwhelming,
 * a double and a triple. Below 0 is a failure, or in an opposed roll the other side's level.
 */
export type Level = number

export const RESULTS = ['failure', 'partial', 'success', 'overwhelming', 'double', 'triple'] as const
export type Result = (typeof RESULTS)[number]

export const USUAL_DIFFICULTY = 9
export const OVERWHELMING = 2
export const BEST = 4

/** A margin of 1 to 4 succeeds, and each 5 is a step more. */
export const levelOf = (margin: number): Level =>
  margin && Math.sign(margin) * Math.min(BEST, 1 + Math.floor(Math.abs(margin) / 5))

export const resultOf = (level: Level): Result => RESULTS[Math.max(-1, level) + 1] as Result

/** One step up, from any failure to a tie. */
export const raised = (level: Level): Level => Math.min(BEST, Math.max(0, level + 1))

export const WAYS = 36

/** In how many of the ways that two dice fall each result comes up. */
export function oddsOf(bonus: number, against: number): Record<Result, number> {
  const odds = { failure: 0, partial: 0, success: 0, overwhelming: 0, double: 0, triple: 0 }
  for (let shown = 2; shown <= 12; shown++)
    odds[resultOf(levelOf(shown + bonus - against))] += 6 - Math.abs(shown - 7)
  return odds
}

/** The chance of a partial success or better. */
export const chanceOf = (bonus: number, against: number): number => 1 - oddsOf(bonus, against).failure / WAYS
