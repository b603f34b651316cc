import * as Y from 'yjs'
import { openCopy } from '#core/backup/backup.ts'
import { sortable } from '#i18n/dates.ts'
import { t } from '#i18n/index.ts'
import { describeEntry } from '#play/describeEvent.ts'
import type { TableContext } from '#play/game.ts'
import { memberNameAt } from '#play/names.ts'
import { csvFile } from '#ui/files/csv.ts'
import { timeOf } from './timeline.ts'

/** Told from a copy with no key, so that the GM's export holds no more than a player's. */
export async function historyFile({ table, game }: TableContext): Promise<File> {
  const context = { game, table: await openCopy(table.id, Y.encodeStateAsUpdate(table.doc)) }
  const rows = context.table.journal.entries.map((entry) => {
    const { says, quote, dice } = describeEntry(context, entry)
    const time = timeOf(entry)
    return [
      time && sortable(time),
      memberNameAt(context.table, entry.by, entry),
      says,
      quote,
      dice?.join(' '),
      t(`export-status-${entry.status}`),
    ]
  })
  return csvFile(t('export-fileName', { table: table.meta.peek()?.name ?? '' }), [
    t.all('export-columns'),
    ...rows,
  ])
}
