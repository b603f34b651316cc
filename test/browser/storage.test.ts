import { readdirSync, rmSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import * as Y from 'yjs'
import { crash } from '../crash/crashes.ts'
import { phone, serve } from '../support/browser.ts'
import { startTable } from '../support/flows.ts'
import { Phone } from '../support/phone.ts'
import { downloaded, morning, restore, saved } from '../support/saving.ts'
import { damage, erase, keysOn, plant, storeOn } from '../support/stored.ts'

async function gmOnDay(day, prepare) {
  const gm = await phone({ ownBrowser: true })
  if (prepare) await gm.context.addInitScript(prepare).then(() => gm.page.reload())
  await startTable(gm, 'Millbrook')
  for (let next = 2; next <= day; next++) await morning(gm, next)
  await saved(gm)
  return gm
}

async function reloadsTo(gm, day) {
  await gm.page.reload()
  await gm.sees(`Day ${day} ·`)
}

async function wordsOn(each) {
  const { doc } = await storeOn(each)
  return [...doc.share.keys()]
    .filter((name) => name.startsWith('words/'))
    .map((name) => doc.getMap(name).toJSON())
}

function holdStorage() {
  if (origin === 'null') return
  // A transaction that will not end holds up every other, as a slow disk does.
  indexedDB.open('porchlight').onsuccess = ({ target }) => {
    const store = target.result.transaction('tables', 'readwrite').objectStore('tables')
    const hold = () => {
      window.heldFor = performance.now()
      if (!window.released) store.count().onsuccess = hold
    }
    hold()
  }
}

test('no action that was shown as saved is lost when the browser is killed', async () => {
  const result = await crash((await serve()).url, { kills: 4, seed: 1 })
  expect(result).toMatchObject({ kills: 4, lost: 0, errors: [] })
  expect(result.saved).toBeGreaterThanOrEqual(4)
})

test('while storage is slow to load, nothing is shown in the table’s place or written over it', async () => {
  const gm = await gmOnDay(3)
  await gm.installed()
  // The last thing that a new table writes by itself is that this phone has the app.
  await expect.poll(async () => JSON.stringify(await wordsOn(gm))).toContain('"app":"stored"')
  const before = Y.encodeStateVector((await storeOn(gm)).doc)
  await gm.context.addInitScript(holdStorage)
  await gm.page.goto('about:blank')
  await gm.page.goto(gm.url)
  await expect.poll(() => gm.page.evaluate('window.heldFor')).toBeGreaterThan(2500)
  expect(await gm.read()).toBe('')
  await gm.page.evaluate('window.released = true')
  await gm.sees('Day 3 ·')
  expect(Y.encodeStateVector((await storeOn(gm)).doc)).toEqual(before)
  expect(await keysOn(gm, 'seat/')).toHaveLength(1)
})

test('a write that hangs is never called saved, and the app speaks up', async () => {
  const gm = await gmOnDay(1)
  await gm.page.evaluate(holdStorage)
  await gm.page.waitForFunction(() => window.heldFor)
  await morning(gm, 2)
  await gm.page.getByText('This phone cannot save').waitFor({ timeout: 60_000 })
  expect(await gm.read('.mark')).toBe('Saving…')
  await gm.page.evaluate('window.released = true')
  await saved(gm)
  await reloadsTo(gm, 2)
})

test('on a full disk play goes on, the app says so and offers a backup, and saves when there is room', async () => {
  const gm = await gmOnDay(2)
  await gm.installed()
  // The browser remembers how much room it found, so the disk has to be full from its start.
  await gm.page.goto('about:blank')
  await gm.context.close()
  const { url } = gm
  gm.url = 'about:blank'
  await gm.switchOn()
  gm.url = url
  const devtools = await gm.context.newCDPSession(gm.page)
  const origin = new URL(url).origin
  await devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 })
  await gm.page.goto(url)

  await morning(gm, 3)
  await gm.sees('This phone cannot save')
  await morning(gm, 4)
  expect(await gm.read('.mark')).toBe('Not saved')
  const other = await phone({ ownBrowser: true })
  await restore(other, (await downloaded(gm, 'Save a backup')).text)
  await other.sees('Day 4 ·')

  await devtools.send('Storage.overrideQuotaForOrigin', { origin })
  await saved(gm)
  expect(await gm.read()).not.toContain('cannot save')
  await reloadsTo(gm, 4)
})

test('saving outlasts a connection that is lost without a word, and storage erased under the open app', async () => {
  const gm = await gmOnDay(2, () => {
    const transaction = IDBDatabase.prototype.transaction
    IDBDatabase.prototype.transaction = function (...how) {
      window.connection = this
      return transaction.apply(this, how)
    }
  })
  await gm.page.evaluate('window.connection.close()')
  await morning(gm, 3)
  await saved(gm)
  await reloadsTo(gm, 3)

  await erase(gm)
  expect(await keysOn(gm, 'chunk/')).toEqual([])
  await morning(gm, 4)
  await saved(gm)
  await reloadsTo(gm, 4)
  await gm.control('Lock').waitFor()
})

test('two tabs on one table follow each other, lock together, and lose nothing', async () => {
  const gm = await gmOnDay(2)
  const second = Object.assign(new Phone(), { page: await gm.context.newPage() })
  await second.page.goto(gm.url)
  for (let day = 3; day <= 6; day++) {
    const [acts, watches] = day % 2 ? [gm, second] : [second, gm]
    await acts.page.bringToFront()
    await morning(acts, day)
    await watches.sees(`Day ${day} ·`)
  }
  await second.tap('Lock', 'I have written it down', ...'2468', ...'2468')
  await gm.sees('The ledger is locked')
  await gm.page.bringToFront()
  await reloadsTo(gm, 6)
  await gm.tap(...'2468', 'Table', 'Remove this table from this phone')
  await gm.sees('This may be the last copy')
  await gm.tap('Remove')
  for (const tab of [gm, second]) await tab.control('Start a table').waitFor()
  expect(await keysOn(gm, '')).toEqual(['format'])
})

test('a phone that is alone loses nothing when its chunks are damaged, or the browser cannot read one', async () => {
  const gm = await gmOnDay(4)
  await damage(gm, await keysOn(gm, 'chunk/'))
  await reloadsTo(gm, 4)
  expect(await gm.read()).not.toContain('damaged')

  // Chromium keeps a large value in a file of its own, and cannot read the store if that is gone.
  const doc = new Y.Doc()
  doc.getText('filler').insert(0, Array.from({ length: 20_000 }, () => crypto.randomUUID()).join())
  await plant(gm, Y.encodeStateAsUpdate(doc))
  await gm.context.close()
  const folder = join(gm.folder, 'profile/Default/IndexedDB')
  const blobs = readdirSync(folder, { recursive: true }).filter(
    (file) => file.includes('.blob') && statSync(join(folder, file)).isFile(),
  )
  for (const file of blobs) rmSync(join(folder, file))
  await gm.switchOn()
  await gm.sees('Day 4 ·')
  // A version that keeps values inside the database has no such file to lose.
  if (blobs.length) await gm.sees('Part of this phone’s copy is damaged')
})

test('the app asks the browser to keep its storage, and says what the answer was', async () => {
  const gm = await gmOnDay(1)
  await gm.tap('Table')
  await gm.sees('This browser may clear the table')
  const devtools = await gm.context.newCDPSession(gm.page)
  await devtools.send('Browser.grantPermissions', { permissions: ['durableStorage'] })
  await gm.page.reload()
  await gm.sees('This browser has promised to keep the table.')
})

test('an iPhone’s tab is told to install first, and its table moves to the installed app', async () => {
  const [tab, app] = [await phone({ ownBrowser: true }), await phone({ ownBrowser: true })]
  await tab.context.addInitScript('navigator.standalone = false')
  await app.context.addInitScript('navigator.standalone = true')
  await Promise.all([tab, app].map(({ page }) => page.reload()))
  await tab.sees('Install before you play')
  await startTable(tab, 'Millbrook')
  await morning(tab, 2)
  await restore(app, (await downloaded(tab, 'Move it to the app', 'Save a backup')).text)
  await app.sees('Day 2 ·')
  await app.tap('Your tables')
  await app.sees('Millbrook')
  expect(await app.read()).not.toContain('Install before you play')
})
