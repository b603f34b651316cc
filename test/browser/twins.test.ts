import { expect, test, vi } from 'vitest'
import * as Y from 'yjs'
import { install } from '../bench/campaign.ts'
import { playTwin, RECOVERY_CODE } from '../simulation/twins.ts'
import { room } from '../support/room.ts'

const { phone } = await room()

const seatOf = (table, member, more) => ({
  format: 1,
  table,
  member,
  deviceKeys: { public: '', private: '' },
  secret: { epoch: 1, key: 'A'.repeat(43) },
  recoveryCodes: [],
  label: { game: 'town', name: 'Millbrook' },
  openedAt: 1,
  ...more,
})

/** Every tab, every dialog that the sheet or the town opens, every number's history, and some searches. */
async function everythingOn(viewer, table) {
  const { page } = viewer
  const seen = []
  async function look() {
    await page.locator('main h1').waitFor()
    let [before, now] = ['', await page.locator('body').innerHTML()]
    while (now !== before) {
      await page.waitForTimeout(60)
      ;[before, now] = [now, await page.locator('body').innerHTML()]
    }
    seen.push(now.replaceAll(table, 'TABLE'))
  }
  async function visit(path) {
    await page.goto(`${viewer.url}#/t/${table}/${path}`)
    await page.reload()
    await look()
  }
  async function openEach(selector) {
    for (const control of (await page.locator(selector).all()).slice(0, 5)) {
      await control.tap()
      await page.locator('dialog[open]').waitFor()
      await look()
      await viewer.tap('Close')
    }
  }

  await visit('')
  await openEach('.dock button:not([aria-keyshortcuts=m])')
  await openEach('.content .tiles button')
  const numbers = await page
    .locator('.content a[href*=history]')
    .evaluateAll((links) => links.map((link) => link.hash.split('/').slice(3).join('/')))
  await visit('town')
  await openEach('.list button.thing')
  for (const query of (await page.getByLabel('Search the town').count())
    ? ['janitor', 'mill', 'watching']
    : []) {
    await viewer.type('Search the town', query)
    await look()
  }
  for (const path of [
    'history',
    'history/creep:first',
    'history/pool:1',
    'history/xp:held',
    'prep',
    'table',
    ...numbers,
  ])
    await visit(path)
  return seen
}

async function screensOfTwins(seed, member, seat) {
  vi.useFakeTimers({ toFake: ['Date'], now: 1e12 })
  const twins = [await playTwin(seed, 1, 220), await playTwin(seed, 2, 220)]
  vi.useRealTimers()
  const viewer = await phone()
  await viewer.installed()
  const screens = []
  for (const [n, { doc }] of twins.entries()) {
    const table = `twin${n}`
    await install(viewer, { table, chunks: [Y.encodeStateAsUpdate(doc)] }, seatOf(table, member, seat))
    screens.push(await everythingOn(viewer, table))
  }
  return screens
}

test('a player sees the same screens and search results, whatever the secrets are', async () => {
  const [one, other] = await screensOfTwins(3, 'Ann')
  expect(one.filter((screen) => screen.includes('Search the town')).length).toBeGreaterThan(3)
  expect(one).toEqual(other)
})

test('so does whoever holds the GM’s phone while it is locked', async () => {
  const [one, other] = await screensOfTwins(4, 'gm', {
    recoveryCodes: [RECOVERY_CODE],
    lock: { salt: '', hash: '', locked: true },
  })
  expect(one).toEqual(other)
})
