import type { Refusal } from '#core/journal/action.ts'
import { wordsOf } from '#core/rules/input.ts'

type Words<Meaning extends string> = Partial<Record<Meaning, string[]>>

/** The words by which a list says what its entries are, as `asWord` gives them. */
export interface Vocabulary<Kind extends string> {
  /** People, places and the like, whose names may go public. */
  kinds: Words<Kind>
  /** What only the GM sees: the kinds in `PREP`, and the game's own. */
  prep: Words<Kind>
  /** Words that imply a kind and say more, such as tavern. They stay in the note. */
  examples: Words<Kind>
  /** The kind that a note gives away, where nothing else says. */
  kindFrom?(note: string): Kind | undefined
  /** The columns of the app's own export that are not brought back in. */
  ignored: string[]
}

export interface Listed<Kind extends string> {
  /** Its line in notes, or its row in a spreadsheet, from 1. */
  row: number
  /** Empty where none was found. */
  name: string
  kind?: Kind
  note: string
  /** Of a scene. */
  session?: number
  /** The name that it was listed under. */
  under?: string
  /** The name of what holds it, if the GM has chosen that. */
  of?: string
  /** It seems to be a title or a remark. It is listed so that nothing is dropped unseen. */
  skipped?: boolean
}

/** Where a list has its names, when the GM says so. */
export type NamesIn = 'headings' | 'lines' | `column:${string}`

export interface List<Kind extends string> {
  entries: Listed<Kind>[]
  /** Where else its names might be. */
  choices: NamesIn[]
}

export type Flaw = 'tooLarge' | 'notText' | 'empty' | 'tooMany' | 'tooLong' | 'tooWide'

export type BadList = Refusal<Flaw> & { row?: number }

const LONGEST_WORD = 60

/** A heading or a cell as a vocabulary has it: without case, accents, or the marks around it. */
export const asWord = (text: string): string => (text.length > LONGEST_WORD ? '' : wordsOf(text).join(' '))

export function meaningOf<Meaning extends string>(text: string, words: Words<Meaning>): Meaning | undefined {
  if (!text) return undefined
  const word = asWord(text)
  return (Object.keys(words) as Meaning[]).find((meaning) => words[meaning]?.includes(word))
}

export const kindIn = <Kind extends string>(
  text: string,
  { kinds, prep }: Vocabulary<Kind>,
): Kind | undefined => meaningOf(text, kinds) ?? meaningOf(text, prep)

/** A clue or a premise is only its words. */
export const needsName = (kind: string | undefined): boolean => kind !== 'clue' && kind !== 'premise'

export const joined = (...notes: string[]): string => notes.filter(Boolean).join('\n')
