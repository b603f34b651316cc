import { effect } from '@preact/signals'
import { type Book, saveCheckpoint } from '../storage/checkpoints.ts'
import type { Table } from './table.ts'

const QUIET_MS = 3000

/** Stores fresh checkpoints whenever play pauses. Returns a function that stops it. */
export function keepCheckpoints({ id, books }: Table): () => void {
  async function save(): Promise<void> {
    for (const [book, text] of Object.entries(await books.freshCheckpoints()))
      await saveCheckpoint(id, book as Book, text)
  }
  return effect(() => {
    books.revision.value
    books.ledgerRevision.value
    books.ledger.value
    // Failing to store a cache costs only time.
    const timer = setTimeout(() => save().catch(() => undefined), QUIET_MS)
    return () => clearTimeout(timer)
  })
}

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
