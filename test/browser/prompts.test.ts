import { beforeEach, expect, test } from 'vitest'
import { phone } from '../support/browser.ts'
import { addThing } from '../support/flows.ts'
import type { Phone } from '../support/phone.ts'

let gm: Phone

beforeEach(async () => {
  gm = await phone()
})

const field = (label) => gm.front.getByLabel(label, { exact: true })
const KEEP = 'Keep it in my sealed note'

async function suggested(label = 'Its name') {
  await gm.tap('Make one up')
  return field(label).inputValue()
}

/** With chance taken out, the first free name on the list is offered first. */
const withoutChance = () => gm.page.evaluate('void (Math.random = () => 0)')

test('the GM is offered no name that is in use, hidden or not, and a player is told nothing by theirs', async () => {
  await gm.tap('Try a practice table', 'GM')
  await addThing(gm, 'the vane farm', 'Place')
  await gm.tap('New thing')
  await gm.type('Its name', 'The Vane motel')
  await gm.page.locator('dialog form > button:last-child').tap()
  await gm.page.locator('dialog').waitFor({ state: 'detached' })
  await gm.page.locator('.mark[data-saving=saved]').waitFor()
  await gm.page.reload()
  await withoutChance()
  await gm.tap('New thing')
  const dice = await gm.control('Make one up').boundingBox()
  expect([await suggested(), await suggested()]).toEqual(['The Vane quarry', 'The Crake farm'])
  expect((await gm.control('Make one up').boundingBox()).y).toBeCloseTo(dice.y, 0)
  await gm.tap('Close', 'Maya', 'Give creep', 'Something new')
  expect(await suggested()).toBe('The Vane motel')
  expect(await gm.page.locator('.whisper').count()).toBe(0)
})

test('a detail that is taken goes into the sealed note, and one that is not goes nowhere', async () => {
  await gm.tap('Try a practice table', 'GM')
  await withoutChance()
  await gm.tap('New thing', 'Make one up', KEEP, 'Person')
  expect(await gm.page.locator('.whisper').count()).toBe(0)
  await gm.tap('Make one up', 'Another detail', KEEP)
  const detail = await gm.read('.whisper p')
  expect([detail, await suggested()]).toEqual(['On Sundays, their shadow is late.', 'Mr. Mott'])
  await gm.tap('Add to the scene', /^Mr\. Mott/)
  await expect.poll(() => gm.front.locator('textarea').first().inputValue()).toBe(detail)

  await gm.tap('Close', 'New thing')
  await gm.type('Its name', 'My own barn')
  expect(await suggested()).toBe('My own barn')
  await gm.tap('Add to the scene', /^My own barn/)
  expect(await gm.front.locator('textarea').first().inputValue()).toBe('')

  await gm.tap('Close', 'Maya', 'History')
  await gm.sees('Mr. Mott entered the story')
  expect(await gm.read()).not.toMatch(/shadow is late|Wrote a note/)
})

test('a creature’s detail waits on its card', async () => {
  await gm.tap('Try a practice table', 'GM')
  await withoutChance()
  await gm.tap('Spend', 'The old mill', 'Make one up', KEEP)
  await gm.front.locator('.priced').first().tap()
  await gm.tap(/^The Thin Man/)
  expect(await gm.read('dialog .prose')).toBe('After dark, it asks to come in.')
  await gm.tap('Close')
})

test('a scene of HMice keeps its detail out of what the players are told', async () => {
  await withoutChance()
  await gm.tap('HMice: Halloween one-shot', 'Prep', /^Scenes/, 'Write a scene', 'Make one up')
  await expect.poll(() => gm.page.getByLabel('Name', { exact: true }).inputValue()).toBe('The Mossy Teapot')
  await gm.tap(KEEP)
  const texts = () => gm.front.locator('textarea').evaluateAll((all) => all.map(({ value }) => value))
  await expect.poll(texts).toEqual(['', 'At dusk, fireflies light the way.'])
  await gm.tap(KEEP)
  await expect.poll(texts).toEqual(['', ''])
})

test('prompts are in the phone’s language', async () => {
  await gm.tap('HMice: Halloween one-shot', 'Prep')
  await gm.control(/^Scenes/).waitFor()
  await gm.page.evaluate(() => localStorage.setItem('porchlight:language', 'fr'))
  await gm.page.reload()
  await withoutChance()
  await gm.tap(/cr[ée]atures/i)
  await gm.page.locator('.adding').tap()
  await gm.tap('Inventer')
  expect([await gm.front.locator('.pane input').inputValue(), await gm.read('.whisper p')]).toEqual([
    'Bardane le crapaud',
    'Le soir, la bête vend des devinettes.',
  ])
})
