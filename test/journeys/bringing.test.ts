import axe from 'axe-core'
import Papa from 'papaparse'
import { expect, test } from 'vitest'
import { phone } from '../support/browser.ts'
import { join, ledgerShows, relink, rollCharacter, sheetOf, startTable } from '../support/flows.ts'
import { choose, downloaded, enterCode, restore, saved, writeDownCode } from '../support/saving.ts'
import { step } from '../support/step.ts'

const MARKUP = '<img src=x> 灯🕯'
const NOTE = 'It breathes. שלום 👩‍👩‍👧\n'.padEnd(50_000, 'é')

const cellsOf = ({ text }) => Papa.parse(text, { skipEmptyLines: true }).data
const accessible = async ({ page }) =>
  expect(await page.evaluate(`${axe.source}; axe.run().then(({ violations }) => violations)`)).toEqual([])

test('a GM brings a town in, takes it out as files, loses the phone and gets the table back', async () => {
  const [gm, ann] = [await phone(), await phone()]
  let code = ''
  let monthOld = ''

  await step('a GM pastes notes or opens a spreadsheet, sees what it holds, and brings it in', async () => {
    await startTable(gm, 'Millbrook')
    code = await writeDownCode(gm)
    await join(ann, gm)
    await rollCharacter(ann, '=1+1', [6, 6, 6])
    await gm.tap('Ledger', 'Bring in a list')
    await gm.type('Paste or type it', 'Name,Kind\nIt,monster')
    await gm.sees('1 HD · Kept on: Loose ends')
    await gm.type('Paste or type it', `Places\n- The mill - grinds at night\n- ${MARKUP}`)
    await gm.sees('2 new names')
    await accessible(gm)
    await gm.tap('Add openly')
    await gm.sees('Brought in 2 names.')

    await gm.tap('Bring in a list')
    await choose(
      gm,
      'Open a file',
      `\uFEFFOur town;;\r\nNAME;Type;Notes\r\nthe mill;place;\r\n;;\r\n@Chapel;Location;"${NOTE}"\r\n`,
    )
    await gm.sees('Left out: that name is already here.')
    await gm.tap('Add in secret')
    await gm.sees('Brought in 1 name.')
    await ann.tap('Town')
    await ann.sees(MARKUP)
    expect(await ann.page.content()).not.toMatch(/Chapel|grinds/)
  })

  await step(
    'the ledger and the history export with formulas as text, and the history holds no secret',
    async () => {
      await ann.tap('Sheet')
      for (const left of [5, 4, 3]) {
        await ann.tap('Give creep', 'The mill')
        await expect.poll(async () => (await sheetOf(ann)).creep).toBe(left)
      }
      await expect.poll(() => ledgerShows(gm, 'The mill')).toBe(3)
      const ledger = cellsOf(await downloaded(gm, 'Export the ledger (CSV)'))
      expect(
        ledger
          .slice(1)
          .map((row) => [row[0], row[2], row[3], row.at(-1)])
          .sort(),
      ).toEqual([
        ["'@Chapel", 'no', '0', NOTE],
        [MARKUP, 'yes', '0', ''],
        ['The mill', 'yes', '3', 'grinds at night'],
      ])

      const history = await downloaded(gm, 'Table', 'Export the history (CSV)')
      expect(cellsOf(history).at(-1).slice(1, 3)).toEqual([
        "'=1+1",
        expect.stringMatching(/^'=1\+1 gave .*The mill/),
      ])
      expect(history).toEqual(await downloaded(ann, 'Table', 'Export the history (CSV)'))
      await accessible(gm)
    },
  )

  await step('the end of a session offers a backup, to save or to share', async () => {
    await gm.page.evaluate(() => {
      navigator.canShare = () => true
      navigator.share = async ({ files: [file] }) => {
        window.shared = [file.type, (await file.text()).split(',')[0]]
      }
    })
    await gm.tap('GM', /^Session and seats/, 'End session 1')
    const backup = await downloaded(gm, 'Save a backup')
    await gm.sees('They cannot read the ledger.')
    expect(backup.name).toMatch(/^Millbrook \d{4}-\d\d-\d\d \(Porchlight backup\)\.txt$/)
    expect(backup.text).not.toMatch(/Chapel|grinds|breathes/)
    await gm.tap('Share a backup')
    await expect
      .poll(() => gm.page.evaluate('window.shared'))
      .toEqual(['text/plain', 'Porchlight backup of Millbrook'])
    monthOld = backup.text
  })

  await step(
    'a removed character stays removed when a phone comes back after a month of playing them',
    async () => {
      await ann.page.goto('about:blank')
      await gm.page.locator('main').getByText('=1+1', { exact: true }).tap()
      await gm.tap('Details', 'Remove this character')
      await saved(gm)
      await ann.page.clock.setSystemTime(Date.now() + 31 * 86_400_000)
      await ann.page.goto(ann.url)
      await ann.tap('Give creep', 'The mill')
      await expect.poll(async () => (await sheetOf(ann)).creep).toBe(2)
      await relink(ann, gm)
      await ann.control('Roll 3 dice').waitFor()

      await gm.tap('Table')
      await restore(gm, monthOld)
      await gm.tap('Ledger')
      await expect.poll(() => ledgerShows(gm, 'The mill')).toBe(4)
      await gm.tap('GM')
      await gm.control('Invite').waitFor()
      await ann.tap('History')
      await ann.sees('=1+1 was removed from the table.')
    },
  )

  await step(
    'with the GM’s phone and the code both lost, a player takes over and says what each thing holds',
    async () => {
      await gm.wipe()
      await ann.tap('Table', 'I am the GM: open the ledger here', 'The code is lost', 'Become the GM')
      await ann.tap('Go through them')
      await accessible(ann)
      await ann.tap('Less: The mill', 'Less: The mill', 'Less: The mill', 'That is right')
      await ann.sees('Confirmed what each thing holds.')
      await saved(ann)
      await ann.page.reload()
      await ann.sees('Session 1 is over')
      await ann.tap('Ledger')
      expect(await ledgerShows(ann, 'The mill')).toBe(1)
      expect(await ann.page.content()).not.toMatch(/Chapel|grinds/)
    },
  )

  await step(
    'the code turns up, and the first GM takes the table back with the longest note intact',
    async () => {
      await join(gm, ann)
      await enterCode(gm, code)
      await gm.tap('Take it back')
      await gm.control('Go through them').waitFor()
      expect(
        cellsOf(await downloaded(gm, 'Ledger', 'Export the ledger (CSV)'))
          .at(-1)
          .at(-1),
      ).toBe(NOTE)
      await ann.control('Town').waitFor()
    },
  )
})
