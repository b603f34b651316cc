import { cpSync, rmSync } from 'node:fs'
import { expect, test } from 'vitest'
import { installedFiles } from '../bench/bytes.ts'
import { installingPhone as phone, serve } from '../support/browser.ts'
import { buildSite, SITE } from '../support/build.ts'
import { startTable } from '../support/flows.ts'
import { host } from '../support/host.ts'
import { morning, saved } from '../support/saving.ts'
import { step } from '../support/step.ts'

const PUBLISHED = '.scratch/published'

function publish(version) {
  rmSync(PUBLISHED, { recursive: true, force: true })
  cpSync(version, PUBLISHED, { recursive: true })
}

test('a new version waits until it is asked for and nothing can be lost', async () => {
  const next = buildSite('.scratch/next-version', '--minify', 'false')
  publish(SITE)
  const site = await serve(() => host(PUBLISHED))
  const gm = await phone({ ownBrowser: true })
  const version = () => gm.page.locator('script[type=module]').getAttribute('src')
  let first = ''

  await step(
    'a version published during the first visit is found on resuming, and waits while play goes on',
    async () => {
      await startTable(gm, 'Millbrook')
      await gm.installed()
      first = await version()
      await gm.page.evaluate('window.samePage = true')
      await gm.tap('Table', 'Français')
      await gm.sees('Prêt à jouer sans internet.')
      await gm.tap('English')
      await gm.sees('Ready to play with no internet.')
      publish(next)
      await gm.page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')))
      await gm.control('Update Porchlight').waitFor()

      await gm.tap('History', 'Ledger', 'GM')
      await morning(gm, 2)
      expect(await gm.page.evaluate('window.samePage')).toBe(true)
    },
  )

  await step('a new language waits for it', async () => {
    await gm.tap('Table', 'Español')
    await gm.sees('Español is not on this phone yet. Update Porchlight')
  })

  await step('it is not taken while another tab is open, or while play is unsaved', async () => {
    const other = await gm.context.newPage()
    await other.goto(`${site.url}#/tables`)
    await other.getByText('Update Porchlight').waitFor()
    await gm.tap('Table', 'Update Porchlight')
    await gm.sees('Close Porchlight’s other tabs')
    await other.close()
    await expect.poll(() => gm.page.evaluate(async () => (await navigator.locks.query()).held.length)).toBe(1)

    await gm.page.evaluate(() => {
      window.put = IDBObjectStore.prototype.put
      IDBObjectStore.prototype.put = () => {
        throw new DOMException('Full', 'QuotaExceededError')
      }
    })
    await gm.tap('GM')
    await morning(gm, 3)
    await gm.tap('Table', 'Update Porchlight')
    await gm.sees('Some play is not saved yet')
    await gm.page.evaluate('void (IDBObjectStore.prototype.put = window.put)')
    await saved(gm)
    expect(await gm.page.evaluate('window.samePage')).toBe(true)
  })

  await step('once accepted the new version runs with all the data, and with no host', async () => {
    site.stop()
    await Promise.all([gm.page.waitForEvent('load'), gm.tap('Update Porchlight')])
    await gm.sees('Day 3 ·')
    expect(await version()).not.toBe(first)
    await gm.tap('GM')
    await morning(gm, 4)
  })

  await step('it came with the phone’s languages, and the old files are gone', async () => {
    await expect.poll(() => gm.storedFiles()).toEqual(installedFiles(['fr'], next))
    await gm.tap('Table', 'Français')
    await gm.sees('Prêt à jouer sans internet.')
  })
})
