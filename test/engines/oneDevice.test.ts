import { readFileSync } from 'node:fs'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { LUCKY_DICE, PRACTICE_STEPS } from '../support/flows.ts'
import { host } from '../support/host.ts'
import { step } from '../support/step.ts'
import { firefox, webkit } from './drivers.ts'

const THUMB = readFileSync(new URL('./thumb.js', import.meta.url), 'utf8')

describe.each([
  ['Firefox', firefox],
  ['WebKit', webkit],
])('%s', (_name, launch) => {
  let site = null
  let browser = null
  const thumb = new Proxy(
    {},
    {
      get:
        (_, move) =>
        (...args) =>
          browser.run(`return thumb.${move}(...${JSON.stringify(args)})`),
    },
  )

  async function open() {
    await browser.open('about:blank')
    await browser.open(site.url)
    await browser.run(THUMB)
  }
  async function reopen() {
    await thumb.saved()
    await browser.restart?.()
    await open()
  }
  const millHolds = (creep) => expect.poll(() => thumb.read('.ledger .figure b')).toBe(String(creep))

  beforeAll(async () => {
    site = await host()
    browser = await launch()
    await open()
  })
  afterAll(async () => {
    await browser?.quit()
    site.stop()
  })

  test('one device keeps a table, starts offline, restores a backup and plays', async () => {
    await step('a table, its ledger and its lock are stored', async () => {
      await thumb.tap('Start a table', 'Start as GM', 'Morning', 'New thing')
      await thumb.type('Its name', 'The mill')
      await thumb.tap('Place', 'Add to the scene', 'Place a creep on The mill')
      await millHolds(1)
      await thumb.tap('Lock', 'I have written it down', ...'2468', ...'2468')
      await thumb.sees('The ledger is locked')
      await thumb.installed()
      await reopen()
      await thumb.sees('Day 2 ·')
      await thumb.tap(...'2468')
      await millHolds(1)
    })

    await step('it starts with the host gone', async () => {
      site.stop()
      await reopen()
      await thumb.tap('Morning')
      await thumb.sees('Day 3 ·')
      await millHolds(1)
    })

    await step('a backup and the recovery code bring back a table that was removed', async () => {
      await thumb.tap('Table', 'Show the recovery code')
      const code = await thumb.read('.code')
      const backup = await thumb.download('I have written it down', 'Save a backup')
      await thumb.tap('Remove this table from this phone', 'Remove')
      await thumb.sees('Start a table')
      await thumb.choose(backup)
      await thumb.tap('Restore')
      await thumb.sees('Day 3 ·')
      await thumb.tap('Table', 'I am the GM: open the ledger here')
      await thumb.type('The 28 letters and digits that you wrote down', code)
      await thumb.tap('Open the ledger')
      await millHolds(1)
    })

    await step('the practice table goes round the core loop', async () => {
      await thumb.tap('Your tables', 'Try a practice table')
      await browser.run(LUCKY_DICE)
      for (const [n, taps] of PRACTICE_STEPS.entries()) {
        await thumb.sees(`${n + 1}/`)
        for (const tap of taps) {
          await thumb.tap(tap.source ? { pattern: tap.source } : tap)
          if (tap === 'Give creep') await thumb.sees('Tell a friend')
        }
      }
      await thumb.sees('That is the whole loop.')
    })
  })
})
