import type { ComponentType } from 'preact'
import type { Journal } from '../../journal/journal.ts'

/** What a game's page of rules adds to its rule book. */
export interface Reference {
  /** The numbers that are looked up most, each with what it is for. */
  figures: [figure: string, label: string][]
  /** The book's keys whose rulings speak of no phone and no house rule, and so are printed whole. */
  whole: string[]
  /** For the rest, as much of each ruling as play on paper needs. */
  rulings: Record<string, string | undefined>
  /** By house rule: the rule that it bears on, what it says, and what holds without it. */
  bearsOn: Record<string, string>
  says: Record<string, string>
  otherwise: Record<string, string | undefined>
}

/** One table of the ledger. A row's note is the last column, and takes the width that is left. */
export interface Register {
  title: string
  columns: string[]
  rows: { name: string; about: (string | false | undefined)[]; cells: (string | number)[]; note: string }[]
}

/** A game's share of what is printed. Only `registers` is given the ledger. */
export interface Printer {
  name(): string
  Ornament: ComponentType
  /** All that is under the name. With nobody, a blank sheet. */
  Sheet: ComponentType<{ who?: string }>
  reference(journal: Journal): Reference
  registers(journal: Journal, ledger: Journal): Register[]
}
