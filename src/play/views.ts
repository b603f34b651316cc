import type { LucideIcon } from 'lucide-preact'
import type { ComponentType } from 'preact'
import type { Journal } from '#core/journal/journal.ts'
import type { LogEntry } from '#core/journal/logEntry.ts'

// What a game gives to each view other than the recap, whose type is in game.ts.

/** Someone or something in the scene. */
export interface Prop {
  id: string
  icon: LucideIcon
  name: string
  note?: string
  foe?: boolean
}

export interface Countdown {
  figure?: number
  title: string
  note: string
}

export interface Stage {
  /** Fills whatever room is left. */
  Backdrop: ComponentType
  /** What follows the day and the session. */
  standing?: string
  /** The characters whom the table is waiting for. */
  waitingFor: string[]
  scene: string
  /** The most pressing first, in both lists. */
  props: Prop[]
  countdowns: Countdown[]
}

/** A game's share of the table screen. It is given the open journal alone. */
export type DisplayView = (journal: Journal, nameOf: (who: string) => string) => Stage

export interface Story {
  title?: string
  look?: 'obituary' | 'scene'
  prose: string[]
  /** A note with light formatting, after the prose. */
  formatted?: string
  quotes?: { said: string; by?: string }[]
}

/** A page. The stories of a part with no title run on from the headline. */
export interface Edition {
  headline: string
  parts: { title?: string; stories: Story[] }[]
}

export type Shape = 'character' | 'person' | 'place' | 'item' | 'creature' | 'scene'

/** How an edge is drawn. Each style has its own colour and dashes. */
export type EdgeStyle = 'uncanny' | 'care' | 'blows' | 'paths' | 'secret'

export interface GraphNode {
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

/** Points that passed one way. One from a node to itself is told but not drawn. */
export interface GraphEdge<Kind extends string = string> {
  from: string
  kind: Kind
  to: string
  points: number
}

/** Every node but the characters, and an edge for each time that something passed. */
export interface Graph<Kind extends string = string> {
  nodes: GraphNode[]
  edges: GraphEdge<Kind>[]
}

/** A number to chart. */
export interface Measure {
  /** As in `data-kind`, which gives it the sheet's colour. */
  kind: string
  name: string
  /** A character's account, or the one that the group shares. */
  account: string | ((who: string) => string)
}

/**
 * A game's share of the web and the chart. Its messages are `graph-title`, `graph-empty`, `graph-style-<style>`,
 * and `graph-edge-<kind>`, which is given `from`, `to` and `points`.
 */
export interface GraphView {
  /** Without the ledger, nothing in the answer can depend on a secret. */
  graphOf(journal: Journal, ledger?: Journal): Graph
  styles: Record<string, EdgeStyle>
  /** The first is one that a character has from the start. */
  measures(): Measure[]
}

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
  /** Its notes have headings, lists and emphasis. */
  formatted?: boolean
}

/** A game's share of what is printed. Only `registers` is given the ledger. */
export interface PrintView {
  name(): string
  Ornament: ComponentType
  /** All that is under the name. With nobody, a blank sheet. */
  Sheet: ComponentType<{ who?: string }>
  reference(journal: Journal): Reference
  registers(journal: Journal, ledger: Journal, nameOf: (who: string) => string): Register[]
}

/** Figures by id. One that nothing added to is 0. */
export type Tally = Record<string, number | undefined>

export interface Counter {
  add(id: string, points?: number): void
  /** One roll: whether it came out this way, and the chance that it would. */
  roll(id: string, happened: boolean, chance: number): void
  /** A change of house rule, which is listed in the history's words. */
  houseRule(entry: LogEntry): void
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
export interface StatsView {
  /** Goes through a journal's lines that count, session by session. */
  count(sessions: LogEntry[][], counterFor: (session: number) => Counter): void
  layout(total: Tally, sessions: number): Layout
}
