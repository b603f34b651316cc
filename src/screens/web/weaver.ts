import type { Journal } from '../../journal/journal.ts'

export type Shape = 'character' | 'person' | 'place' | 'item' | 'creature' | 'scene'

/** A kind of thread, which has its own colour and its own stitch. */
export type Strand = 'uncanny' | 'care' | 'blows' | 'paths' | 'secret'

export interface Knot {
  id: string
  name: string
  shape: Shape
  /** The players have not met it. */
  hidden?: boolean
  /** What the ledger says that it holds, drawn on it. */
  figure?: number
  /** The few words of a secret that are drawn under its name. */
  tag?: string
  /** What else is told when it is picked. */
  notes?: string[]
}

/** Points that passed one way. One from a knot to itself is told but not drawn. */
export interface Thread<Kind extends string = string> {
  from: string
  kind: Kind
  to: string
  points: number
}

/** Every knot but the characters, and a thread for each time that something passed. */
export interface Yarn<Kind extends string = string> {
  knots: Knot[]
  threads: Thread<Kind>[]
}

/** A number to chart. */
export interface Measure {
  /** As in `data-kind`, which gives it the sheet's colour. */
  kind: string
  name: string
  /** A character's account, or the one that the group shares. */
  account: string | ((who: string) => string)
}

/** Puts a thread into words, given the names at its ends. */
export type Saying = (from: string, to: string, points: number) => string

export interface WebWords {
  title: string
  empty: string
  strands: Partial<Record<Strand, string>>
  threads: Record<string, Saying>
}

/** A game's share of the web and the chart. */
export interface Weaver {
  /** Without the ledger, nothing in the answer can depend on a secret. */
  spin(journal: Journal, ledger?: Journal): Yarn
  strands: Record<string, Strand>
  /** The first is one that a character has from the start. */
  measures(): Measure[]
  words: WebWords
}
