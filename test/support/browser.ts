// The host and the phones of the running test. All are closed when it ends, so no test can lean on another.
import { expect, onTestFinished } from 'vitest'
import { host } from './host.ts'
import { launchSharedBrowser, Phone } from './phone.ts'

let current = null
let browser = null

function resources() {
  if (current) return current
  const own = { sites: [], phones: [] }
  onTestFinished(async ({ task }) => {
    current = null
    const phones = (await Promise.allSettled(own.phones)).flatMap(({ value }) => value ?? [])
    if (task.result.state === 'fail') await printScreens(phones)
    await Promise.all(phones.map((each) => each.stop()))
    for (const site of own.sites) (await site).stop()
    expect(
      phones.flatMap(({ errors }) => errors),
      'errors in a page',
    ).toEqual([])
  })
  current = own
  return own
}

async function printScreens(phones) {
  for (const [n, { page }] of phones.entries()) {
    const words = await page.innerText('body', { timeout: 2000 }).catch(() => '(no page)')
    console.log(`Phone ${n + 1}, at ${page.url()}: ${words.replace(/\s+/g, ' ').slice(0, 1000)}`)
  }
}

/** Starts the host that this test's phones will visit. Without a call, they get a static host. */
export function serve(start = host) {
  const site = start()
  resources().sites.push(site)
  return site
}

/**
 * Opens the app on a new phone. It is a context of one shared browser, with storage in memory and no
 * camera. With `ownBrowser` it is a process, with a profile on disk and a camera. It installs the app only when asked.
 */
export function phone(options = {}) {
  const opening = open(resources(), { installs: false, ...options })
  current.phones.push(opening)
  return opening.then(async (opened) => {
    await opened.page.locator('main').waitFor()
    return opened
  })
}

/** A phone that installs the app at once, as a real one does. */
export const installingPhone = (options = {}) => phone({ installs: true, ...options })

async function open(own, { ownBrowser, url, ...options }) {
  const address = url ?? (await (own.sites.at(-1) ?? serve())).url
  if (ownBrowser) return Phone.start(address, options)
  browser ??= launchSharedBrowser()
  return Phone.startIn(await browser, address, options)
}

export async function closeSharedBrowser() {
  const closing = browser
  browser = null
  await (await closing)?.close()
}
