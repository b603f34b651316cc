import { PNG } from 'pngjs'
import decodeQR from 'qr/decode.js'
import { afterEach, beforeEach, expect, test } from 'vitest'
import { readPairingCode, writePairingCode } from '#net/pairing/pairingCode.ts'
import { installingPhone as phone } from '../support/browser.ts'
import { backAtTable, codeOf, muteSignals, paste, sendCode } from '../support/codes.ts'
import { join, openLinkScreen, rollCharacter, sheetOf, startTable } from '../support/flows.ts'
import type { Phone } from '../support/phone.ts'
import { step } from '../support/step.ts'

let gm: Phone
let ann: Phone
let stranger: Phone

beforeEach(async () => {
  ;[gm, ann, stranger] = await Promise.all([phone(), phone(), phone()])
  await startTable(gm, 'Millbrook')
})

// On a static host, no phone asks anything of any other.
afterEach(() => {
  const asked = [gm, ann, stranger].flatMap(({ requests }) => requests).filter((url) => /^\w+:\/\//.test(url))
  expect(asked.length).toBeGreaterThan(0)
  expect(asked.filter((url) => !url.startsWith(gm.url))).toEqual([])
})

async function seatAnn() {
  await join(ann, gm)
  await rollCharacter(ann, 'Ann', [3, 5, 4])
  await gm.sees('Ann')
}

test('a wrong code says what is wrong with it', async () => {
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

test('a code is good only while it is fresh', async () => {
  let annsFirstCode = ''
  await muteSignals(ann)
  await Promise.all([ann.tap('Join a table'), openLinkScreen(gm)])

  await step('a stale code is named, and following the advice links the phones', async () => {
    await paste(ann, await codeOf(gm))
    await ann.stage('scanned')
    expect(await ann.read('.steps')).toBe('1. Scan theirs 2. Show yours')
    await gm.tap('Back')
    await openLinkScreen(gm)
    await codeOf(gm)
    await paste(gm, await codeOf(ann))
    await gm.sees('That code is out of date')

    const staleAnswer = await codeOf(ann)
    await paste(
      ann,
      `Here you go!\r\n“${(await codeOf(gm)).toLowerCase().replace(/(.{40})/g, '$1 ')}” see you`,
    )
    await expect.poll(() => codeOf(ann)).not.toBe(staleAnswer)
    annsFirstCode = await codeOf(ann)
    await paste(gm, annsFirstCode)
    await rollCharacter(ann, 'Ann', [3, 5, 4])
    await gm.sees('Ann’s phone')
  })

  await step('a code works once', async () => {
    await gm.tap('Back')
    await openLinkScreen(gm)
    await paste(gm, annsFirstCode)
    await gm.sees('That code has been used')
    await gm.tap('Back')
  })
})

const offered = (phone) =>
  expect.poll(() => phone.page.evaluate(() => localStorage['porchlight:doors'])).toBeDefined()

test('a phone’s own camera opens the code, which then makes way for the next friend’s', async () => {
  const linkOnScreen = async () => {
    await gm.stage('showing')
    const { width, height, data } = PNG.sync.read(await gm.page.locator('img.qr').screenshot())
    return decodeQR({ width, height, data })
  }
  await gm.page.setViewportSize({ width: 1280, height: 1080 })
  await openLinkScreen(gm)
  const first = await linkOnScreen()
  expect(first.startsWith(`${gm.url}#/join/by/`)).toBe(true)
  await ann.page.goto(first)
  await rollCharacter(ann, 'Ann', [3, 5, 4])
  expect(ann.page.url()).not.toContain('PORCH')
  await expect.poll(() => gm.read('.list')).toBe('Ann’s phone Linked now. Ready to play offline.')

  await step('a code that has been used lets nobody else in', async () => {
    await stranger.page.goto(first)
    await stranger.stage('scanned')
    await gm.sees('1 other phone is linked.')
  })

  await stranger.page.goto(await linkOnScreen())
  await stranger.sees('Your character’s name')
  await gm.sees('2 other phones are linked.')
})

test('a phone that was closed misses play, and gets it with no scan', async () => {
  await seatAnn()
  await offered(ann)

  await step('the mark claims only what the other phone has confirmed', async () => {
    await expect.poll(() => gm.read('.mark')).toBe('Everyone has it')
    await ann.page.goto('about:blank')
    await gm.tap('Creep', '2 creep to Ann')
    await gm.sees('The GM gave 2 creep')
    expect(await gm.read('.mark')).not.toBe('Everyone has it')
    await gm.tap('Table')
    await gm.sees('They’ll get what you did when it is linked again')
  })

  await ann.restart()
  await expect.poll(async () => (await sheetOf(ann)).creep).toBe(6)
  await expect.poll(() => gm.read('.mark')).toBe('Everyone has it')
})

test('a phone whose signal goes unheard shows its code by itself, and one scan of that is enough', async () => {
  await seatAnn()
  await offered(ann)
  await muteSignals(ann)
  await ann.page.reload()
  await ann.sees('Link again')
  await openLinkScreen(gm)
  await codeOf(gm)
  await paste(gm, await codeOf(ann))
  await backAtTable(ann, gm)
  await expect.poll(() => gm.read('.mark')).toBe('Everyone has it')
})

test('next week, when every phone has been closed, each needs one scan and has its own seat back', async () => {
  await seatAnn()
  await offered(ann)
  await ann.page.goto('about:blank')
  await gm.restart()
  await gm.tap('Creep', '2 creep to Ann')
  await ann.restart()
  await ann.sees('No other phone answers. Wake one, or link again with a scan.')
  await Promise.all([ann.tap('Your tables', 'Join a table'), gm.page.locator('.mark').tap()])
  await sendCode(ann, gm)
  await expect.poll(async () => (await sheetOf(ann)).creep).toBe(6)
  await expect.poll(() => gm.read('.mark')).toBe('Everyone has it')
  expect(await gm.page.locator('.mark .lamp').count()).toBe(1)
})

test('a rejoin offer that is copied to another phone does not let it in', async () => {
  await seatAnn()
  await offered(ann)
  const [{ card }] = JSON.parse(await ann.page.evaluate(() => localStorage['porchlight:doors']))
  const code = readPairingCode(card)
  await stranger.tap('Join a table')
  await paste(stranger, writePairingCode({ ...code, table: 'abcde' }))
  await stranger.sees('The link dropped')
  await stranger.tap('Back')
  expect(await stranger.read()).not.toMatch(/Millbrook|on its way/)
  expect(await gm.page.locator('.mark .lamp').count()).toBe(1)
})

test('one phone holds several tables, and a long note crosses the link whole', async () => {
  await seatAnn()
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
