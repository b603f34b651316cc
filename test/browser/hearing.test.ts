import { beforeEach, expect, test } from 'vitest'
import { phone } from '../support/browser.ts'
import { roll } from '../support/dice.ts'
import { addThing, join, rollCharacter, startTable } from '../support/flows.ts'
import type { Phone } from '../support/phone.ts'
import { step } from '../support/step.ts'

let gm: Phone
let ann: Phone

beforeEach(async () => {
  ;[gm, ann] = await Promise.all([phone(), phone()])
  await startTable(gm, 'Millbrook')
  await join(ann, gm)
  await rollCharacter(ann, 'Ann', [6, 6, 3])
  await addThing(gm, 'The barn', 'Place')
  await gm.tap('Table', 'Roll a character')
  await rollCharacter(gm, 'Bo', [6, 6, 3])
  await ann.sees('Bo')
  for (const { page } of [gm, ann]) await page.evaluate(listen)
})

/** Hears what a screen reader would: words put into a live region that was there before, and is not behind a dialog. */
function listen() {
  const LIVE = '[aria-live], [role=status], [role=alert], [role=log]'
  const known = new Map()
  window.heard = []
  setInterval(() => {
    const front = [...document.querySelectorAll('dialog')].at(-1) ?? document.body
    const roots = [front, ...[...front.querySelectorAll('*')].flatMap((each) => each.shadowRoot ?? [])]
    const regions = roots.flatMap((root) => [...root.querySelectorAll(LIVE)])
    for (const region of known.keys()) if (!regions.includes(region)) known.delete(region)
    for (const region of regions) {
      const parts = [...region.childNodes]
      for (const part of parts) if (known.get(region)?.includes(part) === false) heard.push(part.textContent)
      known.set(region, parts)
    }
  }, 20)
}

async function hears({ page }, act, words) {
  await page.waitForTimeout(500)
  await page.evaluate('heard.length = 0')
  await act()
  await expect.poll(() => page.evaluate('heard')).toEqual(words)
  // Once is enough.
  await page.waitForTimeout(500)
  expect(await page.evaluate('heard')).toEqual(words)
}

test('a player hears their own roll, with its die', () =>
  hears(ann, () => roll(ann, [[14, 20]], /^Roll a physical test/), [
    'Ann passed a physical test with 14. Dice: 14.',
  ]))

test('what is done in a dialog is heard after it closes', () =>
  hears(ann, () => ann.tap('Give creep', 'The barn'), ['Ann gave a creep to The barn.']))

test('a hand-off is heard in an open dialog, and not again when it closes', async () => {
  await ann.tap('Harm')
  await hears(ann, () => gm.tap('Give creep', 'Ann'), ['Bo handed you a creep.'])
  await hears(ann, () => ann.tap('Close'), [])
})

test('a friend’s roll is heard on another tab, and is not shown as new on the sheet long after', async () => {
  await ann.page.clock.install()
  await ann.tap('Rules')
  await hears(ann, () => roll(gm, [[3, 20]], /^Roll a physical test/), [
    'Bo failed a physical test with 3. Dice: 3.',
  ])

  await ann.page.clock.fastForward(15_000)
  await ann.tap('Sheet')
  await ann.control('Harm').waitFor()
  expect(await ann.read('.ticker')).toBe('')
})

test('what falls due is heard on another tab, and named on the sheet', async () => {
  await ann.tap('Give creep', 'The barn', 'Rules')
  await gm.tap('GM', 'Spend', 'The barn')
  await hears(ann, () => roll(gm, [[2, 6]], 'Event of 1d6 shock'), ['Sheet, something is due'])
  await hears(ann, () => ann.tap('Sheet'), ['Save, or take 2 shock'])
})

test('the GM hears what is sealed only while the ledger is open', async () => {
  await gm.tap('GM')

  await step('the GM hears of a question from another tab', async () => {
    await gm.tap('Prep')
    await hears(gm, () => ann.tap('The barn', 'Investigate'), ['GM, something is due'])
    await hears(gm, () => gm.tap('GM'), ['Ann asks to investigate The barn'])
  })

  await step('no sealed word is left to hear once the ledger is locked', async () => {
    await gm.tap('Lock', 'I have written it down')
    await gm.page.locator('dialog .pinpad').waitFor()
    await gm.page.keyboard.type('12341234')
    await gm.page.locator('dialog').waitFor({ state: 'detached' })
    await gm.tap('GM')
    await gm.page.locator('main .pinpad').waitFor()
    await gm.page.keyboard.type('1234')
    await gm.tap('Place a creep on The barn')
    const spoken = gm.page.locator('.live-region p', { hasText: 'Placed a creep from the pool on The barn' })
    await spoken.waitFor()
    await gm.page.keyboard.press('l')
    await gm.control('Spend').waitFor({ state: 'detached' })
    expect(await spoken.count()).toBe(0)
  })

  await step('nor is the heading of the GM’s card', async () => {
    await gm.page.locator('main .pinpad').waitFor()
    await gm.page.keyboard.type('1234')
    await gm.control('Spend').waitFor()
    await gm.tap('Prep')
    await hears(gm, () => gm.tap('GM'), ['Ann asks to investigate The barn'])
    const spoken = gm.page.locator('.live-region p', { hasText: 'Ann asks to investigate' })
    await gm.page.keyboard.press('l')
    await gm.control('Spend').waitFor({ state: 'detached' })
    // On the page's own clock, so that a slow machine cannot look too soon.
    await gm.page.evaluate('new Promise((done) => setTimeout(done, 100))')
    expect(await spoken.count()).toBe(0)
  })
})
