import { newId } from '../journal/action.ts'
import type { Checkpoint } from '../journal/checkpoint.ts'
import { Journal } from '../journal/journal.ts'
import type { Bookmarks, Pages } from './pages.ts'

// Raise this whenever a checkpoint's shape changes. One of another version is simply not used.
const VERSION = 2

/** Enough lines for the first pages of history, and for a phone that was briefly apart. */
export const LINES_KEPT = 120

/** Which checkpoint it is, and how far it had read. */
export interface Place {
  id?: string
  bookmarks: Bookmarks
}

interface Saved extends Place {
  version: number
  checkpoint: Checkpoint
}

export const placeIn = (pages: Pages): Place => ({ id: newId(), bookmarks: pages.bookmarks() })

export const writeCheckpoint = (journal: Journal, place: Place): string =>
  JSON.stringify({ version: VERSION, ...place, checkpoint: journal.checkpoint(LINES_KEPT) } satisfies Saved)

/**
 * A journal and the lines that it has yet to read, which `after` finds. With no usable checkpoint,
 * that is all of them.
 */
export function resume(
  text: string | undefined,
  pages: Pages,
  after = ({ bookmarks }: Place): unknown[] | undefined => pages.beyond(bookmarks),
): { journal: Journal; unread: unknown[]; place?: Place } {
  try {
    const { version, checkpoint, ...place } = JSON.parse(text as string) as Saved
    const unread = version === VERSION && after(place)
    if (unread) return { journal: new Journal(checkpoint), unread, place }
  } catch {
    // A missing or damaged cache costs only time.
  }
  return { journal: new Journal(), unread: pages.all() }
}
