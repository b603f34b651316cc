import { expect, test } from 'vitest'
import { phone } from '../support/browser.ts'
import { addThing, join, rollCharacter, sheetOf, startTable } from '../support/flows.ts'

async function sitDown() {
  const [gm, ann] = [await phone(), await phone()]
  await startTable(gm, 'Millbrook')
  await addThing(gm, 'The mill', 'Place')
  await join(ann, gm)
  await rollCharacter(ann, 'Ann', [3, 5, 4])
  return { gm, ann }
}

/** Two taps on one spot, a tenth of a second apart by the clock that the page sees. */
async function doubleTap(player, name) {
  await player.control(name).waitFor()
  const box = await player.control(name).boundingBox()
  const touchPoints = [{ x: box.x + 20, y: box.y + box.height / 2 }]
  const devtools = await player.context.newCDPSession(player.page)
  await player.page.evaluate('window.trueTapTimes = true')
  const now = Date.now() / 1000
  for (const timestamp of [now, now + 0.1]) {
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints, timestamp })
    await devtools.send('Input.dispatchTouchEvent', {
      type: 'touchEnd',
      touchPoints: [],
      timestamp: timestamp + 0.02,
    })
    await player.page.waitForTimeout(300)
  }
  await player.page.evaluate('window.trueTapTimes = false')
}

test('a double tap neither repeats an action nor falls through to what is beneath', async () => {
  const { gm, ann } = await sitDown()
  await ann.tap('Give creep')
  await doubleTap(ann, 'The mill')
  await ann.sees('Ann gave a creep to The mill.')
  expect([(await sheetOf(ann)).creep, await ann.read('.bar .quiet')]).toEqual([3, 'Day 1 · Session 1'])
  await doubleTap(ann, 'Morning')
  await gm.sees('Day 2 ·')
  expect(await ann.read('.bar .quiet')).toBe('Day 2 · Session 1')
})

test('when two people reach for Morning, the second is told, and can still mean it', async () => {
  const { gm, ann } = await sitDown()
  await ann.tap('Morning')
  await gm.sees('Day 2 ·')
  await gm.tap('Morning')
  await gm.sees('Someone has just begun day 2.')
  expect(await gm.read('.bar .quiet')).toBe('Day 2 · Session 1')
  await gm.tap('Start another')
  await ann.sees('Morning of day 3')
})

test('a roll that is undone is undone in front of the table', async () => {
  const { gm, ann } = await sitDown()
  // With one creep fewer she has no penalty.
  await ann.tap('Give creep', 'The mill')
  await ann.sees('Ann gave a creep')
  await ann.loadDice([2, 20])
  await ann.tap(/^Roll a physical test/)
  await ann.sees('Ann failed a physical test with 2.')
  await ann.tap('Undo')
  await gm.sees('Ann undid this: Ann failed a physical test with 2.')
})

test('a player’s old lines are the GM’s to undo', async () => {
  const { gm, ann } = await sitDown()
  await ann.tap('Give creep', 'The mill')
  const gift = 'Undo: Ann gave a creep to The mill.'
  await ann.tap('History')
  await ann.control(gift).waitFor()
  for (let day = 2; day < 34; day++) {
    await gm.tap('Morning')
    await gm.sees(`Day ${day} ·`)
  }
  await ann.sees('Day 33 ·')
  await ann.tap('Sheet', /^Creep 3/)
  await ann.sees('Ann gave a creep to The mill.')
  expect(await ann.control(gift).count()).toBe(0)
  await gm.tap(/^Ann/, /^Creep 3/, gift)
  await ann.tap('Sheet')
  await expect.poll(async () => (await sheetOf(ann)).creep).toBe(4)
})

/** Once the link is there, keeps the page busy as a slow phone would, and taps before any timer can run. */
function tapAtOnce() {
  const observer = new MutationObserver(() => {
    const link = document.querySelector('a[href="#/new"]')
    if (!link) return
    observer.disconnect()
    setTimeout(() => {
      for (const end = Date.now() + 300; Date.now() < end; );
      link.click()
    })
  })
  observer.observe(document, { subtree: true, childList: true })
}

async function newcomerWho(does) {
  const newcomer = await phone()
  await newcomer.installed()
  await newcomer.page.goto('about:blank')
  await newcomer.context.addInitScript(does)
  await newcomer.page.goto(newcomer.url)
  return newcomer
}

test('a tap in the first moment of a start is followed, and Back returns from it', async () => {
  const newcomer = await newcomerWho(tapAtOnce)
  await newcomer.sees('Start as GM')
  expect(new URL(newcomer.page.url()).hash).toBe('#/new')
  await newcomer.page.goBack()
  await newcomer.sees('Join a table')
  expect(new URL(newcomer.page.url()).hash).toBe('#/tables')
})

test('a link that is opened while the start looks for a table is followed', async () => {
  const newcomer = await newcomerWho(() => {
    const open = indexedDB.open.bind(indexedDB)
    indexedDB.open = (...name) => {
      location.hash = '#/new'
      return open(...name)
    }
  })
  await newcomer.sees('Start as GM')
  expect(new URL(newcomer.page.url()).hash).toBe('#/new')
})
