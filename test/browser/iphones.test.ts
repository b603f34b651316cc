// What iOS does that desktop Chromium does not, each by a stand-in that behaves as WebKit's source says.
import { expect, test } from 'vitest'
import { installingPhone as phone, serve } from '../support/browser.ts'
import { codeOf } from '../support/codes.ts'
import { openLinkScreen, rollCharacter, sheetOf, startTable } from '../support/flows.ts'
import { invitationFrom, realHost } from '../support/meeting.ts'

/** A phone whose every page runs this first. */
async function phoneWith(standIn, options) {
  const made = await phone(options)
  await made.context.addInitScript(standIn)
  await made.page.reload()
  return made
}

const comeBack = ({ page }) => page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')))

test('the installed app saves a backup by the share sheet, and says so only once that has taken it', async () => {
  const gm = await phoneWith(() => {
    navigator.standalone = true
    window.shared = []
    navigator.share = async ({ files }) => {
      if (window.closesSheet) throw new DOMException('Closed', 'AbortError')
      window.shared.push(await files[0].text())
    }
    Object.defineProperty(navigator.userActivation, 'isActive', { get: () => !window.tapIsOld })
  })
  const downloads = []
  gm.page.on('download', (download) => downloads.push(download))
  await startTable(gm, 'Millbrook')
  await gm.page.evaluate('window.closesSheet = window.tapIsOld = true')
  await gm.tap('Table', 'Save a backup')
  await gm.sees('The file is ready.')
  await gm.page.evaluate('window.tapIsOld = false')
  await gm.tap('Save')
  await gm.page.locator('.notice').waitFor({ state: 'detached' })
  expect(await gm.page.evaluate('shared')).toEqual([])

  await gm.page.evaluate('window.closesSheet = false')
  await gm.tap('Save a backup')
  await gm.sees('The backup is made.')
  expect([await gm.page.evaluate('shared'), downloads]).toEqual([
    [expect.stringContaining('PORCHTABLE1:')],
    [],
  ])
})

test('a Safari tab asks before a link joins it, and is never called ready to play offline', async () => {
  await serve(realHost)
  const [gm, tab] = [await phone(), await phoneWith('navigator.standalone = false')]
  await tab.installed()
  await tab.sees('Open Porchlight from there once, while you have internet.')
  await startTable(gm, 'Millbrook')
  await tab.page.goto(await invitationFrom(gm))
  await tab.sees('In the installed app, tap Join a table')
  await tab.tap('Join here, in Safari')
  await rollCharacter(tab, 'Ann', [3, 5, 4])
  await tab.tap('Table')
  await gm.tap('Table', 'Invite')
  await expect
    .poll(() => gm.read('.list'))
    .toBe('Ann’s phone Linked now. It may need the internet to open the app.')
  expect(await tab.read()).not.toContain('Ready to play')
})

test('the screen is held awake from the first tap, again after the page was hidden, and not when that is turned off', async () => {
  const gm = await phoneWith(() => {
    window.locks = new Set()
    addEventListener('click', () => (window.tapped = true), true)
    navigator.wakeLock.request = async () => {
      if (!window.tapped) throw new DOMException('No tap yet', 'NotAllowedError')
      const lock = { release: async () => window.locks.delete(lock) }
      window.locks.add(lock)
      return Object.defineProperty(lock, 'released', { get: () => !window.locks.has(lock) })
    }
  })
  const held = () => gm.page.evaluate(() => window.locks.size)
  await startTable(gm, 'Millbrook')
  await gm.tap('Table')
  await gm.page.reload()
  await gm.sees('This phone will not let the app keep its screen on.')
  await gm.tap('GM', 'Table')
  await expect.poll(held).toBe(1)
  expect(await gm.read()).not.toContain('will not let the app')
  await gm.page.evaluate(() => window.locks.clear())
  await comeBack(gm)
  await expect.poll(held).toBe(1)
  await gm.tap('Keep the screen awake at the table')
  await expect.poll(held).toBe(0)
  await gm.page.reload()
  expect(await gm.control('Keep the screen awake at the table').getAttribute('aria-checked')).toBe('false')
})

function safari16(cutsShort) {
  delete URL.canParse
  const Real = CompressionStream
  window.CompressionStream = class {
    constructor(format) {
      const { readable, writable } = new Real(format)
      let room = 16_384
      const firstBuffer = new TransformStream({
        transform(chunk, out) {
          if (room > 0) out.enqueue(chunk.subarray(0, room))
          room -= chunk.length
        },
      })
      Object.assign(this, { writable, readable: cutsShort ? readable.pipeThrough(firstBuffer) : readable })
    }
  }
}

test.each([
  ['has no CompressionStream', 'delete window.CompressionStream', true],
  ['cuts compressed output short', `(${safari16})(true)`, true],
  ['is old and sound', `(${safari16})(false)`, false],
])('a browser that %s is told whether it is too old', async (_what, standIn, tooOld) => {
  const old = await phoneWith(standIn)
  await old.sees(tooOld ? 'This browser is too old for Porchlight.' : 'Start a table')
  await old.installed()
  expect((await old.read()).includes('Start a table')).toBe(!tooOld)
})

test('with no service worker and no WebRTC, a phone says so and plays through the relay', async () => {
  await serve(realHost)
  const gm = await phone()
  const ann = await phoneWith('delete Navigator.prototype.serviceWorker; delete window.RTCPeerConnection')
  await ann.sees('This browser cannot keep the app')
  await ann.tap('Join a table')
  await ann.sees('This browser cannot link to another phone')
  await startTable(gm, 'Millbrook')
  await ann.type('Paste their code', await invitationFrom(gm))
  await rollCharacter(ann, 'Ann', [3, 5, 4])
  await gm.tap('Creep', '2 creep to Ann')
  await expect.poll(async () => (await sheetOf(ann)).creep).toBe(6)
})

test('after a lock the camera is opened again, and the code on screen is a new one', async () => {
  const gm = await phone({ ownBrowser: true })
  const track = () => gm.page.evaluate(() => document.querySelector('video')?.srcObject?.getTracks()[0].id)
  const code = () => gm.page.locator('img.qr').getAttribute('src')
  await startTable(gm, 'Millbrook')
  await openLinkScreen(gm)
  const before = [await code(), await track()]
  await comeBack(gm)
  await expect.poll(code).not.toBe(before[0])
  await expect.poll(track).not.toBeOneOf([before[1], undefined])

  // A code that was sent as text is kept, since sending it means leaving the app.
  await gm.tap('Swap codes as text')
  const sent = await codeOf(gm)
  await comeBack(gm)
  await gm.page.waitForTimeout(1000)
  expect(await codeOf(gm)).toBe(sent)
})

test('a dialog stays above the keyboard, which does not correct a code', async () => {
  const gm = await phone()
  await startTable(gm, 'Millbrook')
  await gm.tap('Table', 'Meeting point')
  await gm.page.evaluate(() => {
    Object.defineProperty(visualViewport, 'height', { value: 440 })
    visualViewport.dispatchEvent(new Event('resize'))
  })
  const bottom = () => gm.page.evaluate(() => document.querySelector('dialog').getBoundingClientRect().bottom)
  await expect.poll(bottom).toBe(440)
  const field = gm.page.getByLabel('Its address')
  expect([await field.getAttribute('autocorrect'), await field.getAttribute('autocapitalize')]).toEqual([
    'off',
    'none',
  ])
  expect(await gm.page.evaluate(() => getComputedStyle(document.documentElement).overscrollBehaviorY)).toBe(
    'none',
  )
})
