import { get, set } from 'idb-keyval'
import * as v from 'valibot'
import * as Y from 'yjs'
import { Raw } from '#core/encoding/encode.ts'
import { checkpointPrefix } from '#core/storage/checkpoints.ts'
import { store } from '#core/storage/database.ts'
import type { Table } from '#core/table/table.ts'
import { Coverage } from './coverage.ts'
import { Cursor, START } from './protocol.ts'

// Like a checkpoint, a bookmark is a cache that is erased with its table. Without it the log is read again.

/** How far this phone has read a relay's log, and what the log holds up to there. */
export interface Bookmark {
  cursor: Cursor
  coverage: Coverage
}

const Stored = v.object({ cursor: Cursor, snapshot: Raw })
const keyOf = (table: Table, url: string): string => `${checkpointPrefix(table.id)}relay/${url}`

export const noBookmark = (): Bookmark => ({ cursor: START, coverage: new Coverage() })

/** One from another room does no harm: the host finds that the cursor does not fit, and starts again. */
export async function loadBookmark(table: Table, url: string): Promise<Bookmark> {
  try {
    const { cursor, snapshot } = v.parse(Stored, await get(keyOf(table, url), store))
    const coverage = new Coverage(Y.decodeSnapshot(snapshot))
    return coverage.isWithin(table.doc) ? { cursor, coverage } : noBookmark()
  } catch {
    return noBookmark()
  }
}

/** It waits for the document, so that it never skips what a restart would lose. */
export async function saveBookmark(table: Table, url: string, { cursor, coverage }: Bookmark): Promise<void> {
  const stored = { cursor, snapshot: Y.encodeSnapshot(coverage.snapshot) }
  if ((await table.persistence.stored()) && !table.doc.isDestroyed)
    await set(keyOf(table, url), stored, store).catch(() => undefined)
}
