import { computed } from '@preact/signals'
import { equalityDeep } from 'lib0/function'
import { openIfUnlocked } from '#core/access/lock.ts'
import { SerialQueue } from '#core/lib/serialQueue.ts'
import { chunkKeys, loadChunk } from '#core/storage/chunks.ts'
import { loadMemberships } from '#core/storage/localMembership.ts'
import { onTabMessage, postToTabs } from '#core/storage/tabs.ts'
import type { Table } from '#core/table/table.ts'
import { discardTable } from './tableRegistry.ts'

/**
 * Syncs a table between the tabs that have it open. A tab says only that it has stored something, and the
 * others read storage, so a missed message costs nothing.
 */
export function followOtherTabs(table: Table, onRemoved: () => void): void {
  const queue = new SerialQueue()
  const seen = new Set<string>()

  async function readChunks(): Promise<void> {
    for (const key of table.persistence.keys) seen.add(key)
    const keys = (await chunkKeys(table.id)).filter((key) => !seen.has(key))
    const updates = await Promise.all(keys.map(loadChunk))
    for (const key of keys) seen.add(key)
    table.persistence.applyChunks(new Map(keys.map((key, n) => [key, updates[n]])))
    // It may just have been compacted into another.
    if (updates.includes(undefined)) await readChunks()
  }

  async function readMembership(): Promise<void> {
    const stored = (await loadMemberships()).memberships.find((each) => each.table === table.id)
    const before = table.membership.peek()
    if (!stored || equalityDeep(stored, before)) return
    if (stored.lock?.locked) await table.store.closeLedger()
    if (table.membership.peek() !== before) return
    table.membership.value = stored
    if (!equalityDeep([stored.lock, stored.recoveryCodes], [before.lock, before.recoveryCodes]))
      await openIfUnlocked(table)
  }

  // Storage that cannot be read now is read at the next message.
  const readStorage = (): Promise<void> =>
    queue.run(() => readChunks().then(readMembership)).catch(() => undefined)

  async function announceStored(): Promise<void> {
    if ((await table.persistence.stored()) && !table.doc.isDestroyed) postToTabs(table.id, 'stored')
  }

  const stopListening = onTabMessage(table.id, (message) => {
    // This tab may have stored something since the other one erased the table.
    if (message === 'removed') discardTable(table.id).then(onRemoved)
    else if (message === 'stored') readStorage()
  })
  table.doc.on('update', announceStored)
  const { membership, persistence } = table
  const saved = computed(() => persistence.state.value === 'saved' && membership.value)
  const stop = saved.subscribe((isSaved) => isSaved && announceStored())
  table.doc.on('destroy', () => {
    stop()
    stopListening()
  })
  readStorage()
}
