import type { Checkpoint } from '#core/journal/checkpoint.ts'
import { Journal } from '#core/journal/journal.ts'
import type { Bookmarks, Pages } from './pages.ts'

// Raise this whenever a checkpoint's shape changes. One of another version is simply not used.
const VERSION = 3

/** About two evenings stay unfolded: enough for the history, the latest recap, and a phone that was briefly apart. */
export const CHECKPOINT_TAIL = 400

interface StoredCheckpoint {
  version: number
  bookmarks: Bookmarks
  checkpoint: Checkpoint
}

export const writeCheckpoint = (journal: Journal, pages: Pages, tail: number): string =>
  JSON.stringify({
    version: VERSION,
    bookmarks: pages.bookmarks(),
    checkpoint: journal.checkpoint(tail),
  } satisfies StoredCheckpoint)

/**
 * A journal, and the items in `pages` that it has yet to read. With no usable checkpoint, that is all
 * of them. `texts` gives the entries that the checkpoint was made from.
 */
export function resume(
  stored: string | undefined,
  pages: Pages,
  texts: () => readonly unknown[],
): { journal: Journal; unread: unknown[] } {
  try {
    const { version, checkpoint, bookmarks } = JSON.parse(stored as string) as StoredCheckpoint
    const unread = version === VERSION && pages.beyond(bookmarks)
    if (unread) return { journal: Journal.resume(checkpoint, texts), unread }
  } catch {
    // A missing or damaged cache costs only time.
  }
  return { journal: new Journal(), unread: pages.all() }
}
