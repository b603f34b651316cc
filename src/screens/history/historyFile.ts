import * as Y from 'yjs'
import { openCopy } from '../../table/backup.ts'
import { csvFile } from '../files/csv.ts'
import type { Sitting } from '../game.ts'
import { memberName } from '../names.ts'
import { text } from '../text/keeping.ts'
import { tell } from './telling.ts'
import { timeOf } from './timeline.ts'

/** Told from a copy with no key, so that the GM's export holds no more than a player's. */
export async function historyFile({ table, game }: Sitting): Promise<File> {
  await game.ready()
  const sitting = { game, table: await openCopy(table.id, Y.encodeStateAsUpdate(table.doc)) }
  const rows = sitting.table.journal.lines.map((line) => {
    const { says, quote, dice } = tell(sitting, line)
    const time = timeOf(line)
    return [
      time && text.history.time(time),
      memberName(sitting, line.entry.by),
      says,
      quote,
      dice?.join(' '),
      text.history.standing[line.standing],
    ]
  })
  return csvFile(text.history.fileName(table.charter.peek()?.name ?? ''), [text.history.columns, ...rows])
}
