import type { Checkpoint } from '../journal/checkpoint.ts'
import { Journal } from '../journal/journal.ts'
import type { Bookmarks, Pages } from './pages.ts'

// Raise this whenever a checkpoint's shape changes. One of another version is simply not used.
const VERSION = 2

/** Enough lines for the first pages of history, and for a phone that was briefly apart. */
export const LINES_KEPT = 120

interface Saved {
  version: number
  bookmarks: Bookmarks
  checkpoint: Checkpoint
}

export function writeCheckpoint(journal: Journal, pages: Pages): string {
  const saved: Saved = {
    version: VERSION,
    bookmarks: pages.bookmarks(),
    checkpoint: journal.checkpoint(LINES_KEPT),
  }
  return JSON.stringify(saved)
}

/** A journal and the lines that it has yet to read. With no usable checkpoint, that is all of them. */
export function resume(text: string | undefined, pages: Pages): { journal: Journal; unread: unknown[] } {
  try {
    const saved = JSON.parse(text ?? 'null') as Saved | null
    const unread = saved?.version === VERSION && pages.beyond(saved.bookmarks)
    if (unread) return { journal: new Journal(saved.checkpoint), unread }
  } catch {
    // A damaged cache costs only time.
  }
  return { journal: new Journal(), unread: pages.all() }
}
