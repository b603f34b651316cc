import 'fake-indexeddb/auto'
import { get, keys, set } from 'idb-keyval'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import * as Y from 'yjs'
import { attachmentsOf } from '#core/attachments/attachments.ts'
import {
  checkPicture,
  checkRoomForPictures,
  hashIn,
  readPicture,
  storePicture,
} from '#core/attachments/pictures.ts'
import { picturesToCome } from '#core/attachments/progress.ts'
import { additionsOf, writeBackup } from '#core/backup/backup.ts'
import { importBundle, readTableFile } from '#core/backup/bundle.ts'
import { createTable, removeTable } from '#core/registry/tableRegistry.ts'
import { changeHandout, removeHandout } from '#core/rules/story/handouts.ts'
import { store } from '#core/storage/database.ts'
import { hollowJpeg, noiseJpeg, segment, withMetadata } from '../support/jpegs.ts'
import { joined, meet } from './phones.ts'
import { preparePicture, show } from './preparedPictures.ts'

let gm = null
beforeEach(async () => {
  gm = await createTable('town', 'Millbrook')
})
afterEach(() => {
  vi.useRealTimers()
  vi.restoreAllMocks()
  vi.unstubAllGlobals()
})

const storedOn = async ({ id }) => (await keys(store)).filter((key) => key.startsWith(`attachment/${id}/`))
const backupFor = async (table, from = gm) => ({
  ...(await readTableFile(new Blob([await writeBackup(from, '')]))),
  table: table.id,
})
const fillUp = () =>
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError')
  })
/** Lists this many more, as if another of the GM's phones had added them. */
function listMore(count) {
  for (let n = 0; n < count; n++) gm.doc.getMap('sealedAttachments').set(String(n).padStart(43, 'x'), true)
}

test('a picture is stored without its metadata, unreadable without its key, and outside the document', async () => {
  const jpeg = noiseJpeg(50_000)
  const { picture } = await storePicture(gm, withMetadata(jpeg))
  expect(Buffer.compare(await readPicture(gm, picture), jpeg)).toBe(0)
  const stored = await get(`attachment/${gm.id}/${hashIn(picture)}`, store)
  expect(Buffer.from(stored).includes(jpeg.subarray(100, 120))).toBe(false)
  expect(await readPicture(gm, `${hashIn(picture)}.${'A'.repeat(22)}`)).toBeUndefined()
  expect(Y.encodeStateAsUpdate(gm.doc).length).toBeLessThan(1000)
})

test.each([
  ['300,001 bytes', noiseJpeg(299_974), 'pictureTooLarge'],
  ['1,601 pixels', noiseJpeg(10, 1601), 'pictureTooLarge'],
  ['no pixels', noiseJpeg(10, 0), 'notAJpeg'],
  ['a second size', noiseJpeg(10, 100, segment(0xc0, [8, 255, 255, 255, 255, 1, 1, 0x11, 0])), 'notAJpeg'],
  ['its end cut off', hollowJpeg(100, 'abc'), 'notAJpeg'],
  ['a page of HTML', Buffer.from('<script>alert(1)</script>'), 'notAJpeg'],
])('a picture with %s is refused, and changes nothing', async (_what, jpeg, refused) => {
  expect([checkPicture(jpeg), await storePicture(gm, jpeg)]).toEqual([{ refused }, { refused }])
  expect([await storedOn(gm), attachmentsOf(gm).listed.value.size]).toEqual([[], 0])
})

test('the largest picture is stored, and reaches another phone', async () => {
  const { picture, jpeg } = await preparePicture(gm, noiseJpeg(299_973, 1600))
  const ann = await joined(gm)
  await importBundle(await backupFor(ann))
  expect([jpeg.length, (await readPicture(ann, picture)).length]).toEqual([300_000, 300_000])
})

test('at a table of 100 pictures, only one that was taken out and never shown gives way', async () => {
  const [kept, shown, removed, replaced] = await Promise.all([1, 2, 3, 4].map(() => preparePicture(gm)))
  const ann = await joined(gm)
  await importBundle(await backupFor(ann))
  listMore(96)
  expect(await storePicture(gm, noiseJpeg())).toEqual({ refused: 'tooManyPictures' })

  await show(gm, shown)
  for (const handout of [shown, removed]) await gm.act(() => removeHandout(handout))
  await gm.act(() => changeHandout(replaced.id, { picture: null }))
  expect([2, 3].map((count) => checkRoomForPictures(gm, count)?.refused)).toEqual([
    undefined,
    'tooManyPictures',
  ])

  for (const _ of [1, 2]) await preparePicture(gm)
  await meet(gm, ann)
  for (const phone of [gm, ann]) {
    const read = await Promise.all(
      [kept, shown, removed, replaced].map(({ picture }) => readPicture(phone, picture)),
    )
    expect(read.map(Boolean)).toEqual([true, true, false, false])
  }
  expect([(await storedOn(ann)).length, attachmentsOf(ann).listed.value.size]).toEqual([2, 100])
})

test('a picture that one device drops while another shows it is kept', async () => {
  const handout = await preparePicture(gm)
  const laptop = await joined(gm)
  attachmentsOf(laptop).drop(hashIn(handout.picture))
  await show(gm, handout)
  await meet(gm, laptop)
  expect(await readPicture(gm, handout.picture)).toEqual(handout.jpeg)
  await meet(gm, laptop)
  expect(attachmentsOf(laptop).listed.value).toEqual(new Set([hashIn(handout.picture)]))
})

test('a stored picture that is damaged counts as missing, and a backup mends it', async () => {
  const { picture, jpeg } = await preparePicture(gm)
  const backup = await backupFor(gm)
  await set(`attachment/${gm.id}/${hashIn(picture)}`, new Uint8Array(9), store)
  expect([await readPicture(gm, picture), picturesToCome(gm)]).toEqual([undefined, 1])
  expect((await additionsOf(backup)).pictures).toBe(1)
  await importBundle(backup)
  expect([await readPicture(gm, picture), picturesToCome(gm)]).toEqual([jpeg, 0])
})

test('a player is told only of the pictures that were shown, and stores none that the table does not list', async () => {
  const ann = await joined(gm)
  const handout = await preparePicture(gm)
  await preparePicture(gm)
  expect(await additionsOf(await backupFor(ann))).toMatchObject({ entries: [], sheets: 0, pictures: 0 })
  await show(gm, handout)
  await meet(gm, ann)
  const backup = await backupFor(ann)
  expect([(await additionsOf(backup)).pictures, picturesToCome(ann)]).toEqual([1, 0])
  await importBundle({ ...backup, attachments: [...backup.attachments, new Uint8Array(50)] })
  expect(await storedOn(ann)).toHaveLength(2)
})

test('a full phone refuses a new picture, and lists none', async () => {
  fillUp()
  await expect(storePicture(gm, noiseJpeg())).rejects.toMatchObject({ cause: { name: 'QuotaExceededError' } })
  expect(attachmentsOf(gm).listed.value.size).toBe(0)
})

test.each([
  ['full', fillUp],
  [
    'nearly full',
    () => vi.stubGlobal('navigator', { storage: { estimate: async () => ({ quota: 9e8, usage: 8.9e8 }) } }),
  ],
])('a %s phone shows a picture from memory, says nothing, and stores it later', async (_how, fill) => {
  const { picture, jpeg } = await preparePicture(gm)
  const ann = await joined(gm)
  await ann.persistence.stored()
  vi.useFakeTimers({ toFake: ['setTimeout'] })
  fill()
  await attachmentsOf(ann).receive(await attachmentsOf(gm).read(hashIn(picture)))
  expect([await readPicture(ann, picture), await storedOn(ann), ann.persistence.state.value]).toEqual([
    jpeg,
    [],
    'saved',
  ])
  vi.restoreAllMocks()
  vi.unstubAllGlobals()
  vi.advanceTimersByTime(30_000)
  await attachmentsOf(ann).settled()
  expect(await storedOn(ann)).toHaveLength(1)
})

test('pictures are removed with their table, even one that was arriving', async () => {
  const { picture } = await preparePicture(gm)
  const ann = await joined(gm)
  const arriving = attachmentsOf(ann).receive(await attachmentsOf(gm).read(hashIn(picture)))
  await Promise.all([arriving, removeTable(ann.id), removeTable(gm.id)])
  expect([await storedOn(gm), await storedOn(ann)]).toEqual([[], []])
})
