import 'fake-indexeddb/auto'
import { expect, test } from 'vitest'
import { openLedger } from '#core/access/ledgerCodes.ts'
import { writeBackup } from '#core/backup/backup.ts'
import { readList } from '#features/import/readList.ts'
import { loreFile, readLore } from '#games/hmice/rules/loreFile.ts'
import { vocabulary } from '#games/town/content/vocabulary.ts'
import { ledgerFile } from '#games/town/ui/gm/ledgerFile.ts'
import { contentOf, decodeValue, tableOf, wireOf } from './golden.ts'

const { files, table: recorded } = wireOf('6d31272')
const { gm } = recorded.seats

function partsOf(backup) {
  const [readable, block] = backup.split('PORCHTABLE1:\n')
  expect(block).toMatch(/^([\w-]{1,76}\n)+\.\n$/)
  const { update, ...rest } = decodeValue(Buffer.from(block.replace(/[\n.]/g, ''), 'base64url'))
  return {
    lines: readable.split('\n').filter((line) => line.startsWith('{')),
    ...rest,
    content: contentOf(update),
  }
}

test('a backup has the same lines for reading, and the same block to restore from', async () => {
  const table = tableOf(gm, recorded.document)
  expect(partsOf(await writeBackup(table, 'A backup'))).toEqual({ ...partsOf(files.backup), by: gm.member })
  await table.close()
})

test('a lore file with every kind and field reads and is written the same', () => {
  const { entries } = readLore(files.lore)
  expect(entries).toEqual(JSON.parse(files.lore).entries)
  expect(loreFile(entries)).toBe(files.lore)
})

test('the ledger’s spreadsheet is written the same', async () => {
  const table = tableOf(gm, recorded.document)
  await openLedger(table)
  const file = ledgerFile({ journal: table.journal, ledger: table.ledger }, 'Millbrook')
  expect(String(Buffer.from(await file.arrayBuffer()))).toBe(files.ledger.en)
  await table.close()
})

test.each([
  ['en', 'Really'],
  ['fr', 'En réalité'],
  ['es', 'En realidad'],
])('the ledger’s spreadsheet in %s reads back in as a list', (language, really) => {
  expect(readList(files.ledger[language], vocabulary).entries).toMatchObject([
    { name: 'The mill', kind: 'place', note: `${really}: a mouth\nThe wheel turns at night.` },
    { name: 'Mr. Pike', kind: 'person' },
  ])
})
