import { effect } from '@preact/signals'
import { saveCheckpoints } from '../storage/checkpoints.ts'
import { writeLatest } from './latest.ts'
import type { Table } from './table.ts'

// Failing to store a cache costs only time.

// Just before the keeper rests, so that what follows a checkpoint follows the new one.
const QUIET_MS = 2500

/** Stores fresh checkpoints whenever play pauses. Returns a function that stops it. */
export const keepCheckpoints = ({ id, books }: Table): (() => void) =>
  effect(() => {
    books.revision.value
    books.ledgerRevision.value
    books.ledger.value
    const save = async (): Promise<void> => saveCheckpoints(id, await books.freshCheckpoints())
    const timer = setTimeout(() => save().catch(() => undefined), QUIET_MS)
    return () => clearTimeout(timer)
  })

/** Stores what the next start can show at once. A GM's waits for the ledger, and so needs none. */
export const keepLatest = (table: Table): (() => void) =>
  table.keeper.rests.subscribe((rests) => {
    const { checkpoints } = table.books
    const latest = rests > 0 && table.seat.peek().recoveryCodes.length === 0 && writeLatest(table)
    if (!latest || latest === checkpoints.latest) return
    checkpoints.latest = latest
    saveCheckpoints(table.id, { latest }).catch(() => undefined)
  })

/** Keeps the seat's label true to the table. Returns a function that stops it. */
export const keepLabel = (table: Table): (() => void) =>
  effect(() => {
    const charter = table.charter.value
    const gm = table.isGm.value
    const { label } = table.seat.peek()
    if (!charter || (charter.name === label?.name && gm === Boolean(label.gm))) return
    // The label is only a copy, and the next start writes it again.
    table.changeSeat({ label: { game: charter.game, name: charter.name, gm } }).catch(() => undefined)
  })
