const SHORTEST = 3
const APOSTROPHES = /['’]/g

const plain = (text: string): string => text.toLowerCase().replace(APOSTROPHES, "'")

/** Gives a function that splits part of `whole` into plain runs and the things that it names, as whole words. */
export function mentionFinder<T extends { name: string }>(
  whole: string,
  things: T[],
): (text: string) => [words: string, thing?: T][] {
  const searched = plain(whole)
  const named = new Map(
    things
      .map((thing): [string, T] => [plain(thing.name.trim()), thing])
      .filter(([name]) => name.length >= SHORTEST && searched.includes(name)),
  )
  if (named.size === 0) return (text) => [[text]]
  const names = [...named.keys()]
    .sort((a, b) => b.length - a.length)
    .map((name) => name.replace(/[$()*+./?[\\\]^{|}]/g, '\\$&').replaceAll("'", "['’]"))
  const pattern = new RegExp(`(?<![\\p{L}\\p{N}])(${names.join('|')})(?![\\p{L}\\p{N}])`, 'iu')
  return (text) =>
    text.split(pattern).map((words, nth) => (nth % 2 ? [words, named.get(plain(words))] : [words]))
}

/** Those of these things that a text names, in its order. */
export const mentionedIn = <T extends { name: string }>(text: string, things: T[]): T[] => [
  ...new Set(mentionFinder(text, things)(text).flatMap(([, thing]) => thing ?? [])),
]
