import type { Journal } from '../../journal/journal.ts'
import type { Line } from '../../journal/line.ts'
import type { Table } from '../../table/table.ts'
import type { Sitting } from '../game.ts'
import type { Rule } from '../play/hand.ts'

export interface Story {
  title?: string
  look?: 'obituary' | 'scene'
  prose: string[]
  quotes?: { said: string; by?: string }[]
}

/** A page. The stories of a part with no title run on from the headline. */
export interface Edition {
  headline: string
  parts: { title?: string; stories: Story[] }[]
}

/** A game's way of writing up play. It is given only open lines that count, at a table with no ledger. */
export interface Chronicler {
  words(): {
    masthead(table: string): string
    /** What to do about a session with nothing to tell. */
    empty: string
    finale: string
    unsealWhy: string
  }
  compose(sitting: Sitting, lines: Line[], session: number): Edition
  isUnsealed(journal: Journal): boolean
  finale(sitting: Sitting, lines: Line[]): Edition
  /** The parts of the ledger that the GM may leave sealed, with their labels. */
  choices(): Record<string, string>
  /** Takes the GM's table, with both journals read whole. */
  unseal(table: Table, chosen: string[]): ReturnType<Rule>[]
}
