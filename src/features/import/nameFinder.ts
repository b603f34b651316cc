import { searchKey } from '#core/rules/input.ts'
import { mentionedIn } from '#features/story/notes/mentions.ts'
import { ABBREVIATIONS, ARTICLES, CONTRACTIONS, EPITHETS, JOINERS } from './keywords.ts'
import { asWord } from './list.ts'

interface Named {
  name: string
  kind: string
}

/** “Le lavoir” is also “au lavoir”, and “The pump house” any “pump house”. “The well” is not every “well”. */
function formsOf(name: string): string[] {
  const whole = searchKey(name)
  const [first = '', ...rest] = whole.split(' ')
  if (!ARTICLES.includes(first) || rest.length === 0) return [whole]
  const contracted = (CONTRACTIONS.get(first) ?? []).map((article) => [article, ...rest].join(' '))
  return [whole, ...contracted, ...(rest.length > 1 ? [rest.join(' ')] : [])]
}

const NOT_NAMES = new Set([...ABBREVIATIONS, ...JOINERS, ...EPITHETS])

/** “Edith” and “Marsh”. */
const callingNames = (name: string): string[] =>
  (name.match(/\p{Lu}[\p{L}-]{2,}/gu) ?? []).filter((word) => !NOT_NAMES.has(asWord(word)))

/**
 * Gives a function that finds those that a text names, in its order. A person is also found by one word of
 * their name, if it has its capital and is in no other name.
 */
export function nameFinder<T extends Named>(all: T[]): (text: string) => T[] {
  const times = new Map<string, number>()
  for (const word of all.flatMap(({ name }) => callingNames(name)))
    times.set(word, (times.get(word) ?? 0) + 1)
  const short = all.flatMap((of) =>
    (of.kind === 'person' ? callingNames(of.name) : [])
      .filter((word) => times.get(word) === 1)
      .map((word) => ({ name: searchKey(word), word, of })),
  )
  const whole = all.flatMap((of) => formsOf(of.name).map((name) => ({ name, of })))
  return (text) => {
    const searched = searchKey(text)
    const forms = [
      ...short.filter(({ word }) => text.includes(word)),
      ...whole.filter(({ name }) => searched.includes(name)),
    ]
    return [...new Set(mentionedIn(searched, forms).map(({ of }) => of))]
  }
}
