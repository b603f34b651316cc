import 'fake-indexeddb/auto'
import { execFileSync } from 'node:child_process'
import { expect, test } from 'vitest'
import { createTable } from '#core/registry/tableRegistry.ts'
import { hasRoomFor, removeMember } from '#core/table/membership.ts'
import { admit } from '#core/table/tableMeta.ts'

test('input past a limit is refused within a heap of 128 MB', () => {
  const args = ['--max-old-space-size=128', '--import', 'tsx', 'test/fuzz/oversized.ts']
  expect(JSON.parse(execFileSync(process.execPath, args, { timeout: 110_000 }))).toEqual({
    hugeBackup: 'fileTooLarge',
    inflatingBackup: 'fileTooLarge',
    nestedBackup: 'fileDamaged',
    prefixesOnly: 'notATableFile',
    hugeList: 'tooLarge',
    manyRows: 'tooMany',
    manyColumns: 'tooWide',
    manyNameColumns: 'tooWide',
    manyQuotes: 'read',
    manyTabs: 'tooWide',
    longLine: 'read',
    manyLines: 'tooLong',
    manyStrayQuotes: 'tooMany',
    manyBrackets: 'read',
    manySessions: 'tooMany',
    manyMonsters: 'tooMany',
    manyClues: 'tooMany',
    hugeAdventure: 'tooLarge',
    manyNumbers: 'tooLarge',
    nestedAdventure: 'badPart',
    longEntry: 'unreadable',
    nestedFacts: 'unreadable',
    nestedDeed: 'read',
    hugePicture: 'pictureTooLarge',
    gigapixels: 'pictureTooLarge',
    manySegments: 'notAJpeg',
    manyAttachments: 'fileTooLarge',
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
  const table = await createTable('town', 'Millbrook')
  for (let n = 1; n < 100; n++) await table.act(() => admit({ id: `phone${n}`, publicKey: '' }))
  expect([hasRoomFor(table, 'new'), hasRoomFor(table, 'phone7')]).toEqual([false, true])
  await table.act(() => removeMember(table.members.value.get('phone7')))
  expect(hasRoomFor(table, 'new')).toBe(true)
})
