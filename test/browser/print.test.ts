import type { Page } from 'playwright-core'
import { beforeEach, expect, test } from 'vitest'
import { phone } from '../support/browser.ts'
import { join } from '../support/flows.ts'
import type { Phone } from '../support/phone.ts'
import { crowdedTable, pagesIn, printing, speak } from '../support/printing.ts'

const TABLES = { town: await crowdedTable('town'), hmice: await crowdedTable('hmice') }
const GAMES = Object.keys(TABLES)

let gm: Phone
let page: Page

beforeEach(async () => {
  gm = await phone({ isMobile: false })
  page = gm.page
})

const pages = async () => [
  pagesIn(await page.pdf({ format: 'A4' })),
  pagesIn(await page.pdf({ format: 'Letter' })),
]

/** Laid out for A4, the narrower paper: words that leave the page or their box, or that print and should not. */
async function strayWords() {
  await page.emulateMedia({ media: 'print' })
  await page.setViewportSize({ width: 703, height: 960 })
  const stray = await page.evaluate(() => {
    const found = []
    const range = document.createRange()
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT)
    while (walker.nextNode()) {
      const { data, parentElement } = walker.currentNode
      if (!data.trim() || !parentElement.checkVisibility()) continue
      range.selectNode(walker.currentNode)
      const words = range.getBoundingClientRect()
      const box = parentElement
        .closest('.folio :is(td, th, section, header, .figures p), .folio')
        ?.getBoundingClientRect()
      const inside = box && words.left > box.left - 1 && words.right < Math.min(703, box.right) + 1
      if (!inside || words.bottom > Math.min(box.bottom + 3, document.documentElement.scrollHeight))
        found.push(data)
    }
    return found
  })
  await page.emulateMedia({ media: null })
  await page.setViewportSize({ width: 360, height: 740 })
  return stray
}

test.each(GAMES)('the %s rules say what this table has changed, and not what that replaced', async (game) => {
  const open = await printing(gm, TABLES[game], game)
  await open('rules')
  const said = await gm.read('.folio')
  expect(said.match(/◆/g)).toHaveLength({ town: 8, hmice: 7 }[game])
  expect(said).toContain(
    { town: 'Roll a d20: 13 or more succeeds. ◆ Penalties', hmice: 'HP is 14 + Brawn' }[game],
  )
  expect(said).not.toMatch(/Success avoids it all|All that apply add up|by house rule|phone/)
})

test('a sheet shows its character’s numbers, and the button prints', async () => {
  await gm.tap('Try a practice table', 'Table', 'Print')
  await page.locator('.whose').getByText('Maya').tap()
  await expect.poll(() => page.locator('.folio h2').allInnerTexts()).toEqual(['Maya'])
  expect(await page.locator('.track h3 b').allInnerTexts()).toEqual(['4 / 5', '4 / 4', '5', '0'])
  expect(await page.locator('.marks .now').allInnerTexts()).toEqual(['4', '4', '5', '0'])
  await page.evaluate(() => {
    window.print = () => (window.printed = true)
  })
  await gm.tap('Print')
  expect(await page.evaluate(() => window.printed)).toBe(true)
})

test.each(GAMES)('a %s ledger of 500 runs on, with every row whole under a secret heading', async (game) => {
  const open = await printing(gm, TABLES[game], game)
  await open('ledger')
  expect(await page.locator('tbody tr').count()).toBe({ town: 501, hmice: 500 }[game])
  expect(await page.locator('table:not(:has(thead .stamp))').count()).toBe(0)
  expect(await strayWords()).toEqual([])
  expect(
    await page
      .locator('tbody tr')
      .first()
      .evaluate((row) => getComputedStyle(row).breakInside),
  ).toBe('avoid')
  const height = await page.locator('.folio').evaluate((folio) => folio.offsetHeight)
  // An A4 page holds 1,032 px.
  expect(pagesIn(await page.pdf({ format: 'A4' }))).toBeGreaterThan(Math.max(20, height / 1032))
})

test.each(['en', 'fr', 'es'].flatMap((language) => GAMES.map((game) => [game, language])))(
  'the %s rules and sheets take a page each in %s, and only long notes take more',
  async (game, language) => {
    const open = await printing(gm, TABLES[game], game)
    await speak(gm, language)
    for (const [path, count] of Object.entries({ rules: 1, 'sheets/blank': 1, sheets: 13 })) {
      await open(path)
      expect([path, await pages(), await strayWords()]).toEqual([path, [count, count], []])
    }
    expect(await gm.read('.folio')).toMatch(/The end\.$/)
  },
)

test('a mouse’s printed Agility is what its checks add, and says that armour is why', async () => {
  const [host, player] = [await phone(), await phone()]
  await host.tap('HMice: Halloween one-shot')
  await join(player, host)
  await player.tap(/^Bramble/, 'Table', 'Print')
  await expect.poll(() => player.read('.folio')).toContain('+0 Agility +2 Armour −2')
})
