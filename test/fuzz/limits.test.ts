import 'fake-indexeddb/auto'
import { execFileSync } from 'node:child_process'
import { expect, test } from 'vitest'
import { admit } from '../../src/table/charter.ts'
import { foundTable } from '../../src/table/founding.ts'
import { hasRoomFor, shutOut } from '../../src/table/membership.ts'

test('input past a limit is refused within a heap of 128 MB', () => {
  const args = ['--max-old-space-size=128', '--import', 'tsx', 'test/fuzz/oversized.ts']
  expect(JSON.parse(execFileSync(process.execPath, args, { timeout: 110_000 }))).toEqual({
    hugeBackup: 'fileTooLarge',
    inflatingBackup: 'fileDamaged',
    nestedBackup: 'fileDamaged',
    prefixesOnly: 'notATableFile',
    hugeList: 'tooLarge',
    manyRows: 'tooMany',
    manyColumns: 'tooWide',
    manyNameColumns: 'tooWide',
    manyQuotes: 'openQuote',
    manyTabs: 'tooWide',
    longLine: 'longName',
    longEntry: 'unreadable',
    nestedFacts: 'unreadable',
    nestedDeed: 'read',
    longCode: 'codeLength',
  })
})

test('a backup of millions of tiny parts is refused within a heap of 256 MB', () => {
  const args = ['--max-old-space-size=256', '--import', 'tsx', 'test/fuzz/crafted.ts']
  expect(JSON.parse(execFileSync(process.execPath, args, { timeout: 110_000 }))).toEqual({
    wideParcel: 'RangeError',
    manyItems: 'fileTooLarge',
    manyDocuments: 'fileDamaged',
    manyValues: 'fileTooLarge',
    manyBrackets: 'fileTooLarge',
  })
})

test('a table of 100 phones takes no new one until the GM removes one', async () => {
  const table = await foundTable('town', 'Millbrook')
  for (let n = 1; n < 100; n++) await table.act(() => admit({ id: `phone${n}`, publicKey: '' }))
  expect([hasRoomFor(table, 'new'), hasRoomFor(table, 'phone7')]).toEqual([false, true])
  await table.act(() => shutOut(table.members.value.get('phone7')))
  expect(hasRoomFor(table, 'new')).toBe(true)
})
