import { expect, test, vi } from 'vitest'
import * as Y from 'yjs'
import { install } from '../bench/campaign.ts'
import { playMouseTwin } from '../simulation/mouseTwins.ts'
import { KEYS, playTwin, RECOVERY_CODE } from '../simulation/twins.ts'
import { whisperWithBen } from '../simulation/twinsWhispers.ts'
import { phone } from '../support/browser.ts'
import { downloaded } from '../support/saving.ts'
import { showOn } from '../support/stages.ts'

const seatOf = (table, member, game, more) => ({
  format: 1,
  table,
  member,
  deviceKeys: KEYS[member],
  secret: { epoch: 1, key: 'A'.repeat(43) },
  recoveryCodes: [],
  label: { game, name: 'Millbrook' },
  openedAt: 1,
  ...more,
})

const TABLE = 'twin'

/** A screen's parts load on demand, so it is read when nothing is on its way and nothing is changing. */
function watch({ page }) {
  const fetching = new Set()
  page.on('request', (request) => fetching.add(request))
  for (const end of ['requestfinished', 'requestfailed']) page.on(end, (request) => fetching.delete(request))
  page.on('load', () => fetching.clear())
  return async function screen() {
    await page.locator('main h1').waitFor()
    let [before, now] = ['', await page.locator('body').innerHTML()]
    while (now !== before || fetching.size > 0) {
      await page.waitForTimeout(60)
      ;[before, now] = [now, await page.locator('body').innerHTML()]
    }
    return now
  }
}

/**
 * Holds two phones equal through every tab, every dialog that the sheet or the town opens, every
 * number's history, and some searches. Gives the screens that it saw.
 */
async function compare(viewers, { tab, paths }) {
  const [{ page }] = viewers
  const screens = viewers.map(watch)
  const seen = []
  const onBoth = (act) => Promise.all(viewers.map(act))
  async function look(act) {
    await onBoth(act)
    const same = async () => {
      const [one, other] = await Promise.all(screens.map((screen) => screen()))
      expect(one.split('<')).toEqual(other.split('<'))
      return one
    }
    seen.push(await vi.waitFor(same, { timeout: 8000 }))
  }
  const visit = (path) =>
    look(async (viewer) => {
      await viewer.page.goto('about:blank')
      await viewer.page.goto(`${viewer.url}#/t/${TABLE}/${path}`)
    })
  async function openEach(selector) {
    for (let nth = 0; nth < Math.min(5, await page.locator(selector).count()); nth++) {
      await look(async (viewer) => {
        await viewer.page.locator(selector).nth(nth).tap()
        await viewer.page.locator('dialog[open]').waitFor()
      })
      await onBoth((viewer) => viewer.tap('Close'))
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
  if (await page.getByLabel('Search the town').count())
    for (const query of ['janitor', 'mill', 'watching'])
      await look((viewer) => viewer.type('Search the town', query))
  for (const path of [...paths, ...numbers, 'pocket', 'history', 'table']) await visit(path)
  const exported = await onBoth((viewer) => downloaded(viewer, 'Export the history (CSV)'))
  expect(exported[0].text.split('\n').length).toBeGreaterThan(40)
  expect(exported[0]).toEqual(exported[1])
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

/** Only at the second table has anything been whispered. */
async function twinsOf(game, seed) {
  vi.useFakeTimers({ toFake: ['Date'], now: 1e12 })
  const twins = [await game.play(seed, 1, 220), await game.play(seed, 2, 220)]
  await whisperWithBen(twins[1].doc)
  vi.useRealTimers()
  return twins
}

async function compareTwins(game, seed, member, seat) {
  const twins = await twinsOf(game, seed)
  const viewers = await Promise.all(
    twins.map(async ({ doc }) => {
      const viewer = await phone()
      await viewer.installed()
      const stored = { table: TABLE, chunks: [Y.encodeStateAsUpdate(doc)] }
      await install(viewer, stored, seatOf(TABLE, member, game.id, seat))
      return viewer
    }),
  )
  return compare(viewers, game)
}

const showing = (screens, words) => screens.filter((screen) => screen.includes(words)).length

test('a player gets the same screens, search results and export, whatever the secrets are', async () => {
  expect(showing(await compareTwins(TOWN, 3, 'Ann'), 'Search the town')).toBeGreaterThan(3)
})

test('so does whoever holds the GM’s phone while it is locked', async () => {
  const lock = { salt: '', hash: '', locked: true }
  const screens = await compareTwins(TOWN, 4, 'gm', { recoveryCodes: [RECOVERY_CODE], lock })
  expect(showing(screens, 'Search the town')).toBeGreaterThan(3)
})

test('so does a mouse', async () => {
  expect(showing(await compareTwins(HMICE, 3, 'Ann'), 'Shrews')).toBeGreaterThan(2)
})

test('so does the table screen', async () => {
  const screens = await Promise.all(
    (await twinsOf(TOWN, 3)).map(async ({ doc }) => {
      const tv = await phone()
      const screen = watch(tv)
      await showOn(tv, doc, TABLE)
      return screen
    }),
  )
  await vi.waitFor(async () => expect(await screens[0]()).toBe(await screens[1]()), { timeout: 8000 })
  expect(await screens[1]()).toContain('Ben')
})

test('the comparison does tell two campaigns apart for their GM', async () => {
  await expect(compareTwins(TOWN, 3, 'gm', { recoveryCodes: [RECOVERY_CODE] })).rejects.toThrow(
    'to deeply equal',
  )
})
