import type { Line } from '../../journal/line.ts'
import { disclose } from '../../rules/disclosing.ts'
import type { Table } from '../../table/table.ts'
import { confirm } from '../../ui/Dialog.tsx'
import type { Sitting, Telling } from '../game.ts'
import { mineAt } from '../names.ts'
import { text } from '../text/play.ts'
import { perform } from './perform.ts'

// What every game's narrator needs.

const SLIP_LINES = 30

export function offerToReveal(sitting: Sitting, words: string): void {
  confirm(text.reveal.sure, [words], text.reveal.proceed, () => perform(sitting, () => disclose(words)))
}

/** For a sealed line, the offer to tell the table what it says. */
export const revealing = (sitting: Sitting, line: Line, says: string): Pick<Telling, 'offer'> | undefined =>
  sitting.table.ledger?.line(line.entry.id) === line
    ? { offer: { label: text.reveal.offer, take: () => offerToReveal(sitting, says) } }
    : undefined

/** A player can undo a recent slip of their own, and so can whoever holds a locked GM's phone. */
export const isOwnSlip = (table: Table, line: Line, who: string | undefined): boolean =>
  line.entry.by === table.me.value &&
  (!table.isGm.value || mineAt(table, 'ever').includes(who ?? '')) &&
  table.journal.lines.includes(line, -SLIP_LINES)
