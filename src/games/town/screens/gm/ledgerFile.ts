import { csvFile } from '../../../../screens/files/csv.ts'
import { type GmView, secretsOf, spentFrom, trueCreep, unrevealed } from '../../rules/ledger.ts'
import { creepOf, knownThings, type Thing, tiesOf } from '../../rules/town.ts'
import { text } from '../../text/keeping.ts'
import { text as play } from '../../text/play.ts'

type Column = keyof typeof text.ledger.columns

/** Every person, place and item, with all that the GM knows of it. It reads back in as a list. */
export function ledgerFile(gm: GmView, table: string): File {
  const { columns, yes, no } = text.ledger
  function rowOf({ id, name, kind }: Thing, known: string): (string | number)[] {
    const { note, alias, mark } = secretsOf(gm, id)
    const cells: Record<Column, string | number> = {
      name,
      kind: play.kinds[kind],
      known,
      holds: trueCreep(gm, id),
      given: creepOf(gm.town, id),
      spent: spentFrom(gm, id),
      ties: tiesOf(gm.town, id),
      mark: mark === 'neither' ? '' : play.marks[mark],
      alias,
      note,
    }
    return (Object.keys(columns) as Column[]).map((column) => cells[column])
  }
  return csvFile(text.ledger.fileName(table), [
    Object.values(columns),
    ...knownThings(gm.town).map((thing) => rowOf(thing, yes)),
    ...unrevealed(gm).map((thing) => rowOf(thing, no)),
  ])
}
