import { beforeEach, expect, test } from 'vitest'
import { phone } from '../support/browser.ts'
import type { Phone } from '../support/phone.ts'

let gm: Phone

beforeEach(async () => {
  gm = await phone({ ownBrowser: true })
})

const field = (label, page = gm.page) => page.getByLabel(label, { exact: true })
const holds = (label, words, page) => expect.poll(() => field(label, page).inputValue()).toBe(words)
const closed = () => gm.page.locator('dialog').waitFor({ state: 'detached' })
const saved = () => gm.page.locator('.mark[data-saving=saved]').waitFor()

async function startTown() {
  await gm.tap('Start a table', 'Start as GM', 'New thing')
  await gm.type('Its name', 'The mill')
  await gm.tap('Add to the scene')
  await closed()
  await saved()
}

async function openTheMill(page = gm.page) {
  await page.locator('.ledger li', { hasText: 'The mill' }).getByRole('button').first().click()
  await field('Private note', page).waitFor()
}

async function secondTab() {
  const page = await gm.context.newPage()
  await page.goto(gm.page.url())
  return page
}

test.each(['Private note', 'The players’ notes'])(
  '“%s” takes in another tab’s typing, and keeps its caret, selection and composition',
  async (label) => {
    await startTown()
    const other = await secondTab()
    for (const page of [gm.page, other]) {
      await openTheMill(page)
      await page.locator('dialog summary', { hasText: 'More' }).click()
    }
    async function elsewhere(key, words) {
      await field(label, other).press(key)
      await other.keyboard.type(words)
      await field(label, other).blur()
    }
    await field(label).pressSequentially('Suspects: Tom.')
    await holds(label, 'Suspects: Tom.', other)
    await field(label).press('ArrowLeft')
    await elsewhere('Control+Home', 'Clue: boot. ')
    await elsewhere('Control+End', ' Why?')
    await holds(label, 'Clue: boot. Suspects: Tom. Why?')
    await gm.page.keyboard.type(', Ned')
    await holds(label, 'Clue: boot. Suspects: Tom, Ned. Why?', other)

    for (const _ of 'Ned') await gm.page.keyboard.press('Shift+ArrowLeft')
    await elsewhere('Control+Home', '1. ')
    await holds(label, '1. Clue: boot. Suspects: Tom, Ned. Why?')

    const keyboard = await gm.context.newCDPSession(gm.page)
    const compose = (text) =>
      keyboard.send('Input.imeSetComposition', {
        text,
        selectionStart: text.length,
        selectionEnd: text.length,
      })
    await compose('やま')
    await elsewhere('Control+Home', 'No. ')
    await compose('やまだ')
    await holds(label, 'No. 1. Clue: boot. Suspects: Tom, やまだ. Why?', other)
    await keyboard.send('Input.insertText', { text: '山田' })
    await gm.page.keyboard.type('!')
    for (const page of [gm.page, other])
      await holds(label, 'No. 1. Clue: boot. Suspects: Tom, 山田!. Why?', page)
  },
)

test('a private note typed without a pause outlasts a reload, and is not called saved before it is', async () => {
  await startTown()
  await openTheMill()
  const mark = await field('Private note').evaluate(async (note) => {
    // A page that is killed gets no last word.
    addEventListener('visibilitychange', (event) => event.stopPropagation(), true)
    note.focus()
    document.execCommand('insertText', false, 'The miller never left')
    await new Promise((drawn) => setTimeout(drawn))
    return document.querySelector('.mark').dataset.saving
  })
  expect(mark).toBe('saving')
  expect(await gm.page.evaluate(() => JSON.stringify(localStorage))).not.toMatch(/miller/)
  await gm.page.reload()
  await gm.sees('The miller never left')
})

test('a paste past a limit is said and kept whole, and goes nowhere until it is shortened', async () => {
  await startTown()
  await gm.tap('New thing')
  await gm.page.keyboard.insertText('n'.repeat(83))
  await gm.sees('Too long by 3: the limit is 80 characters.')
  await gm.tap('Add to the scene')
  await gm.page.keyboard.press('Enter')
  await holds('Its name', 'n'.repeat(83))
  await gm.tap('Close')
  expect(await gm.page.locator('.ledger li').count()).toBe(1)

  await openTheMill()
  await gm.type('Private note', `${'long '.repeat(10_000)}end`)
  await gm.sees('Too long by 3: the limit is 50,000 characters.')
  await gm.page.reload()
  await openTheMill()
  await holds('Private note', `${'long '.repeat(10_000)}end`)
  await field('Private note').press('Control+End')
  for (const _ of 'end') await gm.page.keyboard.press('Backspace')
  await gm.tap('Close')
  await gm.sees('long long')
})

test('a sentence waits through the rule book and a reload, for its own seat, until it is used', async () => {
  const line = 'A line to remember it by (optional)'
  await gm.tap('Try a practice table', 'Ties', 'Mrs. Alder')
  await gm.type(line, 'She kept the light on')
  await gm.tap('The rule')
  await gm.page.reload()
  await gm.tap('Theo', 'Ties', 'Mrs. Alder')
  await holds(line, '')
  await gm.tap('Close', 'Maya', 'Ties', 'Mrs. Alder')
  await holds(line, 'She kept the light on')
  await gm.tap('Heal 1 HP')
  await closed()
  await gm.tap('Ties', 'Mrs. Alder')
  await holds(line, '')
  await gm.tap('Close', 'History')
  await gm.sees('She kept the light on')
})

test('a half-written power waits through Back and a restart, and discarding it can be taken back', async () => {
  await gm.tap('HMice: Halloween one-shot', 'Lore', 'Powers', 'Write a power')
  await gm.type('Name', 'The ford')
  await gm.page.evaluate('history.back()')
  await closed()
  await gm.restart()
  await gm.tap('Lore', 'Powers', 'Write a power')
  await holds('Name', 'The ford')
  await gm.tap('Discard my changes')
  await holds('Name', '')
  await gm.tap('Bring them back')
  await holds('Name', 'The ford')
})

test('real dice that are half entered wait through a reload', async () => {
  await startTown()
  await gm.page.goto(`${gm.page.url().replace(/\/$/, '')}/roll`)
  await gm.type('Your character’s name', 'Ann')
  await gm.tap('I roll real dice', 'Roll 3 dice', 'It shows 1', 'Start again', 'It shows 3', 'It shows 5')
  await gm.sees('So far: 3, 5')
  await gm.page.reload()
  await gm.tap('Roll 3 dice')
  await gm.sees('So far: 3, 5')
  await gm.tap('It shows 4')
  await expect.poll(() => gm.page.locator('.gauge .numeral').allTextContents()).toEqual(['3/3', '5/5', '4'])
})

test('a drag out of a field leaves its dialog open, and a tall dialog stays below the notch', async () => {
  await startTown()
  const screen = await gm.context.newCDPSession(gm.page)
  await screen.send('Emulation.setSafeAreaInsetsOverride', { insets: { top: 59 } })
  await openTheMill()
  await gm.page.locator('dialog summary', { hasText: 'More' }).click()
  expect((await gm.page.locator('dialog').boundingBox()).y).toBeGreaterThanOrEqual(59)

  await field('Private note').hover()
  await gm.page.mouse.down()
  await gm.page.mouse.move(100, 10)
  await gm.page.mouse.up()
  await gm.drawn()
  expect(await gm.page.locator('dialog').count()).toBe(1)
  await gm.page.mouse.click(100, 10)
  await closed()
})
