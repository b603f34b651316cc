import 'fake-indexeddb/auto'
import { afterEach, expect, test, vi } from 'vitest'
import { lock, openIfUnlocked, setPin, unlock } from '#core/access/lock.ts'
import { followOtherTabs } from '#core/registry/otherTabs.ts'
import { createTable } from '#core/registry/tableRegistry.ts'
import { loadChunks } from '#core/storage/chunks.ts'
import { loadMemberships } from '#core/storage/localMembership.ts'
import { Table } from '#core/table/table.ts'

afterEach(() => {
  vi.useRealTimers()
  vi.restoreAllMocks()
})

const seatOf = async ({ id }) => (await loadMemberships()).memberships.find(({ table }) => table === id)

async function reloaded(table) {
  const again = new Table(await seatOf(table), await loadChunks(table.id))
  await openIfUnlocked(again)
  return again
}

async function withPin() {
  const table = await createTable('town', 'Millbrook')
  await setPin(table, '2468')
  await table.persistence.stored()
  return table
}

function refuse(object, method) {
  vi.spyOn(object, method).mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError')
  })
}

test('a ledger that was left open is open after a reload', async () => {
  expect((await reloaded(await withPin())).ledger).toBeDefined()
})

test.each([
  ['can store nothing more', () => refuse(localStorage, 'setItem')],
  ['cannot even delete from its database', () => refuse(IDBObjectStore.prototype, 'delete')],
  [
    'crashes before its settings reach the disk',
    () => vi.spyOn(localStorage, 'removeItem').mockReturnValue(),
  ],
])('a full phone that %s is still locked after a reload, and opens to its PIN', async (_, fail) => {
  const table = await withPin()
  refuse(IDBObjectStore.prototype, 'put')
  fail()
  await lock(table)
  const again = await reloaded(table)
  expect([table.ledger, again.ledger]).toEqual([undefined, undefined])
  vi.mocked(localStorage.setItem).mockRestore?.()
  await unlock(again, '2468')
  expect(again.ledger).toBeDefined()
})

test('a PIN that an earlier version set is held to the same', async () => {
  const table = await withPin()
  await lock(table)
  const { salt, hash } = table.membership.value.lock
  await table.changeMembership({ lock: { salt, hash, locked: false } })
  const updated = await reloaded(table)
  expect(updated.ledger).toBeDefined()
  refuse(IDBObjectStore.prototype, 'put')
  await lock(updated)
  expect((await reloaded(table)).ledger).toBeUndefined()
})

test('a full phone counts missed PINs through a reload', async () => {
  const table = await withPin()
  await lock(table)
  refuse(IDBObjectStore.prototype, 'put')
  for (let n = 0; n < 5; n++)
    expect(await unlock(await reloaded(table), '0000')).toEqual({ refused: 'wrongPin' })
  expect(await unlock(await reloaded(table), '2468')).toEqual({ refused: 'pinWait' })
})

test('where a try cannot be counted at all, it waits for its answer', async () => {
  const table = await withPin()
  await lock(table)
  refuse(localStorage, 'setItem')
  vi.useFakeTimers({ toFake: ['setTimeout'] })
  const trying = unlock(table, '2468')
  await vi.advanceTimersByTimeAsync(5999)
  expect([vi.getTimerCount() > 0, table.ledger]).toEqual([true, undefined])
  await vi.advanceTimersByTimeAsync(1)
  await trying
  expect(table.ledger).toBeDefined()
})

test('a lock in another tab closes the ledger here, though nothing was stored', async () => {
  const table = await withPin()
  const otherTab = new BroadcastChannel(`porchlight/${table.id}`)
  otherTab.postMessage('locked')
  await expect.poll(() => table.ledger).toBeUndefined()
  otherTab.close()
})

test('closing a table in one tab does not tell the others to erase it', async () => {
  const table = await withPin()
  const heard = []
  const otherTab = new BroadcastChannel(`porchlight/${table.id}`)
  otherTab.onmessage = ({ data }) => heard.push(data)
  followOtherTabs(table, () => undefined)
  await table.close()
  const last = new BroadcastChannel(`porchlight/${table.id}`)
  last.postMessage('end')
  await expect.poll(() => heard).toContain('end')
  expect(heard).not.toContain('removed')
  for (const channel of [otherTab, last]) channel.close()
})
