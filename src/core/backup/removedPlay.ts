import * as v from 'valibot'
import * as Y from 'yjs'
import type { Bundle } from '#core/backup/bundle.ts'
import type { Bytes } from '#core/encoding/bytes.ts'
import type { Table } from '#core/table/table.ts'
import { TableEvent } from '#core/table/tableMeta.ts'

// A removed phone cannot link, but it can play on alone and hand someone a file.

const PAGE = /^(?:journal|sealed|sealedEnvelopes)\/([^/]+)\//

/** The member behind each Yjs client that has begun a page. One that wrote only notes has none. */
function writersIn(items: Y.Item[]): Map<number, string> {
  const writers = new Map<number, string>()
  for (const { id, parent } of items) {
    // Until it is applied, an item that begins a root holds that root's name.
    const root: unknown = parent
    const member = typeof root === 'string' && root.match(PAGE)?.[1]
    if (member) writers.set(id.client, member)
  }
  return writers
}

/**
 * A removed phone is never sent its own removal. A file's secret proves nothing, because a removed GM can
 * make newer ones.
 */
function holdsEveryRemoval(items: Y.Item[], { journal }: Table): boolean {
  const lacking = new Set<unknown>(
    journal.entries
      .filter(({ event }) => v.is(TableEvent, event) && event.kind === 'shutOut')
      .map(({ text }) => text),
  )
  for (const { content } of items)
    if (content instanceof Y.ContentAny) for (const text of content.arr) lacking.delete(text)
  return lacking.size === 0
}

/**
 * An update ends with its deletions, which name no writer. A diff against its own state vector is just
 * those, which gives their length.
 */
function withoutDeletions(update: Uint8Array): Bytes {
  const deletions = Y.diffUpdate(update, Y.encodeStateVector(Y.parseUpdateMeta(update).to)).length - 1
  // The zero that is left at the end is an empty list of them.
  return update.slice(0, update.length - deletions + 1).fill(0, -1)
}

/**
 * The part of a file that cannot have come from a phone that this table has removed. Undefined if
 * that is all of it.
 */
export function withoutRemovedPlay(table: Table, { by, secret, update }: Bundle): Bytes | undefined {
  const members = [...table.members.peek().values()]
  const active = new Set(members.filter(({ removed }) => !removed).map(({ id }) => id))
  const removed = new Set(members.filter(({ removed }) => removed).map(({ id }) => id))
  if (removed.size === 0) return undefined
  const items = Y.decodeUpdate(update).structs.filter((struct) => struct instanceof Y.Item)
  const isCurrent = secret.epoch >= table.membership.peek().secret.epoch && holdsEveryRemoval(items, table)
  if (isCurrent && !removed.has(by ?? '')) return undefined

  // A removed phone can also come back under a new name, by restoring its own backup.
  const fromMember = active.has(by ?? '')
  const writers = writersIn(items)
  const held = Y.decodeStateVector(Y.encodeStateVector(table.doc))
  const leftOut = [...Y.parseUpdateMeta(update).to].filter(([client, clock]) => {
    const writer = writers.get(client) ?? ''
    return clock > (held.get(client) ?? 0) && (fromMember ? removed.has(writer) : !active.has(writer))
  })
  if (fromMember && leftOut.length === 0) return undefined
  return withoutDeletions(Y.diffUpdate(update, Y.encodeStateVector(new Map(leftOut))))
}
