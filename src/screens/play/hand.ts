import type { Action, Refusal } from '../../journal/action.ts'
import type { Dice } from '../../journal/dice.ts'
import { Journal } from '../../journal/journal.ts'
import type { Table } from '../../table/table.ts'
import { closeDialog } from '../../ui/openDialog.ts'
import { useStable } from '../../ui/useStable.ts'
import { useSitting } from '../game.ts'
import { mineAt } from '../names.ts'
import { tableHref } from '../paths.ts'
import { perform } from './perform.ts'
import { diceToRoll } from './realDice.ts'

export type Rule = (roll: Dice) => Action | Refusal

/** What a screen acts with. */
export interface Hand<RuleName extends string = string> {
  table: Table
  to(...path: string[]): string
  /** Where a rule is written. */
  rule(name: RuleName): string
  play(rule: Rule, alongside?: () => void): Promise<boolean>
  /** Plays, and closes the dialog unless the rule refused. */
  finish(rule: Rule): Promise<void>
}

export function usePlay(): Hand {
  const sitting = useSitting()
  const { table, game } = sitting
  const to: Hand['to'] = (...path) => tableHref(table.id, ...path)
  async function play(rule: Rule, alongside?: () => void): Promise<boolean> {
    const roll = await diceToRoll(game, rule)
    return roll !== undefined && perform(sitting, () => rule(roll), alongside)
  }
  return {
    table,
    to,
    rule: (name) => to('rules', name),
    play,
    async finish(rule) {
      if (await play(rule)) closeDialog()
    },
  }
}

/** A sheet reads this way, so that a point that lands redraws only what it changed. */
export function useRead<T>(read: (journal: Journal, table: Table) => T): T {
  const { table } = useSitting()
  return useStable(() => read(table.journal, table))
}

/** The GM can act for anyone, so nothing waits on a phone that is asleep. */
export const usePlayable = (who: string): boolean =>
  useRead((_, table) => table.ledger !== undefined || mineAt(table).includes(who))

/** A component that calls this is redrawn whenever the open journal changes. */
export function useFollowing(): Table {
  const { table } = useSitting()
  table.books.revision.value
  return table
}

const SHUT = new Journal()

/** An empty one on a player's phone, and on the GM's in the instant between the lock and a screen's removal. */
export const useLedger = (): Journal => useFollowing().ledger ?? SHUT
