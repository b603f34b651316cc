import 'fake-indexeddb/auto'
import { effect } from '@preact/signals'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { addBoundary } from '#core/content/boundaries.ts'
import { createTable } from '#core/registry/tableRegistry.ts'
import { portraitsIn } from '#core/table/tableTexts.ts'
import { trackPresence } from '#net/session/presence.ts'
import { Mesh } from '#net/transport/mesh.ts'
import { deliveries, isHeldElsewhere } from '#play/delivery.ts'
import { draft, joined, meet } from '../core/phones.ts'
import { FakeLink } from './fakes.ts'

let links = []
let phones = []

beforeEach(() => vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'Date'] }))
afterEach(() => {
  vi.useRealTimers()
  vi.restoreAllMocks()
})

async function settle(ms = 0) {
  vi.advanceTimersByTime(ms)
  do {
    for (const link of links) link.deliver()
    await new Promise(setImmediate)
    await Promise.all(phones.map(({ persistence }) => persistence.stored()))
    await new Promise(setImmediate)
  } while (links.some(({ outbox }) => outbox.length))
}

/** What a phone of version 0.2 tells the others. */
function countLinesOnly(table, mesh) {
  const announce = () => mesh.publish({ member: table.me.value, stored: table.store.tally() })
  announce()
  table.doc.on('update', announce)
}

/** The GM, Ann and Bea, each linked to the next. */
async function threePhones(trackBea = trackPresence) {
  const gm = await createTable('town', 'Millbrook')
  phones = [gm, await joined(gm), await joined(gm)]
  phones[1].texts.setProse('ann', 'notes', 'Suspects: Tom')
  await meet(...phones)
  const meshes = phones.map(({ doc }) => new Mesh(doc))
  for (const [n, track] of [trackPresence, trackPresence, trackBea].entries()) track(phones[n], meshes[n])
  links = [...FakeLink.pair(), ...FakeLink.pair()]
  for (const [n, mesh] of [0, 1, 1, 2].entries()) meshes[mesh].add(links[n])
  await settle()
  await settle(2500)
  return phones
}

function fillUp(...tables) {
  const { put } = IDBObjectStore.prototype
  return vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (value, key) {
    if (tables.some(({ id }) => key.includes(id))) throw new DOMException('Full', 'QuotaExceededError')
    return put.call(this, value, key)
  })
}

const arrivedAt = (from, to) => deliveries(from).find(({ member }) => member === to.me.value).arrived

test.each([
  ['a note', (ann) => ann.texts.setProse('ann', 'notes', 'Suspects: Tom, Ada')],
  ['a deletion', (ann) => ann.texts.setProse('ann', 'notes', 'Suspects')],
  ['a name', (ann) => ann.texts.setField('ann', 'name', 'Annie')],
  ['a portrait', (ann) => portraitsIn(ann.doc).set('ann', Uint8Array.of(1))],
  ['a point', (ann) => ann.act(() => ({ open: draft('x') }))],
])('%s has arrived only at the phones that have stored it', async (_, edit) => {
  const [gm, ann, bea] = await threePhones()
  const marks = () => [arrivedAt(ann, gm), arrivedAt(ann, bea)]
  expect(marks()).toEqual([true, true])
  const full = fillUp(bea)
  await edit(ann)
  expect(marks()).toEqual([false, false])
  await settle()
  expect(marks()).toEqual([true, false])
  full.mockRestore()
  await settle(2500)
  await settle(2500)
  expect(marks()).toEqual([true, true])
})

test('neither a sealed entry nor a veil moves any mark on a player’s phone, even its writer’s', async () => {
  const [gm, ann, bea] = await threePhones()
  const seen = new Set()
  for (const phone of [ann, bea])
    effect(() => {
      seen.add(
        `${deliveries(phone).map(({ arrived }) => arrived)} ${isHeldElsewhere(phone)} ${phone.persistence.state.value}`,
      )
    })
  await gm.act(() => ({ sealed: draft('y') }))
  await settle()
  addBoundary(ann, { kind: 'veil', about: 'Spiders', common: false })
  await settle()
  await settle(2500)
  expect([...seen]).toEqual(['true,true true saved'])
})

test('a phone is the last copy while the others cannot store what it holds, whoever wrote that', async () => {
  const [gm, ann, bea] = await threePhones()
  expect(isHeldElsewhere(ann)).toBe(true)
  fillUp(gm, bea)
  gm.texts.setProse('town', 'notes', 'The mill burned')
  await settle()
  expect([arrivedAt(ann, bea), isHeldElsewhere(ann)]).toEqual([true, false])
})

test('a phone whose version counts only entries still gives receipts for them', async () => {
  const [, ann, bea] = await threePhones(countLinesOnly)
  await ann.act(() => ({ open: draft('x') }))
  ann.texts.setField('ann', 'name', 'Annie')
  expect(arrivedAt(ann, bea)).toBe(false)
  await settle()
  expect([arrivedAt(ann, bea), ann.peers.value.get(bea.me.value).hasAll]).toEqual([true, true])
})
