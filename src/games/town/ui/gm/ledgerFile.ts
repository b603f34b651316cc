import type { GmView } from '#sdk/rules.ts'
import { csvFile } from '#ui/files/csv.ts'
import { t } from '../../messages.ts'
import { secretsOf, spentFrom, trueCreep, unrevealed } from '../../rules/ledger.ts'
import { knownThings, type Thing } from '../../rules/things.ts'
import { creepOf, tiesOf } from '../../rules/town.ts'

const COLUMNS = ['name', 'kind', 'known', 'holds', 'given', 'spent', 'ties', 'mark', 'alias', 'note'] as const

/** Every person, place and item, with all that the GM knows of it. It reads back in as a list. */
export function ledgerFile(gm: GmView, table: string): File {
  function rowOf({ id, name, kind }: Thing, known: string): (string | number)[] {
    const { note, alias, mark } = secretsOf(gm, id)
    const cells: Record<(typeof COLUMNS)[number], string | number> = {
      name,
      kind: t(`kind-${kind}`),
      known,
      holds: trueCreep(gm, id),
      given: creepOf(gm.journal, id),
      spent: spentFrom(gm, id),
      ties: tiesOf(gm.journal, id),
      mark: mark === 'neither' ? '' : t(`mark-${mark}`),
      alias,
      note,
    }
    return COLUMNS.map((column) => cells[column])
  }
  return csvFile(t('ledgerFile-fileName', { table }), [
    COLUMNS.map((column) => t(`ledgerFile-column-${column}`)),
    ...knownThings(gm.journal).map((thing) => rowOf(thing, t('ledgerFile-yes'))),
    ...unrevealed(gm).map((thing) => rowOf(thing, t('ledgerFile-no'))),
  ])
}
