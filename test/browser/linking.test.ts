import { expect, test } from 'vitest'
import { codeOf, paste, swapCodes } from '../support/codes.ts'
import { openLinkScreen, rollCharacter, sheetOf, startTable } from '../support/flows.ts'
import { room } from '../support/room.ts'

const { site, phone } = await room()
const [gm, ann, stranger] = [
  await phone({ camera: false }),
  await phone({ camera: false }),
  await phone({ camera: false }),
]

let annsFirstCode = ''

test('a wrong code says what is wrong with it', async () => {
  await startTable(gm, 'Millbrook')
  await openLinkScreen(gm)
  await gm.sees('No camera is free to use')
  await Promise.all([ann.tap('Join a table'), stranger.tap('Join a table')])

  await paste(gm, 'https://example.com/menu')
  await gm.sees('That is not a Porchlight code')
  await paste(gm, (await codeOf(ann)).slice(0, -20))
  await gm.sees('That code is cut short or changed')
  await paste(gm, await codeOf(gm))
  await gm.sees('That is this phone’s own code')
  await paste(ann, await codeOf(stranger))
  await ann.sees('Both phones are trying to join')

  await stranger.tap('Back')
  await startTable(stranger, 'Another town')
  await openLinkScreen(stranger)
  await paste(gm, await codeOf(stranger))
  await gm.sees('That code belongs to a different table')
})

test('a stale code is named, and following the advice links the phones', async () => {
  await paste(ann, await codeOf(gm))
  await ann.stage('scanned')
  await gm.tap('Back')
  await openLinkScreen(gm)
  await codeOf(gm)
  await paste(gm, await codeOf(ann))
  await gm.sees('That code is out of date')

  await paste(ann, `Here you go!\r\n“${(await codeOf(gm)).toLowerCase().replace(/(.{40})/g, '$1 ')}” see you`)
  await ann.page.waitForTimeout(500)
  annsFirstCode = await codeOf(ann)
  await paste(gm, annsFirstCode)
  await rollCharacter(ann, 'Ann', [3, 5, 4])
  await gm.sees('Ann')
})

test('a code works once', async () => {
  await openLinkScreen(gm)
  await paste(gm, annsFirstCode)
  await gm.sees('That code has been used')
  await gm.tap('Back')
})

test('the mark claims only what the other phone has confirmed', async () => {
  await expect.poll(() => gm.read('.mark')).toBe('Everyone has it')
  await ann.restart()
  await gm.tap('Creep', '2 creep to Ann')
  await gm.sees('The GM gave 2 creep')
  expect(await gm.read('.mark')).not.toBe('Everyone has it')
  await gm.tap('Table')
  await gm.sees(/They’ll get what you did when it is linked again|One scan brings it back, with what you did/)
})

test('someone who taps Join at a table that they have gets their own seat back, and what they missed', async () => {
  await ann.tap('Your tables', 'Join a table')
  await openLinkScreen(gm)
  await swapCodes(gm, ann)
  await expect.poll(async () => (await sheetOf(ann)).creep).toBe(6)
  await expect.poll(() => gm.read('.mark')).toBe('Everyone has it')
  expect(await gm.page.locator('.mark .lamp').count()).toBe(1)
})

test('one phone holds several tables, and a long note crosses the link whole', async () => {
  await ann.tap('Your tables')
  await startTable(ann, 'Ann’s own')
  await ann.tap('Your tables')
  await ann.sees('Millbrook')
  await ann.tap(/^Millbrook/, 'Details')
  const note = Array.from({ length: 9000 }, (_, n) => (n * 7919).toString(36).slice(-4))
    .join(' ')
    .concat(' <b>灯</b> 🕯️')
  await ann.type('Notes', note)
  await gm.tap(/^Ann/, 'Details')
  await expect.poll(() => gm.page.getByLabel('Notes').inputValue()).toBe(note)
})

test('the screen is held awake at a table, again after the page was hidden, and not when that is turned off', async () => {
  await stranger.context.addInitScript(() => {
    window.locks = new Set()
    navigator.wakeLock.request = async () => {
      const lock = { release: async () => window.locks.delete(lock) }
      window.locks.add(lock)
      return lock
    }
  })
  const held = () => stranger.page.evaluate(() => window.locks.size)
  await stranger.tap('Back', 'Table')
  await stranger.page.reload()
  await expect.poll(held).toBe(1)
  await stranger.page.evaluate(() => {
    window.locks.clear()
    document.dispatchEvent(new Event('visibilitychange'))
  })
  await expect.poll(held).toBe(1)
  await stranger.tap('Keep the screen awake at the table')
  await expect.poll(held).toBe(0)
  await stranger.page.reload()
  expect(await stranger.control('Keep the screen awake at the table').getAttribute('aria-checked')).toBe(
    'false',
  )
})

test('on a static host, no phone has asked anything of any other', () => {
  const asked = [gm, ann, stranger].flatMap(({ requests }) => requests).filter((url) => /^\w+:\/\//.test(url))
  expect(asked.length).toBeGreaterThan(0)
  expect(asked.filter((url) => !url.startsWith(site.url))).toEqual([])
})
