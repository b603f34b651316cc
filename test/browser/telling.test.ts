import { beforeEach, expect, test } from 'vitest'
import { phone } from '../support/browser.ts'
import type { Phone } from '../support/phone.ts'
import { reach } from '../support/reach.ts'
import { choose } from '../support/saving.ts'

let gm: Phone

beforeEach(async () => {
  gm = await phone()
})

const ONE_SHOT = 'HMice: Halloween one-shot'

test('one tap begins a scene whose words were in sight, and an edit waits until it is given', async () => {
  await gm.tap(ONE_SHOT)
  const promised = await gm.read('.untold')
  expect(await reach(gm, 'Begin: The road from Oakendale')).toBe(1)
  await gm.sees('Next: The pumpkin patch')
  expect(promised).toBe(
    `The players will read ${await gm.read('.told')} New to them: The brook and Oakendale`,
  )

  await gm.tap('Prep', /^Scenes/, /^The road from Oakendale/)
  await gm.type('What the players are told', 'It rains.')
  await expect
    .poll(() => gm.read('main'))
    .toContain('The players will read The road from Oakendale It rains.')
  await gm.tap('Give the players these words', 'GM')
  await expect.poll(() => gm.read('.told')).toBe('It rains.')
})

test('a lore file shows every word that will be public', async () => {
  await gm.tap(ONE_SHOT)
  const entries = [{ kind: 'priesthood', name: 'The Hearth', duty: 'Feed the owl in secret' }]
  await gm.tap('Prep')
  await choose(gm, 'Bring one in', JSON.stringify({ format: 'porchlight-hmice-lore', version: 1, entries }))
  await gm.sees('Everyone at the table will read these')
  expect(await gm.read('dialog')).toContain('Feed the owl in secret')
})

test('the whole ledger is read before it is unsealed, and then reads the same', async () => {
  await gm.tap(ONE_SHOT)
  await gm.tap('Begin: The road from Oakendale', 'History', 'Recaps', 'The last pages', 'All of it')
  await gm.tap('Unseal the ledger', 'Keep it sealed')
  await gm.sees('This page appears when the GM unseals the ledger.')
  await gm.tap('Unseal the ledger')
  const preview = await gm.read('dialog .broadsheet')
  expect(preview).toMatch(/Behind the scenes they played The road from Oakendale .* 30 HP, armour 2/i)
  await gm.tap('Unseal it')
  await expect.poll(() => gm.read('main .broadsheet')).toContain(preview)
})

test('a skill of one’s own keeps its row, through 0 and back', async () => {
  await gm.tap(ONE_SHOT)
  await gm.tap('Make a mouse', 'Make my own', 'Skills')
  for (const name of ['Juggling', 'Whistling']) {
    await gm.type('A skill of your own', name)
    await gm.tap('Add it: Agility')
  }
  const rows = () =>
    gm.page
      .getByRole('button', { name: /^More: (Juggling|Whistling)/ })
      .evaluateAll((all) => all.map((each) => each.ariaLabel))
  for (const tap of [/^More: Juggling/, /^Less: Juggling/, /^Less: Juggling/, /^More: Juggling/]) {
    await gm.tap(tap)
    expect(await rows()).toEqual(['More: Juggling (Agility)', 'More: Whistling (Agility)'])
  }
})

test('a priest’s printed sheet has their reports', async () => {
  await gm.tap(ONE_SHOT)
  await gm.tap('Make a mouse', /^Quill/)
  await gm.tap('Details')
  await gm.type('A report to send home', 'The pumpkins are larger than described.')
  await gm.tap('Send the report')
  await gm.sees('Quill sent a report.')
  await gm.page.goto(gm.page.url().replace(/(#\/t\/[^/]+).*/, '$1/table/print/sheets'))
  await expect
    .poll(() => gm.read('.folio'))
    .toMatch(/Reports sent home .*The pumpkins are larger than described\./i)
})

test('the town’s ledger keeps its rows while creep is placed', async () => {
  await gm.tap('Try a practice table')
  await gm.tap('GM', 'Ledger')
  const places = gm.page.getByRole('button', { name: /^Place / })
  await places.first().waitFor()
  const rows = () => gm.page.locator('.ledger').first().locator('.name').allTextContents()
  const before = await rows()
  // The third ties with the second, so one more creep would lift it.
  await places.nth(2).tap()
  await gm.sees('Placed a creep from the pool')
  expect(await rows()).toEqual(before)
})
