import { expect, test } from 'vitest'
import { playCampaign } from '../bench/campaign.ts'
import { launch, seated } from '../bench/lab.ts'
import { sheetOf, startTable } from '../support/flows.ts'
import { room } from '../support/room.ts'

const { site, phone } = await room()

const hasLatest = (table) =>
  new Promise((done) => {
    const opening = indexedDB.open('porchlight')
    opening.onsuccess = () => {
      const counting = opening.result
        .transaction('tables')
        .objectStore('tables')
        .count(`checkpoint/${table}/latest`)
      counting.onsuccess = () => done(counting.result > 0)
      opening.result.close()
    }
  })

/** A campaign's big chunk is read no further than its checksum, until `release` is called. */
const HOLD_THE_DOCUMENT = `if (crypto.subtle) {
  const digest = crypto.subtle.digest.bind(crypto.subtle)
  const released = new Promise((done) => (window.release = done))
  crypto.subtle.digest = async (name, bytes) => (bytes.byteLength > 50_000 && (await released), digest(name, bytes))
}`

test('a long campaign’s sheet plays before its document is read, and keeps what was played', async () => {
  const campaign = await playCampaign(600, 3)
  const ann = await seated(site.url, campaign, 1)
  try {
    await expect.poll(() => ann.page.evaluate(hasLatest, campaign.table), { timeout: 15_000 }).toBe(true)
    const before = await sheetOf(ann)
    await ann.context.addInitScript(HOLD_THE_DOCUMENT)
    await launch(ann)
    expect([await ann.read('main h1'), await sheetOf(ann)]).toEqual(['Ann', before])

    await ann.tap('Give creep', /^Ben/)
    const after = { ...before, creep: before.creep - 1 }
    await expect.poll(() => sheetOf(ann)).toMatchObject({ creep: after.creep })
    await ann.page.locator('.mark[data-saving=saved]').waitFor()

    // Its words cannot be edited until it is known what they follow.
    await ann.tap('Details')
    await ann.page.locator('dialog[open]').waitFor()
    expect(await ann.front.getByRole('textbox').count()).toBe(0)
    await ann.page.evaluate(() => window.release())
    await ann.type('Name', 'Annie')
    await ann.tap('Close')
    expect([await ann.read('main h1'), (await sheetOf(ann)).creep]).toEqual(['Annie', after.creep])
    await ann.page.locator('.mark[data-saving=saved]').waitFor()

    await ann.page.reload()
    await ann.page.evaluate(() => window.release())
    await ann.sees('Annie')
    expect([(await sheetOf(ann)).creep, ann.errors]).toEqual([after.creep, []])
  } finally {
    await ann.stop()
  }
})

test.each([
  ['before', /\/start-.*js$/],
  ['after', /\/town-start-.*js$/],
])('a table plays when its game’s file arrives %s the app’s own', async (_, slowFile) => {
  const gm = await phone({ serviceWorkers: 'block' })
  await startTable(gm, 'Millbrook')
  await gm.page.waitForFunction(() => localStorage['porchlight:game'])
  let held = 0
  await gm.page.route(slowFile, async (route) => {
    if (held++ === 0) await new Promise((done) => setTimeout(done, 1500))
    await route.continue()
  })
  await gm.page.reload()
  await gm.tap('Morning')
  await gm.sees('Day 2 ·')
  await gm.tap('History')
  await gm.sees('Morning of day 2')
  expect(held).toBeGreaterThan(0)
})
