import { newId } from '../journal/action.ts'
import type { Checkpoint } from '../journal/checkpoint.ts'
import type { Entry } from '../journal/entry.ts'
import { Journal } from '../journal/journal.ts'
import type { Bookmarks, Pages } from './pages.ts'

// Raise this whenever a checkpoint's shape changes. One of another version is simply not used.
const VERSION = 2

/** Enough lines for the first pages of history, and for a phone that was briefly apart. */
export const LINES_KEPT = 120

/** Which checkpoint it is, and how far it had read. */
export interface Place {
  /** Without one, it can have no sequel. */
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

/** The open lines that follow one checkpoint. */
export interface Sequel {
  after: string
  lines: unknown[]
}

/**
 * A journal and the lines that it has yet to read. With no usable checkpoint, that is all of them.
 * A `sequel` stands in for pages that are still to come, and the checkpoint's lines are checked then.
 */
export function resume(
  text: string | undefined,
  pages: Pages,
  sequel?: Sequel,
): { journal: Journal; unread: unknown[]; place?: Place } {
  try {
    const { version, checkpoint, ...place } = JSON.parse(text as string) as Saved
    const unread = sequel ? sequel.after === place.id && sequel.lines : pages.beyond(place.bookmarks)
    const read = sequel && ((line: unknown) => JSON.parse(line as string) as Entry)
    if (version === VERSION && unread)
      return { journal: new Journal(checkpoint, undefined, read), unread, place }
  } catch {
    // A missing or damaged cache costs only time.
  }
  return { journal: new Journal(), unread: pages.all() }
}
