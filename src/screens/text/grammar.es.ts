export { count, signed } from './grammar.en.ts'

/** The first letter may follow an opening ¿, ¡ or «. */
export const sentence = (words: string): string => words.replace(/\p{L}|\d/u, (first) => first.toUpperCase())
export const list = (names: string[]): string => new Intl.ListFormat('es').format(names)

/** `de` before a name, which may bring its own article: del DJ, de Theo. */
export const de = (name: string): string => `de ${name}`.replace(/^de el /, 'del ')

/** `a` before a name: al DJ, a Theo. */
export const a = (name: string): string => `a ${name}`.replace(/^a el /, 'al ')
