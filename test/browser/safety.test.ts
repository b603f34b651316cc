import { setTimeout as sleep } from 'node:timers/promises'
import { beforeEach, expect, test } from 'vitest'
import * as Y from 'yjs'
import { readTableFile } from '#core/backup/bundle.ts'
import { phone, serve } from '../support/browser.ts'
import { eventually, Game } from '../support/game.ts'
import { forbidDirectLinks, invitationFrom, realHost } from '../support/meeting.ts'
import type { Phone } from '../support/phone.ts'
import { downloaded } from '../support/saving.ts'
import { receivedBy, storedOn, tapTheWire } from '../support/snoop.ts'
import { step } from '../support/step.ts'
import { inStore } from '../support/stored.ts'

let phones: Phone[]
let gm: Phone
let ann: Phone
let bea: Phone

const LIFT = 'We’re ready to go on'

const pauseOn = ({ page }) => page.locator('dialog.pause[open]')
const allPaused = (some = phones) => Promise.all(some.map((each) => pauseOn(each).waitFor()))
const nonePaused = (some = phones) =>
  Promise.all(some.map((each) => pauseOn(each).waitFor({ state: 'detached' })))
const lift = (each) => pauseOn(each).getByRole('button', { name: LIFT }).tap()
const chunksOn = (each) => inStore(each, `(store) => store.getAll(IDBKeyRange.bound('chunk/', 'chunk0'))`)
const openSafety = async (each) => {
  await each.tap('Table')
  await each.page.locator('a[href$=safety]').tap()
}

// Ann links directly, and Bea by the meeting point alone. The GM's phone is locked.
beforeEach(async () => {
  await serve(realHost)
  phones = await Promise.all([phone(), phone(), phone()])
  ;[gm, ann, bea] = phones
  const game = await Game.start(gm)
  const invitation = await invitationFrom(gm)
  await forbidDirectLinks(bea)
  await bea.page.reload()
  await tapTheWire(ann)
  for (const player of [ann, bea]) {
    await player.page.goto(invitation)
    await game.seat(player)
  }
  await game.agreed()
  await gm.tap('Lock', 'I have written it down')
  for (const digit of '12341234') await gm.tap(digit)
  await gm.sees('The ledger is locked')
})

test('a pause reaches every phone, points to nobody, and ends for good', async () => {
  await step(
    'one tap in a dialog pauses every phone alike, the locked GM’s too, and nothing typed is lost',
    async () => {
      await ann.tap('Give creep')
      await ann.type('What did you see? (optional)', 'A face at the')
      await bea.tap('Give creep', 'Pause the game')
      await allPaused()
      await Promise.all(phones.map((each) => pauseOn(each).locator('button:enabled').waitFor()))
      const [first, ...rest] = await Promise.all(phones.map(({ page }) => page.screenshot()))
      for (const picture of rest) expect(picture.equals(first)).toBe(true)

      for (const key of ['Space', 'Enter', 'Escape', 'Escape']) await ann.page.keyboard.press(key)
      // As a phone's Back button does.
      await bea.page.locator('dialog').evaluateAll((open) => open.map((dialog) => dialog.close()))
      await expect.poll(() => bea.page.locator('dialog[open]').count()).toBe(2)
      await allPaused()
      await lift(bea)
      await nonePaused()
      await ann.page.keyboard.type(' window')
      expect(await ann.page.locator('dialog input').first().inputValue()).toBe('A face at the window')
      await Promise.all([ann, bea].map((each) => each.tap('Close')))
    },
  )

  await step('it outlasts the asker’s page, comes back to it, and is stored nowhere', async () => {
    const before = await Promise.all(phones.map(chunksOn))
    await bea.tap('Pause the game')
    await allPaused()
    await bea.page.reload()
    await allPaused()
    const [, id] = [...(await receivedBy(ann)).matchAll(/"up":\["([\w-]{12})"/g)].at(-1)
    for (const each of phones) expect(await storedOn(each)).not.toMatch(new RegExp(`${id}|pause`, 'i'))
    // The host's copy and every export are made from this document.
    expect(await Promise.all(phones.map(chunksOn))).toEqual(before)
  })

  await step('a phone that slept does not bring it back', async () => {
    const devtools = await ann.context.newCDPSession(ann.page)
    await devtools.send('Debugger.enable')
    await devtools.send('Debugger.pause')
    await lift(bea)
    await nonePaused([gm, bea])
    await gm.page.evaluate(() => {
      new MutationObserver(() => (window.cameBack ||= !!document.querySelector('.pause'))).observe(
        document.body,
        {
          subtree: true,
          childList: true,
        },
      )
    })
    await sleep(10_500)
    await devtools.send('Debugger.disable')
    await nonePaused()
    await gm.sees('Everyone has it')
    expect(await gm.page.evaluate(() => Boolean(window.cameBack))).toBe(false)
  })
})

test('lines and veils are shared, and point to nobody', async () => {
  await gm.page.clock.install()

  await step('lines and veils read the same on every phone, whoever asked', async () => {
    await Promise.all(phones.map(openSafety))
    await ann.page.evaluate(() => {
      window.marks = new Set()
      const mark = document.querySelector('.mark')
      new MutationObserver(() => window.marks.add(mark.textContent)).observe(mark, {
        subtree: true,
        characterData: true,
      })
    })
    await ann.tap('Something else', 'Make it a line')
    await ann.sees('Write a few words')
    await ann.type('What is it about?', '<b>Wells</b>')
    await ann.tap('Make it a line', 'Spiders and insects', 'Make it a veil')
    await bea.tap('Bullying', 'Make it a line', 'Gore', 'Make it a line')
    await gm.tap('Remove: Gore', 'Remove')
    const look = ({ page }) =>
      page.evaluate(() => {
        const content = document.querySelector('.content')
        const ring = document.querySelector(':focus-visible:not(h1)')
        return [content.parentElement.innerHTML, content.scrollTop, ring?.outerHTML]
      })
    await eventually(async () => {
      expect(await ann.page.locator('.boundary li').allInnerTexts()).toEqual([
        '<b>Wells</b>',
        'Bullying',
        'Spiders and insects',
      ])
      for (const other of [gm, bea]) expect(await look(other)).toEqual(await look(ann))
    })
    expect(await ann.page.evaluate(() => [...window.marks].filter((mark) => /ing…/.test(mark)))).toEqual([])
  })

  await step(
    'every phone stores the same bytes, in which no line points to anyone, and so does a backup',
    async () => {
      const [stored] = await eventually(async () => {
        const all = await Promise.all(phones.map(chunksOn))
        expect(all[0]).toHaveLength(1)
        expect(all).toEqual([all[0], all[0], all[0]])
        return all[0]
      })
      await ann.tap('Table')
      const backup = (await downloaded(ann, 'Save a backup')).text
      const { update } = await readTableFile(new Blob([backup]))
      expect(Buffer.from(update).equals(stored)).toBe(true)

      const { structs } = Y.decodeUpdate(stored)
      const added = structs.filter(({ parent }) => String(parent).startsWith('words/safety/'))
      const removals = structs.filter(({ origin }) => added.some(({ id }) => id.client === origin?.client))
      expect(added.map(({ origin, rightOrigin }) => origin ?? rightOrigin)).toEqual([null, null, null, null])
      expect(removals.map(({ content, rightOrigin }) => [content.arr, rightOrigin])).toEqual([[[null], null]])
      for (const { id } of [...added, ...removals])
        expect(structs.filter((each) => each.id.client === id.client).map(({ length }) => length)).toEqual([
          1,
        ])
      expect(
        added.flatMap(({ content }) => content.arr ?? []).sort((a, b) => (a.about < b.about ? -1 : 1)),
      ).toEqual([
        { kind: 'line', about: '<b>Wells</b>', common: false },
        { kind: 'line', about: 'bullying', common: true },
        { kind: 'veil', about: 'spiders', common: true },
      ])

      const readable = backup.split('\n').filter((line) => line.startsWith('{"words/safety/'))
      expect([readable.length, readable]).toEqual([4, readable.toSorted()])
      expect((await downloaded(ann, 'Export the history (CSV)')).text).not.toMatch(/wells|bullying|pause/i)
    },
  )

  await step('a little later the GM alone is told of the change, until they have read it', async () => {
    await gm.tap('Rules')
    await gm.page.clock.fastForward(45_000)
    await gm.page.getByRole('heading', { name: 'The lines and veils have changed' }).waitFor()
    expect(await Promise.all([ann, bea].map(({ page }) => page.locator('.keeping').count()))).toEqual([0, 0])
    await gm.tap('Read them')
    await gm.page.locator('.boundary li', { hasText: 'Bullying' }).waitFor()
    await gm.page.locator('.keeping').waitFor({ state: 'detached' })
  })
})

test('a phone that is linked to nobody says that it alone has paused', async () => {
  await Promise.all([gm, bea].map(({ page }) => page.goto('about:blank')))
  await ann.tap('Pause the game')
  await ann.sees('No other phone is linked, so only this one has paused.')
})
