import type { Page } from 'playwright-core'
import { beforeEach, expect, test } from 'vitest'
import { phone } from '../support/browser.ts'
import { LUCKY_DICE, PRACTICE_STEPS } from '../support/flows.ts'
import type { Phone } from '../support/phone.ts'
import { step } from '../support/step.ts'

let laptop: Phone
let page: Page

beforeEach(async () => {
  laptop = await phone({
    isMobile: false,
    hasTouch: false,
    viewport: { width: 700, height: 560 },
  })
  page = laptop.page
  await page.locator('.live-region div').waitFor({ state: 'attached' })
})

const focused = () => page.evaluate('document.activeElement.ariaLabel ?? document.activeElement.textContent')

function isInSight(control) {
  const { x, y, width, height } = control.getBoundingClientRect()
  return control.contains(document.elementFromPoint(x + width / 2, y + height / 2))
}

/** Tabs to each control, which must then be in sight, and presses Enter. The focus must not be lost after. */
async function press(...names) {
  for (const name of names) {
    const control = await laptop.control(name).elementHandle()
    for (let tabs = 0; await control.evaluate((it) => it !== document.activeElement); tabs++) {
      if (tabs > 60) throw new Error(`Tab never reaches ${name}`)
      await page.keyboard.press('Tab')
    }
    expect(await control.evaluate(isInSight), `${name} is in sight`).toBe(true)
    await control.press('Enter')
    await page.waitForTimeout(100)
    await page.waitForFunction(() => document.activeElement !== document.body)
  }
}

test('a new screen takes the focus and names the page', async () => {
  expect(await page.title()).toBe('Porchlight')
  await press('Try a practice table')
  await expect.poll(focused).toBe('Maya')
  expect(await page.title()).toBe('Maya · Porchlight')
  await press('Rules')
  await expect.poll(focused).toBe('The rules')
  expect(await page.title()).toBe('The rules · Porchlight')
})

test('a number’s history keeps its heading out of the browser’s own', async () => {
  await press('Try a practice table', /^Corruption/)
  await expect.poll(focused).toBe('Maya’s corruption')
  expect(await page.title()).toBe('History · Porchlight')
})

test('the focus comes back from a dialog that another dialog opened', async () => {
  await press('Try a practice table', 'Ties', 'Mrs. Alder')
  await page.keyboard.press('Escape')
  await expect.poll(focused).toBe('Ties')
})

test('Back closes a dialog and stays on the screen, and then leaves the screen', async () => {
  await press('Try a practice table', /^Corruption/, 'Sheet', 'Harm')
  await page.locator('dialog').waitFor()
  await page.evaluate('history.back()')
  await page.locator('dialog').waitFor({ state: 'detached' })
  expect(await laptop.read('h1')).toBe('Maya')
  await page.evaluate('history.back()')
  await expect.poll(focused).toBe('Maya’s corruption')
})

test('Creepy Town is played by keyboard alone', async () => {
  await page.evaluate(LUCKY_DICE)

  await step('the whole loop of Creepy Town can be played', async () => {
    await press('Try a practice table', ...PRACTICE_STEPS.flat())
    await laptop.sees('That is the whole loop')
  })

  await step('when a control goes, the focus moves to a heading and not to another control', async () => {
    await press('Harm', 'Lose 12 HP', 'Take 1 corruption')
    await expect.poll(() => page.evaluate('document.activeElement.localName')).toMatch(/^h[12]$/)
  })

  await step('single keys can be turned off, and stay off', async () => {
    await page.keyboard.press('m')
    await laptop.sees('Day 3 ·')
    await press('Table', 'Single-key shortcuts', 'Sheet')
    await page.reload()
    await laptop.control('Morning').waitFor()
    await page.locator('.live-region div').waitFor({ state: 'attached' })
    await page.keyboard.press('m')
    await press('Harm', 'Lose 1 SP')
    await laptop.sees('Theo took 1 shock')
    expect(await laptop.read('.bar')).toContain('Day 3 ·')
  })
})

test('a mouse is chosen, checks and fights by keyboard alone', async () => {
  await press('HMice: Halloween one-shot', 'Creature', /^Shrews/, 'Make a mouse', /^Tuck/)
  await laptop.loadDice([3, 6], [4, 6], [6, 6], [5, 6], [1, 6], [1, 6])
  await press(/^Roll Brawn/, 'Attack', /^Attack Shrews: Sling/, /^Roll \dd6 damage/)
  await laptop.sees(/dealt Shrews|Shrews: /)
})
