import 'fake-indexeddb/auto'
import { expect, test } from 'vitest'
import * as Y from 'yjs'
import { unlockWithCode } from '#core/access/lock.ts'
import { additionsOf, writeBackup } from '#core/backup/backup.ts'
import { importBundle, readTableFile } from '#core/backup/bundle.ts'
import { createTable } from '#core/registry/tableRegistry.ts'
import { readmit, removeMember } from '#core/table/membership.ts'
import { draft, joined, meet } from './phones.ts'

/** The GM has removed Ann's phone. Neither she nor Bea has heard. */
async function afterRemoval() {
  const gm = await createTable('town', 'Millbrook')
  const [ann, bea] = [await joined(gm), await joined(gm)]
  await ann.act(() => ({ open: draft('x', 1) }))
  ann.texts.setField('ann', 'name', 'Ann')
  gm.texts.setProse('town', 'notes', 'The mill burned')
  await meet(gm, ann, bea)
  await gm.act(() => removeMember(gm.members.value.get(ann.me.value)))
  return { gm, ann, bea }
}

async function playOn(ann) {
  await ann.act(() => ({ open: draft('x', 10) }))
  ann.texts.setField('ann', 'name', 'Queen Ann')
  ann.texts.setProse('town', 'notes', 'The mill')
}

const fileFor = async (table, from) => ({
  ...(await readTableFile(new Blob([await writeBackup(from, '')]))),
  table: table.id,
})
const counted = (gains) => gains && [gains.entries.length, gains.sheets]
const state = (table) => [
  table.journal.pool('x'),
  table.texts.field('ann', 'name'),
  table.texts.prose('town', 'notes'),
]

async function restore(file, withRemovedPlay) {
  const added = await additionsOf(file, withRemovedPlay)
  await importBundle({ ...file, update: added.update })
  return { adds: counted(added), leftOut: counted(added.leftOut) }
}

test.each([
  ['that says who made it', {}],
  ['of an earlier version', { by: undefined }],
  ['under a newer secret of its own making', { by: undefined, secret: { epoch: 9, key: 'A'.repeat(43) } }],
])('a removed phone’s later backup, %s, adds nothing unless that is asked for', async (_, made) => {
  const { gm, ann } = await afterRemoval()
  await playOn(ann)
  const file = { ...(await fileFor(gm, ann)), ...made }
  expect(await restore(file)).toEqual({ adds: [0, 0], leftOut: [1, 2] })
  expect(state(gm)).toEqual([1, 'Ann', 'The mill burned'])
  expect(await restore(file, true)).toEqual({ adds: [1, 2], leftOut: undefined })
  expect(state(gm)).toEqual([11, 'Queen Ann', 'The mill'])
})

test('a friend’s backup brings the friend’s play, and not what the removed phone passed to it', async () => {
  const { gm, ann, bea } = await afterRemoval()
  await playOn(ann)
  await meet(ann, bea)
  await bea.act(() => ({ open: draft('x', 100) }))
  expect(await restore(await fileFor(gm, bea))).toEqual({ adds: [1, 0], leftOut: [1, 2] })
  expect(state(gm)).toEqual([101, 'Ann', 'The mill burned'])
})

test('a friend who has not heard of the removal loses nothing, not even a deletion', async () => {
  const { gm, bea } = await afterRemoval()
  bea.texts.setProse('town', 'notes', 'The mill')
  expect(await restore(await fileFor(gm, bea))).toEqual({ adds: [0, 1], leftOut: undefined })
  expect(state(gm)).toEqual([1, 'Ann', 'The mill'])
})

test('what a friend took in and then kept after hearing of the removal is the table’s', async () => {
  const { gm, ann, bea } = await afterRemoval()
  await playOn(ann)
  await meet(ann, bea)
  Y.applyUpdate(bea.doc, Y.encodeStateAsUpdate(gm.doc))
  expect(await restore(await fileFor(gm, bea))).toEqual({ adds: [1, 2], leftOut: undefined })
})

test('a removed phone gets no further by seating another', async () => {
  const { gm, ann } = await afterRemoval()
  const other = await joined(ann)
  await playOn(other)
  expect(await restore(await fileFor(gm, other))).toEqual({ adds: [0, 0], leftOut: [2, 2] })
  expect([state(gm), gm.members.value.size]).toEqual([[1, 'Ann', 'The mill burned'], 3])
})

test('nothing is left out of a backup from before the removal, or of a phone that was let back in', async () => {
  const { gm, ann } = await afterRemoval()
  expect(await restore(await fileFor(gm, ann))).toEqual({ adds: [0, 0], leftOut: undefined })
  await playOn(ann)
  await gm.act(() => readmit(gm.journal, gm.members.value.get(ann.me.value)))
  expect(await restore(await fileFor(gm, ann))).toEqual({ adds: [1, 2], leftOut: undefined })
})

test('whoever holds the GM’s locked phone is not told that a file has sealed entries', async () => {
  const gm = await createTable('town', 'Millbrook')
  const lost = await joined(gm)
  await unlockWithCode(lost, gm.membership.value.recoveryCodes[0])
  await meet(gm, lost)
  await gm.act(() => removeMember(gm.members.value.get(lost.me.value)))
  await lost.act(() => ({ sealed: draft('y') }))
  const file = await fileFor(gm, lost)
  expect((await restore(file)).leftOut).toEqual([0, 0])
  await gm.store.closeLedger()
  expect((await restore(file)).leftOut).toBeUndefined()
})
