import puppeteer from 'puppeteer-core'
import { onPath } from '../support/chromium.ts'
import { PATIENCE_MS } from '../support/game.ts'
import { IN_PAGE } from '../support/phone.ts'
import { WATCH } from './lab.ts'

const labelled = (label) => `::-p-xpath(//input[@id=//label[.="${label}"]/@for])`

/**
 * A stock Firefox, which Playwright cannot drive, with as much of a Phone's ways as the flows use.
 * It is driven over a local socket, so it lives in the router's namespace, which no other browser
 * shares. Its camera shows no picture, so it swaps codes as text.
 */
export async function firefoxIn(lab) {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: onPath(['firefox-esr', 'firefox']),
    defaultViewport: { width: 360, height: 740 },
    timeout: PATIENCE_MS,
    extraPrefsFirefox: {
      'dom.securecontext.allowlist': new URL(lab.site.url).hostname,
      'media.navigator.streams.fake': true,
      'media.navigator.permission.disabled': true,
    },
  })
  const page = await browser.newPage()
  const phone = {
    errors: [],
    stop: () => browser.close(),
    page: {
      evaluate: (...args) => page.evaluate(...args),
      reload: () => page.reload(),
      locator: (selector) => ({
        waitFor: ({ state } = {}) => page.waitForSelector(selector, { hidden: state === 'detached' }),
      }),
      getByLabel: (label) => ({ inputValue: () => page.$eval(labelled(label), ({ value }) => value) }),
    },
    async tap(...names) {
      for (const name of names)
        await page
          .locator(
            `::-p-xpath(//*[self::a or self::button][normalize-space()="${name}" or @aria-label="${name}"])`,
          )
          .click()
    },
    async type(label, words) {
      const field = await page.waitForSelector(labelled(label))
      await field.evaluate(
        (input, value) => Object.assign(input, { value }).dispatchEvent(new Event('input')),
        words,
      )
    },
    loadDice: (...dice) =>
      page.evaluate(
        (rolls) => window.loadedDice.push(...rolls.map(([face, sides]) => (face - 0.5) / sides)),
        dice,
      ),
    sees: (words) => page.waitForSelector(`::-p-text(${words})`),
    stage: (name) => page.waitForSelector(`[data-stage=${name}]`),
  }
  lab.phones.push(phone)
  page.setDefaultTimeout(PATIENCE_MS)
  // Firefox reports each connection that gives up as if the page had thrown.
  page.on('pageerror', (error) => String(error).includes('ICE failed') || phone.errors.push(String(error)))
  await page.evaluateOnNewDocument(IN_PAGE + WATCH)
  await page.goto(lab.site.url)
  return phone
}
