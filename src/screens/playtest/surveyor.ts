import type { Line } from '../../journal/line.ts'

/** Figures by id. One that nothing added to is 0. */
export type Tally = Record<string, number | undefined>

export interface Counter {
  add(id: string, points?: number): void
  /** One roll: whether it came out this way, and the chance that it would. */
  roll(id: string, happened: boolean, chance: number): void
  /** A change of house rule, for the narrator to tell. */
  houseRule(line: Line): void
}

/** The ids of figures, each with its label. No label is anything that a player typed. */
export type Labels = Record<string, string>

export interface Layout {
  game: string
  /** Each of these ids counts rolls. */
  odds: Labels
  /** The rule book's titles, under the ids that count each rule's uses. */
  rules: Labels
  amounts: [title: string, labels: Labels][]
  bySession: Labels
  /** Counted from the ledger's lines. */
  sealed: Labels
  remarks: string[]
}

/** A game's way of putting play into numbers. */
export interface Surveyor {
  /** Goes through a journal's lines that count, session by session. */
  count(sessions: Line[][], counterFor: (session: number) => Counter): void
  layout(total: Tally, sessions: number): Layout
}
