import { readFileSync } from 'node:fs'
import { beforeEach, expect, test } from 'vitest'
import { install, playCampaign } from '../bench/campaign.ts'
import { phone } from '../support/browser.ts'
import { roll } from '../support/dice.ts'
import type { Phone } from '../support/phone.ts'
import { step } from '../support/step.ts'

let visitor: Phone

beforeEach(async () => {
  visitor = await phone()
})

const SAID = '<img src=x onerror=alert(1)> & the wheel turned'
const page = () => visitor.read('.broadsheet')

/** The saved file, and what it reads as with nothing else to hand. */
async function saved() {
  const [download] = await Promise.all([visitor.page.waitForEvent('download'), visitor.tap('Save')])
  const html = readFileSync(await download.path(), 'utf8')
  const reader = await visitor.context.newPage()
  await reader.setContent(html)
  const words = (await reader.locator('body').innerText()).replace(/\s+/g, ' ').trim()
  const outside = await reader.locator('img, script, link').count()
  await reader.close()
  return { name: download.suggestedFilename(), html, words, outside }
}

test('a session becomes a recap, a file, a report and a final edition', async () => {
  await step(
    'an empty session says what to do, and a played one is a newspaper that the GM is offered',
    async () => {
      await visitor.tap('Try a practice table', 'History', 'Recaps')
      await visitor.sees('No news yet.')
      await visitor.tap('Session 1')
      await visitor.sees('Theo found good company in Mrs. Alder.')

      await visitor.tap('GM', /^Session and seats/, 'June', 'Close', 'Maya', 'Give creep')
      await visitor.type('What did you see? (optional)', SAID)
      await visitor.tap('The old mill', 'GM', 'Spend', 'The old mill')
      await roll(visitor, [[1, 6]], 'Event of 1d6 shock')
      await visitor.tap('Theo', 'Give creep', 'June', 'GM', /^Session and seats/, 'End session 2')
      await visitor.tap('Read the recap of session 2')
      await visitor.sees('The authorities cannot explain 1 strange incident.')
      expect(await page()).toContain(`${SAID} Maya`)
    },
  )

  await step(
    'the saved page stands alone, keeps what was typed as text, and is what a player shares',
    async () => {
      const gms = await saved()
      expect(gms).toMatchObject({
        name: 'The-Harrow-Falls-Gazette-Session-2.html',
        words: await page(),
        outside: 0,
      })
      await visitor.page.evaluate(() => {
        navigator.share = async ({ files }) => void Object.assign(window, { shared: files[0] })
      })
      await visitor.tap('Theo', 'History', 'Recaps', 'Share')
      expect(await visitor.page.evaluate(() => window.shared.text())).toBe(gms.html)
    },
  )

  await step('a player who was away hears what was done to them, and is led to the recap', async () => {
    await visitor.tap('GM', 'Start the next', 'June', 'Start session 3')
    await visitor.tap('June', 'Catch up')
    expect(await visitor.read('dialog ol')).toBe(
      'Something happened: save, or take 1 shock. Theo handed a creep to June. Session 3. The GM has 1 new creep to place.',
    )
    expect(await visitor.page.locator('dialog a').allInnerTexts()).toEqual(['Read the recap of session 2'])
    await visitor.tap('Read the recap of session 2')
    await visitor.sees(SAID)
  })

  await step(
    'the playtest report has no names or typed words, and the ledger’s numbers only when switched on',
    async () => {
      await visitor.tap('Table', 'Playtest report')
      const players = await saved()
      expect(players.words).toContain('Given to things 5 1.7')
      expect(players.words).toContain('Saves passed 0/0')
      expect(players.html).not.toMatch(/Maya|Harrow|old mill|wheel|Creep placed/)
      await visitor.tap('GM', 'Table', 'Playtest report')
      expect((await saved()).html).toBe(players.html)
      await visitor.tap('Add the ledger’s numbers')
      await expect.poll(page).toContain('Creep placed 1 0.3')

      await visitor.tap('Maya', 'Table', 'Playtest report')
      await visitor.type('Which rule got in your way, and how?', 'Ties <b>faded</b>')
      await visitor.sees('1 answer, left out of this copy.')
      expect((await saved()).html).not.toContain('faded')
      await visitor.tap('Add the players’ answers')
      await visitor.sees('read them before you send it')
      expect((await saved()).words).toMatch(/in your way, and how\? Ties <b>faded<\/b>\s*$/)
      await visitor.tap('GM')
    },
  )

  await step('once the GM unseals the ledger, a player reads what their creep became', async () => {
    await visitor.tap('History', 'Recaps', 'Final edition')
    await visitor.sees('This page appears when the GM unseals the ledger.')
    expect(await visitor.control('Save').count()).toBe(0)
    await visitor.tap('Unseal the ledger', 'Unseal it')
    await visitor.sees('The GM unsealed the ledger.')
    await visitor.tap('Maya', 'History', 'Read')
    await expect
      .poll(page)
      .toContain('Maya gave 2 creep 2 went to the old mill. Out of it came 1 strange incident.')
  })
})

test('the mice have a chronicle, and last pages of what the GM chose to unseal', async () => {
  await visitor.tap('HMice: Halloween one-shot', 'Begin: The road from Oakendale', 'Bring on Workers ×6')
  await visitor.tap('History', 'Recaps')
  await visitor.sees('The company could count on Workers.')
  await visitor.tap('The last pages', 'Scenes never played', 'Unseal the ledger', 'Unseal it')
  // Eight scenes, and the seven places that only they reach.
  await expect.poll(() => visitor.page.locator('.broadsheet h3').count()).toBe(15)
  expect(await page()).not.toMatch(/The road from Oakendale|GM’s notes|\d HP/)
})

test('an early session of a long campaign reads the same from a checkpoint as from the whole journal', async () => {
  const campaign = await playCampaign(700, 1)
  await install(visitor, campaign, campaign.seats[1])
  await visitor.page.goto(`${visitor.url}#/t/${campaign.table}/story/recap/2`)
  await visitor.sees('The Millbrook Gazette')
  const whole = await page()
  await visitor.page.waitForTimeout(3500) // A checkpoint is stored after three quiet seconds.
  await visitor.page.reload()
  expect(await page()).toBe(whole)
  expect(whole.length).toBeGreaterThan(500)
})
