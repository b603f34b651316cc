import { expect, test, vi } from 'vitest'
import * as Y from 'yjs'
import { install } from '../bench/campaign.ts'
import { playMouseTwin } from '../simulation/mouseTwins.ts'
import { playTwin, RECOVERY_CODE } from '../simulation/twins.ts'
import { room } from '../support/room.ts'

const { phone } = await room()

const seatOf = (table, member, game, more) => ({
  format: 1,
  table,
  member,
  deviceKeys: { public: '', private: '' },
  secret: { epoch: 1, key: 'A'.repeat(43) },
  recoveryCodes: [],
  label: { game, name: 'Millbrook' },
  openedAt: 1,
  ...more,
})

/** Every tab, every dialog that the sheet or the town opens, every number's history, and some searches. */
async function everythingOn(viewer, table, { tab, paths }) {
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
  await openEach('.dock button:not([aria-keyshortcuts=m], [aria-keyshortcuts=f])')
  await openEach('.content .tiles button')
  const numbers = await page
    .locator('.content a[href*=history]')
    .evaluateAll((links) => links.map((link) => link.hash.split('/').slice(3).join('/')))
  await visit(tab)
  await openEach('.list button.thing')
  for (const query of (await page.getByLabel('Search the town').count())
    ? ['janitor', 'mill', 'watching']
    : []) {
    await viewer.type('Search the town', query)
    await look()
  }
  for (const path of ['history', 'table', ...paths, ...numbers]) await visit(path)
  return seen
}

const TOWN = {
  id: 'town',
  play: playTwin,
  tab: 'town',
  paths: ['history/creep:first', 'history/pool:1', 'history/xp:held', 'prep'],
}
const HMICE = {
  id: 'hmice',
  play: playMouseTwin,
  tab: 'tale',
  paths: ['lore', 'ledger', 'history/now/foe:first:0'],
}

async function screensOfTwins(game, seed, member, seat) {
  vi.useFakeTimers({ toFake: ['Date'], now: 1e12 })
  const twins = [await game.play(seed, 1, 220), await game.play(seed, 2, 220)]
  vi.useRealTimers()
  const viewer = await phone()
  await viewer.installed()
  const screens = []
  for (const [n, { doc }] of twins.entries()) {
    const table = `twin${n}`
    await install(
      viewer,
      { table, chunks: [Y.encodeStateAsUpdate(doc)] },
      seatOf(table, member, game.id, seat),
    )
    screens.push(await everythingOn(viewer, table, game))
  }
  return screens
}

test('a player sees the same screens and search results, whatever the secrets are', async () => {
  const [one, other] = await screensOfTwins(TOWN, 3, 'Ann')
  expect(one.filter((screen) => screen.includes('Search the town')).length).toBeGreaterThan(3)
  expect(one).toEqual(other)
})

test('so does whoever holds the GM’s phone while it is locked', async () => {
  const [one, other] = await screensOfTwins(TOWN, 4, 'gm', {
    recoveryCodes: [RECOVERY_CODE],
    lock: { salt: '', hash: '', locked: true },
  })
  expect(one).toEqual(other)
})

test('so does a mouse', async () => {
  const [one, other] = await screensOfTwins(HMICE, 3, 'Ann')
  expect(one.filter((screen) => screen.includes('Shrews')).length).toBeGreaterThan(2)
  expect(one).toEqual(other)
})
