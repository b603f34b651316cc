import { expect, test, vi } from 'vitest'
import { playMouseTwin } from '../simulation/mouseTwins.ts'
import { playTwin } from '../simulation/twins.ts'
import { phone } from '../support/browser.ts'
import { addThing, join, rollCharacter, startTable } from '../support/flows.ts'
import { documentOf, mouseStage, showOn, townStage } from '../support/stages.ts'
import { step } from '../support/step.ts'

const USE = 'Use this as the table screen'

test('a device serves as the table screen, from joining to stopping', async () => {
  const gm = await phone({ ownBrowser: true })
  const tv = await phone({ ownBrowser: true, reducedMotion: 'reduce' })

  await step('a device joins as any phone does, becomes the table screen, and follows play', async () => {
    await startTable(gm, 'Millbrook')
    await join(tv, gm)
    await tv.tap(USE)
    await tv.sees('never holds the GM’s key')
    await tv.tap(USE)
    await tv.sees('Nobody is here yet.')
    await gm.tap('GM')
    await addThing(gm, 'The mill', 'Place')
    await gm.page.evaluate(() => (location.hash += '/roll'))
    await rollCharacter(gm, 'Maya', [3, 5, 4])
    await expect.poll(() => tv.read('.board > :nth-child(3)')).toBe('Maya 3/3 HP 5/5 SP 4 Creep −4 physical')
    expect(await tv.read('.props')).toBe('In the scene The mill')
    expect(await tv.read('.rolled')).toMatch(/^3 5 4 Maya came to town/)
  })

  await step('the GM knows it by name, cannot hand it the table, and cannot be one', async () => {
    await gm.tap('Table')
    expect(await gm.read('.list .name')).toBe('The table screen')
    await gm.tap('Hand the table to a new GM')
    await gm.sees('Link the new GM’s phone first.')
    await gm.tap('Close')
    await gm.page.locator('a[href$=display]').tap()
    await gm.sees('This device has had the GM’s key')
  })

  await step('a pause covers it', async () => {
    await gm.tap('Pause the game')
    await tv.tap('We’re ready to go on')
    await gm.page.locator('.pause').waitFor({ state: 'detached' })
  })

  await step(
    'it is still one after a reload, at any address, stays awake, and can link again and stop',
    async () => {
      await tv.context.addInitScript(() => {
        const request = async () => {
          window.awake = true
        }
        Object.defineProperty(navigator, 'wakeLock', { value: { request } })
      })
      await expect.poll(() => tv.page.evaluate(() => localStorage['porchlight:doors'])).toBeDefined()
      await tv.page.evaluate(() => (location.hash += '/table'))
      await tv.page.reload()
      await tv.sees('Maya came to town')
      await tv.page.waitForFunction(() => window.awake)
      await tv.sees('Day 1 · Session 1 · Level 1')
      await tv.tap('The table screen', 'Stop being the table screen', 'Sheet')
      await tv.sees('Roll 3 dice')
      await gm.tap('Table')
      await gm.sees('A new player’s phone')
    },
  )
})

test.each([
  ['town', townStage],
  ['hmice', mouseStage],
])(
  '%s fits a tablet and a TV in large type, with one character or with twelve and a crowd',
  async (id, stage) => {
    const tv = await phone({ reducedMotion: 'reduce' })
    for (const size of [1, 12]) {
      await showOn(tv, documentOf(stage(size, true)), id + size)
      for (const [width, height, least] of [
        [1024, 768, 26],
        [768, 1024, 26],
        [1920, 1080, 40],
      ]) {
        await tv.page.setViewportSize({ width, height })
        const measure = () => {
          const outside = (part) => {
            const { right, bottom } = part.getBoundingClientRect()
            const frame = part.parentElement.closest('.cast li, .board').getBoundingClientRect()
            return (
              right > Math.min(innerWidth, frame.right) + 1 ||
              bottom > Math.min(innerHeight, frame.bottom) + 1
            )
          }
          return {
            cards: document.querySelectorAll('.cast li').length,
            outside: [...document.querySelectorAll('.board :is(li, p, b, small, bdi)')].filter(outside)
              .length,
            type: Number.parseFloat(getComputedStyle(document.querySelector('.cast .name')).fontSize),
          }
        }
        await expect
          .poll(() => tv.page.evaluate(measure))
          .toEqual({ cards: size, outside: 0, type: expect.toSatisfy((type) => type >= least) })
      }
    }
  },
)

test('a larger text size neither shrinks its type nor pushes anything off a small screen', async () => {
  const tv = await phone({ reducedMotion: 'reduce' })
  await showOn(tv, documentOf(townStage(12, true)), 'small')
  await tv.page.setViewportSize({ width: 360, height: 740 })
  await tv.drawn()
  const layout = () =>
    tv.page.$$eval('.board *', (parts) => parts.map((part) => part.getBoundingClientRect().bottom))
  const usual = await layout()
  await tv.textSize(200)
  const large = await layout()
  expect(await tv.page.evaluate(() => getComputedStyle(document.body).fontSize)).toBe('32px')
  await tv.textSize(100)
  expect(large).toEqual(usual)
  expect(Math.max(...large)).toBeLessThanOrEqual(740)
})

test.each([
  ['town', playTwin, 'The pale dog'],
  ['hmice', playMouseTwin, 'Shrews'],
])('tables of %s that differ only in their secrets look the same on it', async (id, play, foe) => {
  vi.useFakeTimers({ toFake: ['Date'], now: 1e12 })
  const twins = [await play(3, 1, 120), await play(3, 2, 120)]
  vi.useRealTimers()
  const tv = await phone({ reducedMotion: 'reduce' })
  const screens = []
  for (const [n, { doc }] of twins.entries()) {
    await showOn(tv, doc, `twin-${id}${n}`)
    screens.push((await tv.page.locator('.board').innerHTML()).replace(`twin-${id}${n}`, ''))
  }
  expect(screens[0]).toContain(foe)
  expect(screens[0]).toBe(screens[1])
})
