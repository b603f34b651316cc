import 'fake-indexeddb/auto'
import { expect, test } from 'vitest'
import { unlockWithCode } from '#core/access/lock.ts'
import { additionsOf, writeBackup } from '#core/backup/backup.ts'
import { importBundle, readTableFile } from '#core/backup/bundle.ts'
import { createTable, removeTable } from '#core/registry/tableRegistry.ts'
import { draft, joined, meet } from './phones.ts'

const read = (...parts) => readTableFile(new Blob(parts))
const summary = ({ isNew, entries, sheets }) => ({ isNew, lines: entries.length, sheets })

const NAME = 'PORCHTABLE9: <b>灯</b> שלום 👩‍👩‍👧 =1+1'
const NOTE = '𝒩ote\n"é",\t'.repeat(4500)

test('a backup brings back open play, words and the sealed ledger, on a phone that has none of it', async () => {
  const gm = await createTable('town', NAME)
  await gm.act(() => ({
    open: draft('x', 3),
    sealed: { ...draft('y', 7), facts: [['secret', 'mill', { note: NOTE }]] },
  }))
  gm.texts.setField('ann', 'name', NAME)
  gm.texts.setProse('ann', 'notes', NOTE)
  const [backup, { recoveryCodes, deviceKeys }] = [await writeBackup(gm, NAME), gm.membership.value]
  await removeTable(gm.id)

  const bundle = await read(backup)
  const everything = backup + JSON.stringify(bundle.secret) + Buffer.from(bundle.update)
  expect(
    ['"x",3', '"y",7', '"mill"', recoveryCodes[0], deviceKeys.private].map((each) =>
      everything.includes(each),
    ),
  ).toEqual([true, false, false, false, false])
  expect(summary(await additionsOf(bundle))).toEqual({ isNew: true, lines: 2, sheets: 1 })

  const back = await importBundle(bundle)
  expect([back.journal.pool('x'), back.ledger, back.texts.field('ann', 'name')]).toEqual([3, undefined, NAME])
  expect(back.texts.prose('ann', 'notes')).toBe(NOTE)
  await unlockWithCode(back, recoveryCodes[0])
  expect(back.ledger.entries[0].facts).toEqual([['secret', 'mill', { note: NOTE }]])
})

test('looking at a backup changes nothing, and restoring it twice counts it once', async () => {
  const gm = await createTable('town', 'Millbrook')
  const ann = await joined(gm)
  await ann.act(() => ({ open: draft('x', 10) }))
  await gm.act(() => ({ open: draft('x', 1) }))
  const bundle = { ...(await read(await writeBackup(ann, ''))), table: gm.id }
  expect([summary(await additionsOf(bundle)), gm.journal.pool('x')]).toEqual([
    { isNew: false, lines: 1, sheets: 0 },
    1,
  ])
  await importBundle(bundle)
  await importBundle(bundle)
  expect([summary(await additionsOf(bundle)), gm.journal.pool('x')]).toEqual([
    { isNew: false, lines: 0, sheets: 0 },
    11,
  ])
})

test('a sealed entry changes nothing in a player’s backup but the ciphertext', async () => {
  const gm = await createTable('town', 'Millbrook')
  const ann = await joined(gm)
  const parts = async () => (await writeBackup(ann, 'Preface')).split('PORCHTABLE')
  const before = await parts()
  await gm.act(() => ({ sealed: draft('y') }))
  await meet(gm, ann)
  const after = await parts()
  expect([after[0] === before[0], after[1] === before[1]]).toEqual([true, false])
})

test('a backup is read after mail or an editor has been at it, or the cause is named', async () => {
  const backup = await writeBackup(await createTable('town', 'Millbrook'), 'Preface')
  const clean = await read(backup)
  for (const saved of [
    `\uFEFF${backup.replaceAll('\n', '\r\n')}`,
    `Here it is!\n\n${backup.replaceAll('\n', '\n\n> ')}\nSent from my phone.`,
    `${backup}\nThat was the PORCHTABLE file.`,
  ])
    expect(await read(saved)).toEqual(clean)
  const refusals = await Promise.all([
    read(backup.slice(0, -30)),
    read(backup.replace('PORCHTABLE1', 'PORCHTABLE3')),
    read('Name,Kind'),
    readTableFile({ size: 512 * 1024 * 1024 + 1 }),
  ])
  expect(refusals.map(({ refused }) => refused)).toEqual([
    'fileDamaged',
    'fileNewer',
    'notATableFile',
    'fileTooLarge',
  ])
  expect(await additionsOf({ ...clean, update: Uint8Array.of(9, 200, 200) })).toEqual({
    refused: 'fileDamaged',
  })
})
