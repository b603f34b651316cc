import { useMemo } from 'preact/hooks'
import type { Action, Refusal } from '#core/journal/action.ts'
import { Journal } from '#core/journal/journal.ts'
import { counts, type LogEntry } from '#core/journal/logEntry.ts'
import type { GmView } from '#core/rules/amounts.ts'
import type { Dice } from '#core/rules/dice.ts'
import type { Table } from '#core/table/table.ts'
import { closeDialog } from '#ui/openDialog.ts'
import { useStable } from '#ui/useStable.ts'
import { diceToRoll } from './dice.tsx'
import { useTableContext } from './game.ts'
import { mineAt } from './names.ts'
import { tableHref } from './paths.ts'
import { perform } from './perform.ts'

/** A game's rule, with everything but the dice filled in. */
export type Rule = (roll: Dice) => Action | Refusal

export interface Actions {
  table: Table
  /** The open journal, which every phone has. */
  journal: Journal
  /** The link to a screen of this table. */
  to(...path: string[]): string
  /** The link to a rule in the rule book. */
  rule(name: string): string
  /**
   * Rolls the dice, runs the rule and reports the result. Resolves to false if the rule refused.
   * `alongside` runs in the same Yjs transaction as the new entry.
   */
  play(rule: Rule, alongside?: () => void): Promise<boolean>
  /** Like `play`, and then closes the dialog unless the rule refused. */
  finish(rule: Rule, alongside?: () => void): Promise<boolean>
}

/** For a component that only acts, or that reads through `useRead`. */
export function useActions(): Actions {
  const context = useTableContext()
  const { table } = context
  const to: Actions['to'] = (...path) => tableHref(table.id, ...path)
  async function play(rule: Rule, alongside?: () => void): Promise<boolean> {
    const roll = await diceToRoll(context, rule)
    return roll !== undefined && perform(context, () => rule(roll), alongside)
  }
  return {
    table,
    journal: table.journal,
    to,
    rule: (name) => to('rules', name),
    play,
    async finish(rule, alongside) {
      const played = await play(rule, alongside)
      if (played) closeDialog()
      return played
    },
  }
}

/** `useActions` for a component that is redrawn whenever the open journal changes. */
export function useTable(): Actions {
  const actions = useActions()
  actions.table.journal.revision
  return actions
}

const EMPTY_LEDGER = new Journal()

/** `useTable` for the GM's screens. The ledger is empty on a player's phone, and once it is locked. */
export function useGm(): Actions & { gm: GmView } {
  const actions = useTable()
  return { ...actions, gm: { journal: actions.journal, ledger: actions.table.ledger ?? EMPTY_LEDGER } }
}

/** Redraws the component only when the value that it reads changes. */
export function useRead<T>(read: (journal: Journal, table: Table) => T): T {
  const { table } = useTableContext()
  return useStable(() => read(table.journal, table))
}

/** Whether this phone may act for a character. The GM's may act for anyone. */
export const usePlayable = (who: string): boolean =>
  useRead((_, table) => table.ledger !== undefined || mineAt(table).includes(who))

/** Every open entry that counts. */
export const usePast = (): LogEntry[] => useTable().journal.entries.filter(counts)

/** Memoises slow work over the journal, and over the ledger if one is given. */
export function useWhole<T>(work: (journal: Journal) => T, ledger?: Journal): T {
  const { journal } = useTable().table
  return useMemo(() => work(journal), [journal.revision, ledger, ledger?.revision])
}
