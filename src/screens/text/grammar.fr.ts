export { sentence, signed } from './grammar.en.ts'

/** French keeps the singular below two. */
export const count = (n: number, one: string, many: string): string => `${n} ${Math.abs(n) < 2 ? one : many}`
export const list = (names: string[]): string => new Intl.ListFormat('fr').format(names)

/** A name inside a sentence: Le vieux moulin becomes le vieux moulin, but Le Goff stays. */
export const within = (name: string): string =>
  name.replace(/^(Les? |La |L[’']|Une? |Quelque )(?=\p{Ll})/u, (article) => article.toLowerCase())

/** `de` before a name, which may bring its own article: du MJ, des bois, d’Alice, de Théo. */
export const de = (name: string): string =>
  `de ${within(name)}`
    .replace(/^de le /, 'du ')
    .replace(/^de les /, 'des ')
    .replace(/^de (?=[aeiouàâéèêëîïôûœ])/i, 'd’')

/** `à` before a name: au MJ, aux bois, à Théo. */
export const à = (name: string): string =>
  `à ${within(name)}`.replace(/^à le /, 'au ').replace(/^à les /, 'aux ')
