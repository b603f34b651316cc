import 'fake-indexeddb/auto'
import { keys } from 'idb-keyval'
import { afterEach, expect, test, vi } from 'vitest'
import * as Y from 'yjs'
import { openCopy } from '#core/backup/backup.ts'
import { createTable, removeTable } from '#core/registry/tableRegistry.ts'
import { saveCheckpoints } from '#core/storage/checkpoints.ts'
import { loadChunks } from '#core/storage/chunks.ts'
import { store } from '#core/storage/database.ts'
import { Table } from '#core/table/table.ts'
import { draft, joined } from './phones.ts'

const storedPoints = async ({ id }) =>
  (await openCopy(id, ...(await loadChunks(id)).values())).journal.pool('x')
const send = (from, to) => Y.applyUpdate(to.doc, Y.encodeStateAsUpdate(from.doc))

async function twoPhones() {
  const gm = await createTable('town', 'Millbrook')
  const ann = await joined(gm)
  await Promise.all([gm, ann].map(({ persistence }) => persistence.stored()))
  return [gm, ann]
}

afterEach(() => {
  vi.useRealTimers()
  vi.restoreAllMocks()
})

const fillUp = () =>
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError')
  })

test('what another phone did is stored without a flicker of the mark, and is not called stored before', async () => {
  const [gm, ann] = await twoPhones()
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  const seen = []
  ann.persistence.state.subscribe((state) => void seen.push(state))
  await gm.act(() => ({ open: draft('x') }))
  send(gm, ann)
  expect([await ann.persistence.stored(), await storedPoints(ann), seen]).toEqual([true, 1, ['saved']])
})

test.each([
  ['a point', (gm) => gm.act(() => ({ open: draft('x') }))],
  ['a point with a secret', (gm) => gm.act(() => ({ open: draft('x'), sealed: draft('y') }))],
  ['a name', (gm) => gm.texts.setField('ann', 'name', 'Ann')],
])('a full phone that is sent %s says at once that it is not saved, until there is room', async (_, play) => {
  const [gm, ann] = await twoPhones()
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  await play(gm)
  await gm.persistence.stored()
  const full = fillUp()
  send(gm, ann)
  expect([await ann.persistence.stored(), ann.persistence.state.value]).toEqual([false, 'failed'])
  full.mockRestore()
  vi.advanceTimersByTime(2000)
  expect([await ann.persistence.stored(), ann.persistence.state.value]).toEqual([true, 'saved'])
})

test('play that arrives and is left hanging for ten seconds is called not saved', async () => {
  const [gm, ann] = await twoPhones()
  await gm.act(() => ({ open: draft('x') }))
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  send(gm, ann)
  vi.advanceTimersByTime(10_000)
  expect(ann.persistence.state.value).toBe('failed')
  await ann.persistence.stored()
  expect(ann.persistence.state.value).toBe('saved')
})

test('a sealed entry that cannot be stored gets no receipt, and changes nothing that a player sees', async () => {
  const [gm, ann] = await twoPhones()
  await gm.act(() => ({ sealed: draft('y') }))
  await gm.persistence.stored()
  fillUp()
  send(gm, ann)
  expect([await ann.persistence.stored(), ann.persistence.state.value]).toEqual([false, 'saved'])
})

test('a compaction that fails halfway leaves every chunk, and one that ends leaves no stray copy', async () => {
  const [gm] = await twoPhones()
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  async function playAndPause(actions) {
    for (let n = 0; n < actions; n++) await gm.act(() => ({ open: draft('x') }))
    await gm.persistence.stored()
    vi.advanceTimersByTime(3000)
    await gm.persistence.stored()
    const copies = (await keys(store)).filter((key) => key.includes(`chunk/${gm.id}/`))
    return [await storedPoints(gm), copies.length]
  }
  const failing = vi.spyOn(IDBObjectStore.prototype, 'delete').mockImplementation(function () {
    this.transaction.abort()
    throw new DOMException('Lost', 'UnknownError')
  })
  expect(await playAndPause(48)).toEqual([48, 100])
  failing.mockRestore()
  expect(await playAndPause(1)).toEqual([49, 2])
})

test('two tabs do not take turns at rewriting the whole table', async () => {
  const [one] = await twoPhones()
  const other = new Table(one.membership.value, await loadChunks(one.id))
  async function playIn(tab) {
    const stored = [...(await loadChunks(tab.id))]
    tab.persistence.applyChunks(new Map(stored.filter(([key]) => !tab.persistence.keys.includes(key))))
    await tab.act(() => ({ open: draft('x') }))
    await tab.persistence.stored()
    return tab.persistence.keys[0]
  }
  await one.persistence.compactNow()
  const bases = [await playIn(other), await playIn(one)]
  expect([await playIn(other), await playIn(one), await storedPoints(one)]).toEqual([...bases, 4])
})

test('a table that is removed while its chunks are being merged stays removed', async () => {
  const [gm] = await twoPhones()
  const merging = gm.persistence.compactNow()
  await gm.store.settled()
  await removeTable(gm.id)
  await Promise.all([merging, gm.persistence.compactNow()])
  expect([...(await loadChunks(gm.id))]).toEqual([])
})

test('a change made during a write is not called saved until its own write has ended', async () => {
  const [gm] = await twoPhones()
  const seen = []
  const { put } = IDBObjectStore.prototype
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (value, key) {
    if (key.startsWith(`chunk/${gm.id}/`) && seen.push('write') === 3) gm.texts.setField('ann', 'age', '12')
    return put.call(this, value, key)
  })
  gm.persistence.state.subscribe((state) => void seen.push(state))
  gm.texts.setField('ann', 'name', 'Ann')
  await gm.persistence.stored()
  await gm.persistence.stored()
  expect(seen).toEqual(['saved', 'saving', 'write', 'write', 'saved'])
})

test('removing a table leaves nothing of it in storage: no spare copy and no checkpoint', async () => {
  const [gm] = await twoPhones()
  await saveCheckpoints(gm.id, { open: 'totals', sealed: 'totals', latest: 'lines' })
  const kinds = async () => [
    ...new Set((await keys(store)).filter((key) => key.includes(gm.id)).map((key) => key.split('/')[0])),
  ]
  expect(await kinds()).toEqual(['checkpoint', 'chunk', 'seat', 'spare'])
  await removeTable(gm.id)
  expect(await kinds()).toEqual([])
})
