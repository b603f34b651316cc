import { type FluentFunction, FluentNumber, FluentType, type FluentValue } from '@fluent/bundle'
import { numeral, signed } from './numeral.ts'

// The functions that `.ftl` files can call, besides Fluent's own NUMBER and DATETIME.

/** A list argument. It reads `a, b, c` by itself, and `a, b, and c` through LIST. */
export class FluentList extends FluentType<readonly string[]> {
  toString(): string {
    return this.value.join(', ')
  }
}

export const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1)

type TextFunctions = Record<string, (text: string) => string>

/** Le vieux moulin becomes le vieux moulin, but Le Goff stays. */
const withinFrench = (name: string): string =>
  name.replace(/^(Les? |La |L[’']|Une? |Quelque )(?=\p{Ll})/u, (article) => article.toLowerCase())

/** El viejo molino becomes el viejo molino, but El Paso stays. */
const withinSpanish = (name: string): string =>
  name.replace(/^(El|Las?|Los|Una?) (?=\p{Ll})|^Algo$/u, (article) => article.toLowerCase())

/** A typed name may bring its own article, which these join to the sentence around it. */
const GRAMMAR: Record<string, TextFunctions> = {
  fr: {
    WITHIN: withinFrench,
    // du MJ, des bois, d’Alice, de Théo
    DE: (name) =>
      `de ${withinFrench(name)}`
        .replace(/^de le /, 'du ')
        .replace(/^de les /, 'des ')
        .replace(/^de (?=[aeiouàâéèêëîïôûœ])/i, 'd’'),
    // au MJ, aux bois, à Théo
    A: (name) => `à ${withinFrench(name)}`.replace(/^à le /, 'au ').replace(/^à les /, 'aux '),
  },
  es: {
    WITHIN: withinSpanish,
    // del DJ, de Theo
    DE: (name) => `de ${withinSpanish(name)}`.replace(/^de el /, 'del '),
    // al DJ, a Theo
    A: (name) => `a ${withinSpanish(name)}`.replace(/^a el /, 'al '),
    // The first letter may follow an opening ¿, ¡ or «.
    CAP: (text) => text.replace(/\p{L}|\d/u, (first) => first.toUpperCase()),
  },
}

export function functionsFor(language: string): Record<string, FluentFunction> {
  const onText: TextFunctions = {
    CAP: capitalized,
    LOWER: (text) => text.toLowerCase(),
    UNCAP: (text) => text.charAt(0).toLowerCase() + text.slice(1),
    NUMERAL: (text) => numeral(Number(text)),
    SIGNED: (text) => signed(Number(text)),
    ...GRAMMAR[language],
  }
  const itemsOf = (value?: FluentValue): readonly string[] =>
    value instanceof FluentList ? value.value : [String(value)]
  const functions: Record<string, FluentFunction> = {
    LIST: (values) => new Intl.ListFormat(language).format(values.flatMap(itemsOf)),
    COUNT: ([items]) => new FluentNumber(itemsOf(items).length),
  }
  for (const [name, change] of Object.entries(onText)) functions[name] = ([value]) => change(String(value))
  return functions
}
