import { effect } from '@preact/signals'
import { equalityDeep } from 'lib0/function'
import { chunkKeys, loadChunk } from '../storage/chunks.ts'
import { loadSeats } from '../storage/seats.ts'
import { Turns } from '../sync/turns.ts'
import { removeTable } from './shelf.ts'
import type { Table } from './table.ts'

/**
 * Keeps a table the same in every tab that has it open. A tab says only that it has stored
 * something, and the others look in storage, so a word that is missed costs nothing.
 */
export function followOtherTabs(table: Table, onRemoved: () => void): void {
  const channel = new BroadcastChannel(`porchlight/${table.id}`)
  const turns = new Turns()
  const seen = new Set<string>()

  async function readChunks(): Promise<void> {
    for (const key of table.keeper.keys) seen.add(key)
    const keys = (await chunkKeys(table.id)).filter((key) => !seen.has(key))
    const updates = await Promise.all(keys.map(loadChunk))
    for (const key of keys) seen.add(key)
    table.keeper.take(new Map(keys.map((key, n) => [key, updates[n]])))
    // It may just have been compacted into another.
    if (updates.includes(undefined)) await readChunks()
  }

  async function readSeat(): Promise<void> {
    const seat = (await loadSeats()).seats.find((each) => each.table === table.id)
    const before = table.seat.peek()
    if (!seat || equalityDeep(seat, before)) return
    const code = seat.recoveryCodes.at(-1)
    if (seat.lock?.locked) await table.books.closeLedger()
    else if (code && (before.lock?.locked || code !== before.recoveryCodes.at(-1)))
      await table.books.openLedger([code])
    if (table.seat.peek() === before) table.seat.value = seat
  }

  // Storage that cannot be read now is read at the next word.
  const look = (): Promise<void> => turns.take(() => readChunks().then(readSeat)).catch(() => undefined)

  async function tell(): Promise<void> {
    if ((await table.keeper.stored()) && !table.doc.isDestroyed) channel.postMessage('stored')
  }

  channel.onmessage = ({ data }) => (data === 'removed' ? removeTable(table.id).then(onRemoved) : look())
  table.doc.on('update', tell)
  const stop = effect(() => {
    table.seat.value
    if (table.keeper.state.value === 'saved') tell()
  })
  table.doc.on('destroy', () => {
    stop()
    channel.postMessage('removed')
    channel.close()
  })
  look()
}
