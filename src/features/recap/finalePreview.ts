import { type Action, newId, stamp } from '#core/journal/action.ts'
import { Journal } from '#core/journal/journal.ts'
import { counts } from '#core/journal/logEntry.ts'
import type { RecapView, TableContext } from '#play/game.ts'
import type { Edition } from '#play/views.ts'

/** The finale as players would have it after these pages. They are written to a copy of the journal. */
export function finaleAfter({ table, game }: TableContext, recapView: RecapView, pages: Action[]): Edition {
  const journal = new Journal()
  journal.add(table.journal.entries.map(({ text }) => text))
  for (const { open } of pages) if (open) journal.add([stamp(open, journal, newId(), 'preview')])
  const copy = Object.create(table, { journal: { value: journal }, ledger: {} })
  return recapView.finale({ game, table: copy }, journal.entries.filter(counts))
}
