export { count, signed } from './grammar.en.ts'

/** The first letter may follow an opening ¿, ¡ or «. */
export const sentence = (words: string): string => words.replace(/\p{L}|\d/u, (first) => first.toUpperCase())
export const list = (names: string[]): string => new Intl.ListFormat('es').format(names)

/** A name inside a sentence: El viejo molino becomes el viejo molino, but El Paso stays. */
export const within = (name: string): string =>
  name.replace(/^(El|Las?|Los|Una?) (?=\p{Ll})|^Algo$/u, (article) => article.toLowerCase())

/** `de` before a name, which may bring its own article: del DJ, de Theo. */
export const de = (name: string): string => `de ${within(name)}`.replace(/^de el /, 'del ')

/** `a` before a name: al DJ, a Theo. */
export const a = (name: string): string => `a ${within(name)}`.replace(/^a el /, 'al ')
