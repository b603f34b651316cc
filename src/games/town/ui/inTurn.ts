/** How many suggestions are offered at once. */
export const SUGGESTED = 3

/** The suggestions from one place in a list on, going round at its end. */
export function inTurn(all: string[], first: number): string[] {
  const at = first % all.length
  return [...all.slice(at), ...all.slice(0, at)].slice(0, SUGGESTED)
}
