import 'fake-indexeddb/auto'
import { randomBytes } from 'node:crypto'
import { expect, test } from 'vitest'
import * as Y from 'yjs'
import { additionsOf, writeBackup } from '#core/backup/backup.ts'
import { readTableFile } from '#core/backup/bundle.ts'
import { pack } from '#core/encoding/compression.ts'
import { TooLarge } from '#core/encoding/limits.ts'
import { createTable } from '#core/registry/tableRegistry.ts'
import { Table } from '#core/table/table.ts'
import { fromFrames, toFrames } from '#net/transport/frames.ts'
import { Mesh } from '#net/transport/mesh.ts'
import { FakeLink } from '../net/fakes.ts'
import { draft, joined } from './phones.ts'

const MIB = 1024 * 1024

/** The quickest way to fill a table: the limit on brackets is 8,000,000. */
const addBrackets = (table, count) => table.doc.getText('prose/town/notes').insert(0, '['.repeat(count))

const previewOf = async (table) =>
  additionsOf({ ...(await readTableFile(new Blob([await writeBackup(table, '')]))), table: 'elsewhere' })

/** Links a newcomer to a phone that holds `doc`, and carries each message to it in frames. */
async function join(doc) {
  const newcomer = new Mesh(new Y.Doc())
  const [near, far] = FakeLink.pair()
  newcomer.add(near)
  new Mesh(doc).add(far)
  near.deliver()
  await new Promise(setImmediate)
  for (const [n, message] of far.outbox.entries()) {
    const frames = toFrames(await pack(message)).values()
    far.outbox[n] = await fromFrames(async () => frames.next().value)
  }
  far.deliver()
  await new Promise(setImmediate)
  return newcomer
}

test('a table of 70 MiB is backed up, restored and sent whole', async () => {
  const table = await createTable('town', 'Millbrook')
  await table.persistence.close()
  const lines = Array.from({ length: 70 }, () => randomBytes(0.75 * MIB).toString('base64url'))
  table.doc.getArray('sealed/gm/page').push(lines)
  const holdsAll = (doc) =>
    doc
      .getArray('sealed/gm/page')
      .toArray()
      .every((line, n) => line === lines[n]) && doc.getArray('sealed/gm/page').length

  expect(holdsAll((await previewOf(table)).merged.doc)).toBe(70)
  expect(holdsAll((await join(table.doc)).awareness.doc)).toBe(70)
  expect([table.capacity.isFull(), table.capacity.quarters.value]).toEqual([false, 1])
})

test('a full table takes no more play, but is still joined, backed up and restored', async () => {
  const gm = await createTable('town', 'Millbrook')
  addBrackets(gm, 6_900_000)
  const last = await gm.act(() => ({ open: draft('x', 3) }))
  expect(gm.capacity.quarters.value).toBe(3)
  addBrackets(gm, 100_000)
  expect(await gm.act(() => ({ open: draft('x') }))).toEqual({ refused: 'noRoom' })
  expect(await gm.act(() => ({ sealed: draft('y') }))).toEqual({ refused: 'noRoom' })
  expect((await joined(gm)).members.value.size).toBe(2)
  expect((await previewOf(gm)).merged.journal.pool('x')).toBe(3)
  await gm.undo(last.id)
  expect(gm.journal.pool('x')).toBe(0)
})

test('chunks that repeat each other do not make a table full', async () => {
  const gm = await createTable('town', 'Millbrook')
  addBrackets(gm, 4_000_000)
  const whole = Y.encodeStateAsUpdate(gm.doc)
  const reopened = new Table(gm.membership.value, new Map(Object.entries({ one: whole, other: whole })))
  expect([reopened.capacity.isFull(), reopened.capacity.quarters.value]).toEqual([false, 2])
})

test('no backup is made of a table that could not be restored', async () => {
  const gm = await createTable('town', 'Millbrook')
  addBrackets(gm, 8_000_001)
  await expect(writeBackup(gm, '')).rejects.toThrow(TooLarge)
})

test('a newcomer is told when a table is too large for any message', async () => {
  const doc = new Y.Doc()
  doc.getMap('portraits').set('all', new Uint8Array(256 * MIB))
  expect((await join(doc)).tooLarge.value).toBe(true)
})
