import type { Refusal } from '../../journal/action.ts'

/** The words by which a list says what its columns and its entries are, as `asWord` gives them. */
export interface Vocabulary<Kind extends string> {
  kinds: Record<Kind, string[]>
  columns: Record<'name' | 'kind' | 'note' | 'ignored', string[]>
  /** Headings that mean a column of names only where no other heading does. */
  doubtful: string[]
}

export interface Listed<Kind extends string> {
  /** Its line in notes, or its row in a spreadsheet, from 1. */
  row: number
  name: string
  kind?: Kind
  note: string
}

export interface List<Kind extends string> {
  entries: Listed<Kind>[]
  /** What was taken for a title, so that nothing is dropped unseen. */
  titles: string[]
}

export type Flaw =
  | 'tooLarge'
  | 'notText'
  | 'empty'
  | 'tooMany'
  | 'tooWide'
  | 'openQuote'
  | 'extraCells'
  | 'noNameColumn'
  | 'twoNameColumns'
  | 'unknownKind'
  | 'nameless'
  | 'longName'
  | 'longNote'

export type BadList = Refusal<Flaw> & { row?: number; value?: string }

const LONGEST_WORD = 40

/** A heading or a cell as a vocabulary has it: without case, accents, or the marks around it. */
export const asWord = (text: string): string =>
  text.length > LONGEST_WORD
    ? ''
    : text
        .normalize('NFKD')
        .replace(/\p{M}/gu, '')
        .toLowerCase()
        .replace(/[^\p{L}\p{N}]+/gu, ' ')
        .trim()

export function meaningOf<Meaning extends string>(
  text: string,
  words: Record<Meaning, string[]>,
): Meaning | undefined {
  const word = asWord(text)
  return (Object.keys(words) as Meaning[]).find((meaning) => words[meaning].includes(word))
}

const LONGEST_QUOTED = 40
const MOST_QUOTED = 8

/** How a message quotes a list's own words, in one language. */
export function quoting(
  quote: (words: string) => string,
  more: (n: number) => string,
  join: (names: string[]) => string,
): { brief(value?: string): string; some(names: string[]): string } {
  const brief = (value = ''): string =>
    quote(value.length > LONGEST_QUOTED ? `${value.slice(0, LONGEST_QUOTED)}…` : value)
  const some = (names: string[]): string =>
    join([
      ...names.slice(0, MOST_QUOTED).map(brief),
      ...(names.length > MOST_QUOTED ? [more(names.length - MOST_QUOTED)] : []),
    ])
  return { brief, some }
}
