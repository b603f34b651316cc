import { effect } from '@preact/signals'
import { type Book, saveCheckpoint } from '../storage/checkpoints.ts'
import type { Books } from './books.ts'

const QUIET_MS = 3000

/** Stores fresh checkpoints whenever play pauses. Returns a function that stops it. */
export function keepCheckpoints(table: string, books: Books): () => void {
  async function save(): Promise<void> {
    for (const [book, text] of Object.entries(await books.freshCheckpoints()))
      await saveCheckpoint(table, book as Book, text)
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
