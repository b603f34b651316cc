import 'fake-indexeddb/auto'
import { keys } from 'idb-keyval'
import { afterEach, expect, test, vi } from 'vitest'
import * as Y from 'yjs'
import { saveCheckpoints } from '../../src/storage/checkpoints.ts'
import { loadChunks } from '../../src/storage/chunks.ts'
import { store } from '../../src/storage/database.ts'
import { openCopy } from '../../src/table/backup.ts'
import { foundTable } from '../../src/table/founding.ts'
import { removeTable } from '../../src/table/shelf.ts'
import { Table } from '../../src/table/table.ts'
import { draft, joined } from './phones.ts'

const storedPoints = async ({ id }) =>
  (await openCopy(id, ...(await loadChunks(id)).values())).journal.pool('x')
const send = (from, to) => Y.applyUpdate(to.doc, Y.encodeStateAsUpdate(from.doc))

async function twoPhones() {
  const gm = await foundTable('town', 'Millbrook')
  const ann = await joined(gm)
  await Promise.all([gm, ann].map(({ keeper }) => keeper.stored()))
  return [gm, ann]
}

afterEach(() => {
  vi.useRealTimers()
  vi.restoreAllMocks()
})

test('what another phone did is stored a moment later, and is not called stored before', async () => {
  const [gm, ann] = await twoPhones()
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  await gm.act(() => ({ open: draft('x') }))
  send(gm, ann)
  const receipt = vi.fn()
  const stored = ann.keeper.stored().then(receipt)
  await gm.keeper.stored()
  expect([await storedPoints(ann), receipt.mock.calls]).toEqual([0, []])
  vi.advanceTimersByTime(40)
  await stored
  expect([await storedPoints(ann), receipt.mock.calls]).toEqual([1, [[true]]])
})

test('this phone’s own action does not wait behind it', async () => {
  const [gm, ann] = await twoPhones()
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  await gm.act(() => ({ open: draft('x') }))
  send(gm, ann)
  await ann.act(() => ({ open: draft('x') }))
  await ann.keeper.stored()
  expect(await storedPoints(ann)).toBe(2)
})

test('a sealed line that cannot be stored gets no receipt, and changes nothing that a player sees', async () => {
  const [gm, ann] = await twoPhones()
  await gm.act(() => ({ sealed: draft('y') }))
  await gm.keeper.stored()
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError')
  })
  send(gm, ann)
  expect([await ann.keeper.stored(), ann.keeper.state.value]).toEqual([false, 'saved'])
})

test('a compaction that fails halfway leaves every chunk, and one that ends leaves no stray copy', async () => {
  const [gm] = await twoPhones()
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  async function playAndPause(actions) {
    for (let n = 0; n < actions; n++) await gm.act(() => ({ open: draft('x') }))
    await gm.keeper.stored()
    vi.advanceTimersByTime(3000)
    await gm.keeper.stored()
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
  const other = new Table(one.seat.value, await loadChunks(one.id))
  async function playIn(tab) {
    const stored = [...(await loadChunks(tab.id))]
    tab.keeper.take(new Map(stored.filter(([key]) => !tab.keeper.keys.includes(key))))
    await tab.act(() => ({ open: draft('x') }))
    await tab.keeper.stored()
    return tab.keeper.keys[0]
  }
  await one.keeper.merge()
  const bases = [await playIn(other), await playIn(one)]
  expect([await playIn(other), await playIn(one), await storedPoints(one)]).toEqual([...bases, 4])
})

test('a table that is removed while its chunks are being merged stays removed', async () => {
  const [gm] = await twoPhones()
  const merging = gm.keeper.merge()
  await gm.books.settled()
  await removeTable(gm.id)
  await Promise.all([merging, gm.keeper.merge()])
  expect([...(await loadChunks(gm.id))]).toEqual([])
})

test('a change made during a write is not called saved until its own write has ended', async () => {
  const [gm] = await twoPhones()
  const seen = []
  const { put } = IDBObjectStore.prototype
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (value, key) {
    if (key.startsWith(`chunk/${gm.id}/`) && seen.push('write') === 3) gm.words.setField('ann', 'age', '12')
    return put.call(this, value, key)
  })
  gm.keeper.state.subscribe((state) => void seen.push(state))
  gm.words.setField('ann', 'name', 'Ann')
  await gm.keeper.stored()
  await gm.keeper.stored()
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
