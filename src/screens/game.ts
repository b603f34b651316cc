import type { LucideIcon } from 'lucide-preact'
import { type ComponentType, createContext } from 'preact'
import { useContext } from 'preact/hooks'
import type { Journal } from '../journal/journal.ts'
import type { Line } from '../journal/line.ts'
import type { Table } from '../table/table.ts'
import type { Message } from '../ui/Notice.tsx'
import type { Views } from './views.ts'

export interface Tab {
  path: string
  label: string
  icon: LucideIcon
}

/** A line of the history, in the game's words. */
export interface Telling {
  says: string
  quote?: string
  dice?: number[]
  /** Housekeeping that the history leaves out. */
  minor?: boolean
  /** Starts a chapter, such as a day. */
  heading?: boolean
  /** A turn of the story, which someone who was away should hear of. */
  notable?: boolean
  /** The characters that it was done to. */
  to?: string[]
  /** Set when it happened to someone whom this phone plays, to tell them at once. */
  news?: string
  offer?: Message['offer']
}

/** What a game says of its journal. A sheet can be shown without it, so it loads after. */
export interface Narrator {
  /** Why its rules say no, in words. */
  refusals: Record<string, string>
  /** What the nth die of a ruling is for. */
  purposeOfDie(ruling: object, nth: number): string | undefined
  /** Undefined for a deed that this release does not know. */
  tell(sitting: Sitting, line: Line): Telling | undefined
  /** What an account is called, as the title of its history. */
  accountName(table: Table, account: string): string
  /** Whether the ledger has a say in an account's number. */
  isSecretNumber(journal: Journal, account: string): boolean
  canUndo(table: Table, line: Line): boolean
  /** The ids of other lines that cannot stand without this one. */
  undoneWith?(table: Table, line: Line): string[]
  consequencesOfUndoing(table: Table, line: Line): string[]
}

export interface WrittenRule {
  title: string
  /** What the game says, in our words. */
  rule: string
  /** How Porchlight fills what the game leaves open. */
  ruling: string
}

/** All that the shared screens need from a game. */
export interface Game {
  Sheet: ComponentType<{ who: string }>
  NewCharacter: ComponentType
  GmHome: ComponentType
  /** Its tabs between home and the rule book: a player's, and the GM's with the ledger open. */
  tabs: Record<'open' | 'sealed', (Tab & { Screen: ComponentType })[]>
  /** The game's part of the Table tab. */
  Settings: ComponentType
  /** Does the ledger's share of what players roll. It is there whenever the ledger is open. */
  Bookkeeper: ComponentType
  /** Sits above every screen of a practice table. */
  Coach?: ComponentType
  isDue(journal: Journal, who: string): boolean
  subtitle(journal: Journal): string
  rules(): Promise<Record<string, WrittenRule>>
  views?(): Promise<Views>
  /** Loads the narrator. */
  ready(): Promise<unknown>
  narrator(): Narrator | undefined
  /** Opens play at a table that has just been founded. */
  begin(table: Table): Promise<unknown>
  /** Fills a new table with the game's ready-made one. */
  stage(table: Table): Promise<void>
}

/** What the first screen knows of a game before it loads it. */
export interface GameListing {
  id: string
  name: string
  about: string
  /** A table that starts with one tap: a game in mid-play to practise on, or an adventure to run. */
  readyMade: { label: string; name: string; practice: boolean }
}

export type LoadGame = (id: string | undefined) => Promise<Game | undefined>

export interface Sitting {
  table: Table
  game: Game
}

export const SittingContext = createContext<Sitting | undefined>(undefined)

export const useSitting = (): Sitting => useContext(SittingContext) as Sitting
