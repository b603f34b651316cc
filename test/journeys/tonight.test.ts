import { expect, test } from 'vitest'
import { phone } from '../support/browser.ts'
import { join, rollCharacter, startTable } from '../support/flows.ts'
import { reach } from '../support/reach.ts'
import { choose, downloaded } from '../support/saving.ts'
import { step } from '../support/step.ts'

test('a ready town is three taps away, and its clues reach the players’ board and map', async () => {
  const [gm, ann] = [await phone(), await phone()]
  expect(await reach(gm, 'Play tonight', 'Run this town', /^Begin: /)).toBe(3)
  await gm.control(/^Next: /).waitFor()
  await join(ann, gm)
  await rollCharacter(ann, 'Ann', [5, 5, 3])
  await gm.tap('GM')

  await step('a clue takes the GM one tap', async () => {
    await ann.tap('The bus shelter', 'Give a creep', 'The bus shelter', /^Investigate/)
    await ann.page.locator('dialog').waitFor({ state: 'detached' })
    expect(await reach(gm, 'Tell, and grant 50')).toBe(1)
    await ann.tap('Town', 'Clues')
    await expect.poll(() => ann.read('.clue-card')).toMatch(/The bus shelter$/)
    await ann.type('Ask a question', '<b>Who</b> sent it?')
    await ann.tap('Pin it up', /The bus shelter$/, '<b>Who</b> sent it?')
    await gm.tap('Ledger', 'Clues')
    await expect.poll(() => gm.read('.question-thread')).toMatch(/^<b>Who<\/b> sent it\? .*The bus shelter/)
  })

  await step('a pin appears when the GM sets the scene there', async () => {
    const pins = () => ann.page.locator('[data-pin]').allInnerTexts()
    await ann.tap('Map')
    await expect.poll(pins).toEqual(['The bus shelter'])
    await gm.tap('Map')
    await gm.page.locator('[data-pin]', { hasText: 'The tunnel' }).tap()
    await gm.tap('Set the scene here')
    await expect.poll(pins).toEqual(['The bus shelter', 'The tunnel'])
    await expect.poll(() => ann.read('[data-current]')).toBe('The tunnel')
  })
})

test('a campaign that is prepared on a laptop is saved, brought into a new table and run from a phone', async () => {
  const [laptop, gm] = [
    await phone({ viewport: { width: 1366, height: 768 }, isMobile: false }),
    await phone(),
  ]
  await startTable(laptop, 'Millbrook')
  await laptop.tap('Prep', 'Add a person, place or item')
  await laptop.type('Its name', 'The well')
  await laptop.tap('Place', 'Keep it secret for now', 'Add a clue')
  await laptop.type('Clue 1', 'The rope is new.')

  await step('a page that is removed says so, and Undo brings it back whole', async () => {
    await laptop.tap('Remove')
    await laptop.sees('This page has been removed')
    await laptop.tap('Undo')
    await expect
      .poll(() => laptop.page.getByLabel('Clue 1', { exact: true }).inputValue())
      .toBe('The rope is new.')
  })

  await step('a new field takes the keys, which would otherwise be shortcuts', async () => {
    const hasKeys = (label) =>
      laptop.page.getByLabel(label, { exact: true }).and(laptop.page.locator(':focus')).waitFor()
    await laptop.tap('Draft an event or a creature')
    await hasKeys('Its name (players see this)')
    await laptop.tap('Truths', 'Write the truth of level 1')
    await hasKeys('The truth of level 1')
    await laptop.tap('Campaign page')
    await hasKeys('For you alone')
    await laptop.page.keyboard.type('The *well* is dry.')
  })

  await laptop.tap('Write a scene')
  await laptop.type('Name', 'Dusk')
  await laptop.type('What the players are told', 'Someone is singing.')
  await laptop.type('Notes for you alone', '**Near** the well, ask for a mental test. <img src=x>')
  await laptop.page.getByText('Choose its place').tap()
  await laptop.page.locator('details').getByRole('button', { name: 'The well' }).tap()
  await expect
    .poll(() => laptop.read('aside .beginning'))
    .toContain('Someone is singing. New to them: The well')
  const file = await downloaded(laptop, 'Back to the list', 'Save the adventure')
  expect(file.name).toBe('Millbrook adventure.json')

  await startTable(gm, 'Other town')
  await gm.tap('Prep')
  await choose(gm, 'Bring one in', file.text.slice(0, -40))
  await gm.sees('It may have been cut short')
  await choose(gm, 'Bring one in', file.text)
  await gm.tap('Add it to my prep', 'GM', 'Begin: Dusk')
  await expect.poll(() => gm.read('.formatted')).toBe('Near the well, ask for a mental test. <img src=x>')
  await gm.control('Call a mental or social test').waitFor()
  await gm.tap('the well')
  await expect.poll(() => gm.read('dialog')).toContain('The rope is new.')
  await gm.tap('Close', 'Table', 'Print', 'Sheets', 'Ledger')
  await expect.poll(() => gm.read('.register .formatted')).toBe('The well is dry.')
})

test('a new GM does what the notes say without leaving the scene, and is told what the players do', async () => {
  const [gm, ann] = [await phone(), await phone()]
  await gm.tap('Play tonight', 'Run this town')
  await join(ann, gm)
  await rollCharacter(ann, 'Ann', [6, 6, 3])
  await gm.tap('GM', /^Begin: /)

  await step('a name in the notes opens over them', async () => {
    await gm.tap('the label', 'Everyone')
    await ann.tap('Put it in my pocket')
  })

  await step('the next scene keeps off the group when the GM scrolls back up', async () => {
    await gm.tap('Tell', 'Close')
    await gm.page.locator('main .content').evaluate((content) => content.scrollTo(0, 0))
    await gm.drawn()
    await gm.drawn()
    expect(await gm.page.locator('[data-pinned]').count()).toBe(0)
  })

  await step('a gift and a whisper reach the GM', async () => {
    await ann.tap('Give creep', 'The parcel')
    await expect.poll(() => gm.read('.ticker')).toBe('Ann gave a creep to The parcel.')
    await ann.tap('Town', 'Pocket')
    await ann.type('Whisper to the GM', 'I keep the string')
    await ann.tap('Whisper')
    await gm.tap('Read it')
    await gm.sees('I keep the string')
    await gm.tap('Close')
  })

  await step('a draft is unleashed from the notes, and its XP is not forgotten', async () => {
    await gm.tap(/^Next: Toast/, /^Next: Josie/, /^Next: Lost/, /^Next: No cause/)
    await gm.tap('Place a creep on The market square', 'Unleash: A hail of keys', 'Unleash it for 1 creep')
    await gm.tap(/^Session and seats/, 'Award the XP still owed', /^Grant 100: Sighted/)
    await gm.sees('100 / 2000 XP')
  })
})
