import { readFileSync } from 'node:fs'
import axe from 'axe-core'
import { expect, test } from 'vitest'
import { phone } from '../support/browser.ts'
import { startTable } from '../support/flows.ts'
import { choose } from '../support/saving.ts'

async function bringing() {
  const gm = await phone()
  await startTable(gm, 'Millbrook')
  await gm.tap('Ledger', 'Bring in a list')
  return gm
}

const namesInLedger = (gm) => gm.page.locator('.ledger .name').allInnerTexts()

test('a GM mends an Excel file’s preview, through a reload, and the ledger keeps its order', async () => {
  const gm = await bringing()
  await choose(gm, 'Open a file', '')
  await gm.sees('There are no names in that list.')
  await gm.type('Paste or type it', 'Ada')
  await choose(gm, 'Open a file', 'PK\x03\x04\0\0')
  await gm.sees('That file is not text that can be read here.')
  expect(await gm.front.getByLabel('Paste or type it').inputValue()).toBe('Ada')

  const rows = [
    'Nom;Surnom;Type',
    'Lilith;Zoé;personne',
    'Anne;La s\x9cur;personne',
    'Le puits;;Puits',
    'Total;3;',
  ]
  await choose(gm, 'Open a file', Buffer.from(rows.join('\r\n'), 'latin1'))
  await gm.front.getByLabel('Where the names are').selectOption('Column “Surnom”')
  await gm.sees('Left out until it has a name.')
  await gm.front.getByLabel('Bring in 3').uncheck()
  await gm.tap(/^Row 4/)
  await gm.type('Name', 'Le vieux puits')
  await gm.front.getByRole('group', { name: 'Kind', exact: true }).getByText('Place').tap()
  await gm.type('Sealed note', 'Il respire.')
  expect(await gm.page.evaluate(`${axe.source}; axe.run().then(({ violations }) => violations)`)).toEqual([])

  await gm.page.reload()
  await gm.tap('Bring in a list')
  await gm.sees('3 new names, 1 left out')
  await gm.tap('Add in secret')
  await expect.poll(() => namesInLedger(gm)).toEqual(['Zoé', 'La sœur', 'Le vieux puits'])
  expect(await gm.read('.ledger li:last-child')).toContain('Il respire.')
})

test('the last of 1,000 names can be found and mended, and all are shown before they go public', async () => {
  const gm = await bringing()
  await choose(
    gm,
    'Open a file',
    Array.from({ length: 1000 }, (_, n) => `- Guest ${n + 1} (a spy)`).join('\n'),
  )
  await gm.type('Search the list', 'guest 1000')
  await gm.tap(/^Guest 1000/)
  await gm.type('Name', 'The host')
  await gm.tap('Add openly')
  await gm.sees('Every player will see these names')
  const shown = await gm.front.getByRole('listitem').allInnerTexts()
  expect([shown.length, shown[0], shown.at(-1)]).toEqual([1000, 'Guest 1', 'The host'])
  await gm.tap('Show them')
  await gm.sees('Brought in 1000 names.')
  expect((await namesInLedger(gm)).slice(0, 3)).toEqual(['Guest 1', 'Guest 2', 'Guest 3'])
})

test('a pasted campaign is previewed by kind, can be undone, and its first scene is ready to begin', async () => {
  const gm = await bringing()
  const notes = readFileSync('test/features/campaigns/vault.en.md', 'utf8')
  await gm.type('Paste or type it', notes)
  await gm.sees(/Session .?1.? · .?The pump house/)
  await gm.tap(/^The thing that knocks/)
  await gm.front.getByLabel('Kept on').selectOption('Edith Marsh')
  await gm.sees(/HD.* · Kept on: .?Edith Marsh/)
  await gm.tap('Add openly')
  await gm.sees('Every player will see these names')
  expect(await gm.front.getByRole('listitem').allInnerTexts()).toEqual([
    'Edith Marsh',
    'Deputy Cole',
    'The pump house',
    "St. Brannock's",
  ])
  await gm.tap('Show them')
  await gm.sees('Scenes and the rest are in Prep.')
  await gm.tap('Undo')
  await gm.sees('The list was taken out again.')
  expect(await namesInLedger(gm)).toEqual([])

  await gm.tap('Bring in a list')
  await gm.type('Paste or type it', notes)
  await gm.tap('Add in secret')
  await gm.sees('Scenes and the rest are in Prep.')
  await gm.tap('GM')
  await gm.control(/The school trip/).waitFor()
})
