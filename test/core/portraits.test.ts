import 'fake-indexeddb/auto'
import { expect, test } from 'vitest'
import * as Y from 'yjs'
import { additionsOf, writeBackup } from '#core/backup/backup.ts'
import { importBundle, readTableFile } from '#core/backup/bundle.ts'
import { bareJpeg, portraitOf, removePortrait, setPortrait } from '#core/content/portraits.ts'
import { createTable } from '#core/registry/tableRegistry.ts'
import { portraitsIn } from '#core/table/tableTexts.ts'
import { hollowJpeg, segment } from '../support/jpegs.ts'
import { seeded } from '../support/random.ts'
import { joined, meet } from './phones.ts'

const anyone = () => true
const face = (filling) => hollowJpeg(192, filling)
const seen = (table, subject) =>
  portraitOf(table, subject) && atob(portraitOf(table, subject).slice(23)).slice(25)

test('a JPEG keeps its tables and loses every other segment', () => {
  const table = segment(0xdb, 'quantities')
  const extras = [segment(0xe1, 'Exif'), table, segment(0xed, 'Photoshop'), segment(0xfe, 'Hello')]
  expect(bareJpeg(hollowJpeg(192, 'ann', ...extras), 192)).toEqual(hollowJpeg(192, 'ann', table))
})

test('no damage makes the reader throw, or give more than it got', () => {
  const random = seeded(1)
  for (let run = 0; run < 5000; run++) {
    const bytes = hollowJpeg(192, 'ann', segment(0xe1, 'Exif')).slice(0, random.int(0, 40))
    bytes[random.int(0, 36)] = random.pick([0, 0xff, random.int(0, 255)])
    expect(bareJpeg(bytes, 192)?.length ?? 0).toBeLessThanOrEqual(bytes.length)
  }
})

test('of all that a faulty phone could store, only a small picture is shown', async () => {
  const gm = await createTable('town', 'Millbrook')
  const faulty = {
    address: 'https://example.com/spy.jpg',
    svg: new TextEncoder().encode('<svg xmlns="http://www.w3.org/2000/svg"/>'),
    gigapixels: hollowJpeg(65_000, 'ann'),
    twoFrames: hollowJpeg(192, 'ann', segment(0xc2, [8, 255, 0, 255, 0])),
    heavy: face('x'.repeat(5976)),
    nested: new Y.Map(),
    list: [0xff, 0xd8],
    sound: face('x'.repeat(5975)),
  }
  for (const [subject, value] of Object.entries(faulty)) portraitsIn(gm.doc).set(subject, value)
  expect(Object.keys(faulty).filter((subject) => portraitOf(gm, subject))).toEqual(['sound'])
})

test('phones that changed a portrait apart agree on one, and a removal moves the clock', async () => {
  const gm = await createTable('town', 'Millbrook')
  const ann = await joined(gm)
  setPortrait(gm, 'ann', face('one'), anyone)
  setPortrait(ann, 'ann', face('two'), anyone)
  await meet(gm, ann)
  expect([
    ['one', 'one'],
    ['two', 'two'],
  ]).toContainEqual([seen(gm, 'ann'), seen(ann, 'ann')])
  removePortrait(ann, 'ann')
  expect(Y.encodeStateVector(ann.doc)).not.toEqual(Y.encodeStateVector(gm.doc))
  await meet(gm, ann)
  expect(seen(gm, 'ann')).toBeUndefined()
})

test('a backup holds the latest portrait alone, and says that it adds one', async () => {
  const gm = await createTable('town', 'Millbrook')
  const ann = await joined(gm)
  for (const filling of ['first face', 'second face']) setPortrait(ann, 'ann', face(filling), anyone)
  const bundle = { ...(await readTableFile(new Blob([await writeBackup(ann, '')]))), table: gm.id }
  expect(Buffer.from(bundle.update).includes('first face')).toBe(false)
  expect((await additionsOf(bundle)).sheets).toBe(1)
  await importBundle(bundle)
  expect([seen(gm, 'ann'), (await additionsOf(bundle)).sheets]).toEqual(['second face', 0])
})

test('what is not in play gets no portrait, and gives up its place at a full table', async () => {
  const gm = await createTable('town', 'Millbrook')
  expect(setPortrait(gm, 'well', face('well'), () => false)).toEqual({ refused: 'notInPlay' })
  for (let n = 0; n < 40; n++) expect(setPortrait(gm, `t${n}`, face('old'), anyone)).toBeUndefined()
  expect(setPortrait(gm, 'ann', face('ann'), anyone)).toEqual({ refused: 'tooMany' })
  setPortrait(gm, 't0', face('new'), anyone)
  setPortrait(gm, 'ben', face('ben'), (subject) => subject !== 't7')
  expect(['well', 'ann', 't0', 't7', 't8', 'ben'].map((subject) => seen(gm, subject))).toEqual([
    undefined,
    undefined,
    'new',
    undefined,
    'old',
    'ben',
  ])
})
