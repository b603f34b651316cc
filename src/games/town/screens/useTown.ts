import type { Dice } from '../../../journal/dice.ts'
import { useSitting } from '../../../screens/game.ts'
import { tableHref } from '../../../screens/paths.ts'
import { perform } from '../../../screens/perform.ts'
import { diceToRoll } from '../../../screens/realDice.ts'
import type { Table } from '../../../table/table.ts'
import { closeDialog } from '../../../ui/Dialog.tsx'
import { useStable } from '../../../ui/useStable.ts'
import type { Ruling } from '../rules/ruling.ts'
import type { Town } from '../rules/town.ts'
import type { Catalogue as RuleBook } from '../text/rulebook.ts'
import { namesAt } from './names.ts'

export type Rule = (roll: Dice) => Ruling

export interface TownAtHand {
  table: Table
  town: Town
  names: ReturnType<typeof namesAt>
  to(...path: string[]): string
  /** Where a rule is written. */
  rule(name: keyof RuleBook['rules']): string
  play(rule: Rule, alongside?: () => void): Promise<boolean>
  /** Plays, and closes the dialog unless the rule refused. */
  finish(rule: Rule): Promise<void>
}

/** For a component that only acts, or that reads through `useRead`. */
export function useHand(): TownAtHand {
  const sitting = useSitting()
  const { table } = sitting
  const to: TownAtHand['to'] = (...path) => tableHref(table.id, ...path)
  async function play(rule: Rule, alongside?: () => void): Promise<boolean> {
    const roll = await diceToRoll(sitting.game, rule)
    return roll !== undefined && perform(sitting, () => rule(roll), sitting.game.refusals, alongside)
  }
  return {
    table,
    town: table.books.journal,
    names: namesAt(table),
    to,
    rule: (name) => to('rules', name),
    play,
    async finish(rule) {
      if (await play(rule)) closeDialog()
    },
  }
}

/** A component that calls this is redrawn whenever the open journal changes. */
export function useTown(): TownAtHand {
  const hand = useHand()
  return { ...hand, town: hand.table.journal }
}

/** The sheet reads this way, so that a point that lands redraws only what it changed. */
export function useRead<T>(read: (town: Town, table: Table) => T): T {
  const { table } = useSitting()
  return useStable(() => read(table.journal, table))
}
