import type { LucideIcon } from 'lucide-preact'
import { type ComponentType, createContext } from 'preact'
import { useContext } from 'preact/hooks'
import type { Line } from '../journal/line.ts'
import type { Table } from '../table/table.ts'
import type { Message } from '../ui/Notice.tsx'

export interface Tab {
  path: string
  label: string
  icon: LucideIcon
  /** Something waits there. */
  due?: boolean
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
  /** Set when it happened to someone whom this phone plays, to tell them at once. */
  news?: string
  offer?: Message['offer']
}

/** All that the shared screens need from a game. */
export interface Game {
  /** The game's own tabs. The first is home. */
  tabs(table: Table): Tab[]
  Screen: ComponentType<{ path: string[] }>
  /** The game's part of the Table tab. */
  Settings: ComponentType
  /** Sits above every screen of a practice table. */
  Coach: ComponentType
  /** Sits above the history of one account. */
  AccountTools: ComponentType<{ account: string }>
  /** Loads the words for deeds, which a sheet can be shown without. Until then `tell` has none. */
  ready(): Promise<unknown>
  /** Why its rules say no, in words, once it is ready. */
  refusals(): Record<string, string>
  /** What the nth die of a ruling is for, once it is ready. */
  purposeOfDie(ruling: object, nth: number): string | undefined
  subtitle(table: Table): string
  /** Who a member plays, if anyone. */
  nameOf(table: Table, member: string): string | undefined
  /** Undefined for a deed that this release does not know. */
  tell(sitting: Sitting, line: Line): Telling | undefined
  /** What an account is called, as the title of its history. */
  accountName(table: Table, account: string): string
  canUndo(table: Table, line: Line): boolean
  consequencesOfUndoing(table: Table, line: Line): string[]
  /** Opens play at a table that has just been founded. */
  begin(table: Table): Promise<unknown>
  /** Fills a new table with a game in mid-play. */
  stagePractice(table: Table): Promise<void>
}

/** What the first screen knows of a game before it loads it. */
export interface GameListing {
  id: string
  name: string
  practiceName: string
  load(): Promise<Game>
}

export interface Sitting {
  table: Table
  game: Game
}

export const SittingContext = createContext<Sitting | undefined>(undefined)

export const useSitting = (): Sitting => useContext(SittingContext) as Sitting
