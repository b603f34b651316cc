import { useSitting } from '../../../screens/game.ts'
import { tableHref } from '../../../screens/paths.ts'
import { perform } from '../../../screens/perform.ts'
import type { Table } from '../../../table/table.ts'
import { closeDialog } from '../../../ui/Dialog.tsx'
import type { Ruling } from '../rules/deeds.ts'
import type { Town } from '../rules/town.ts'
import type { Names } from '../text/en.ts'
import { text } from '../text/index.ts'
import { namesAt } from './names.ts'

export interface TownAtHand {
  table: Table
  town: Town
  names: Names
  to(...path: string[]): string
  play(rule: () => Ruling, alongside?: () => void): Promise<boolean>
  /** Plays, and closes the dialog unless the rule refused. */
  finish(rule: () => Ruling): Promise<void>
}

/** What every screen needs. A component that calls this is redrawn when the open journal changes. */
export function useTown(): TownAtHand {
  const sitting = useSitting()
  const { table } = sitting
  const play: TownAtHand['play'] = (rule, alongside) => perform(sitting, rule, text.refusals, alongside)
  return {
    table,
    town: table.journal,
    names: namesAt(table),
    to: (...path) => tableHref(table.id, ...path),
    play,
    async finish(rule) {
      if (await play(rule)) closeDialog()
    },
  }
}
