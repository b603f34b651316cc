import { expect, test } from 'vitest'
import { installingPhone as phone, serve } from '../support/browser.ts'
import { LUCKY_DICE, PRACTICE_STEPS, startTable } from '../support/flows.ts'
import { step } from '../support/step.ts'

test('the browser finds the app installable, from a sub-path', async () => {
  const visitor = await phone({ ownBrowser: true })
  await visitor.sees('Ready to play with no internet.')
  const devtools = await visitor.context.newCDPSession(visitor.page)
  expect((await devtools.send('Page.getInstallabilityErrors')).installabilityErrors).toEqual([])
  const { manifest } = await devtools.send('Page.getAppManifest')
  expect([manifest.startUrl, manifest.scope]).toEqual([visitor.url, visitor.url])
})

test('a player who comes back to a table in a tab can still install', async () => {
  const player = await phone({ ownBrowser: true })
  await startTable(player, 'Millbrook')
  await player.page.locator('.mark[data-saving=saved]').waitFor()
  await player.page.reload()
  const devtools = await player.context.newCDPSession(player.page)
  const errors = async () => (await devtools.send('Page.getInstallabilityErrors')).installabilityErrors
  await expect.poll(errors).toEqual([])
})

test('the page may not run inline script or reach another origin', async () => {
  const visitor = await phone()
  const other = visitor.url.replace('127.0.0.1', 'localhost')
  const blocked = await visitor.page.evaluate(async (url) => {
    const violations = []
    document.addEventListener('securitypolicyviolation', (event) => violations.push(event.effectiveDirective))
    document.head.append(
      Object.assign(document.createElement('script'), { textContent: 'window.ran = true' }),
    )
    await fetch(url).catch(() => undefined)
    await new Promise((done) => setTimeout(done, 200))
    return { ran: 'ran' in window, violations }
  }, other)
  expect(blocked).toEqual({ ran: false, violations: ['script-src-elem', 'connect-src'] })
  visitor.errors.length = 0
})

test('one visit is enough to play offline', async () => {
  const site = await serve()
  const visitor = await phone({ ownBrowser: true })
  await visitor.installed()

  await step(
    'after one visit to the first screen, the practice table teaches the whole loop with the host gone',
    async () => {
      site.stop()
      await visitor.restart()
      await visitor.tap('Try a practice table')
      await visitor.page.evaluate(LUCKY_DICE)
      for (const [n, taps] of PRACTICE_STEPS.entries()) {
        await visitor.sees(`${n + 1}/8`)
        for (const name of taps) {
          await visitor.tap(name)
          // Until the dialog is up, the seat switcher has a Theo too.
          if (name === 'Give creep') await visitor.sees('Tell a friend')
        }
      }
      await visitor.sees('That is the whole loop.')

      for (const tab of ['Town', 'History', 'Table']) {
        await visitor.tap(tab)
        await visitor.page.locator('main h1').waitFor()
        expect(await visitor.read()).not.toMatch(/well under the school|against the current|Placed a creep/)
      }
      await visitor.tap('GM', 'Ledger')
      await visitor.sees('The well under the school')
    },
  )

  await step('all of that ran no HMice code, which loads only for a table of mice', async () => {
    const loaded = () =>
      visitor.page.evaluate(async () => {
        const files = performance.getEntriesByType('resource').filter(({ name }) => /\.(js|css)$/.test(name))
        return (await Promise.all(files.map(async ({ name }) => (await fetch(name)).text()))).join()
      })
    const mousy = /fatigue|cleverness|shrew/i
    expect(mousy.test(await loaded())).toBe(false)
    await visitor.page.goto(`${visitor.url}#/tables`)
    await visitor.tap('HMice: Halloween one-shot', 'Make a mouse', /^Wren/, 'Focus')
    expect(mousy.test(await loaded())).toBe(true)
  })
})
