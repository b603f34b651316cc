import type { Page } from 'playwright-core'
import { beforeEach, expect, test } from 'vitest'
import { characters } from '#core/rules/party.ts'
import { crowdedTable, LONGEST_NAME, sitAt } from '../features/crowd.ts'
import { playMouseTwin } from '../simulation/mouseTwins.ts'
import { playTwin } from '../simulation/twins.ts'
import { phone } from '../support/browser.ts'
import { sheetOf } from '../support/flows.ts'
import type { Phone } from '../support/phone.ts'

let visitor: Phone
let page: Page

beforeEach(async () => {
  visitor = await phone()
  page = visitor.page
})

/** Measures the letters themselves, and where each thread really ends. */
const faultsInPicture = () =>
  page.evaluate(() => {
    const nodes = [...document.querySelectorAll('.graph button')]
    const frame = document.querySelector('.graph-frame').getBoundingClientRect()
    const labels = [...document.querySelectorAll('.graph :is(span, b, i)')].map((label) => {
      const range = new Range()
      range.selectNodeContents(label)
      return { label, box: range.getBoundingClientRect() }
    })
    const faults = []
    for (const { label, box } of labels) {
      const fault = (what) => faults.push(`${label.textContent} ${what}`)
      if (Number.parseFloat(getComputedStyle(label).fontSize) < 11) fault('is small')
      if (box.left < 0 || box.right > Math.min(innerWidth, frame.right) || box.bottom > frame.bottom)
        fault('is clipped')
      for (const { label: other, box: its } of labels) {
        const meet =
          box.left < its.right && its.left < box.right && box.top < its.bottom && its.top < box.bottom
        if (meet && other.parentNode !== label.parentNode) fault(`overlaps ${other.textContent}`)
      }
    }
    for (const node of nodes)
      if (Math.min(node.offsetWidth, node.offsetHeight) < 44)
        faults.push(`${node.textContent} is hard to tap`)
    const marks = nodes.map((node) => node.firstChild.getBoundingClientRect())
    for (const path of document.querySelectorAll('.graph > svg path')) {
      for (const along of [0, path.getTotalLength()]) {
        const { x, y } = path.getPointAtLength(along).matrixTransform(path.getScreenCTM())
        if (!marks.some((box) => Math.hypot(box.x + box.width / 2 - x, box.y + box.height / 2 - y) < 3))
          faults.push('an edge ends at no node')
      }
    }
    return faults
  })

const count = (selector) => page.locator(selector).count()

test('60 things are legible on a small phone, secrets and all, and the picture then rests', async () => {
  await sitAt(
    visitor,
    await crowdedTable('town', { players: 5, things: 60, sessions: 3, entries: 700 }),
    'gm',
    'web',
  )
  await page.evaluate(() => document.fonts.ready)
  expect(await count('.graph button:not([data-shape=creature])')).toBe(65)
  expect(await count('.graph > svg')).toBeGreaterThan(50)
  await visitor.sees(LONGEST_NAME)
  expect(await faultsInPicture()).toEqual([])
  await visitor.tap('Show the secrets')
  await visitor.sees('The cellar')
  expect(await faultsInPicture()).toEqual([])

  const stirrings = await page.evaluate(async () => {
    let seen = document.getAnimations().length
    window.requestAnimationFrame = () => seen++
    new MutationObserver(() => seen++).observe(document.querySelector('.paper'), {
      subtree: true,
      childList: true,
      attributes: true,
    })
    await new Promise((done) => setTimeout(done, 500))
    return seen
  })
  expect(stirrings).toBe(0)
})

test('a key picks out a node’s edges and says what passed', async () => {
  await visitor.tap('Try a practice table', 'Give creep', 'Theo', 'History', 'Web')
  await visitor.control('Theo').waitFor()
  const theo = page.locator('.graph').getByRole('button', { name: 'Theo' })
  await theo.press('Enter')
  await expect.poll(() => visitor.read('.pinned[role=status]')).toContain('Maya gave 1 creep to Theo.')
  expect(await count('.graph > svg[data-faint=false]')).toBe(await count('.pinned li'))
  expect(await count('.graph > svg[data-faint=true]')).toBeGreaterThan(0)
  expect(await count('[role=switch]')).toBe(0)
  await visitor.control('Close').press('Enter')
  await expect.poll(() => visitor.read('.graph :focus[aria-pressed=false]')).toBe('Theo')
})

test.each([
  ['town', playTwin],
  ['hmice', playMouseTwin],
])('with the switch off, a GM of %s sees just what a player of its twin does', async (id, play) => {
  const picture = () => page.locator('.paper').innerHTML()
  await sitAt(visitor, { id, ...(await play(3, 1)) }, 'Ann', 'web')
  const players = await picture()
  await sitAt(visitor, { id, ...(await play(3, 2)) }, 'gm', 'web')
  await visitor.control('Show the secrets').waitFor()
  expect(await picture()).toBe(players)
  await visitor.tap('Show the secrets')
  await visitor.sees('GM only')
  expect(await count('.graph b')).toBeGreaterThan(0)
  await visitor.tap('Show the secrets')
  await expect.poll(picture).toBe(players)
})

const crowd = await crowdedTable('town', { players: 12, things: 500, sessions: 100, entries: 2500 })

test('of 500 things the heaviest are drawn, and a search finds any other', async () => {
  await sitAt(visitor, crowd, 'Ann', 'web')
  expect(await count('.graph button')).toBe(92)
  await visitor.type('Find a name', 'drowned orchard')
  await visitor.tap(LONGEST_NAME)
  expect(await visitor.read('.pinned h2')).toBe(LONGEST_NAME)
  expect(await count('.graph button')).toBe(13)
})

test('the chart of 12 characters and 100 sessions ends at the sheet, and goes back to any session', async () => {
  await sitAt(visitor, crowd, 'Ann', 'chart')
  expect(await count('.plots li')).toBe(characters(crowd.journal).size)
  expect(await visitor.read('.marks')).toBe('10 20 30 40 50 60 70 80 90 100')
  const charted = []
  for (const measure of ['HP', 'SP', 'Creep']) {
    await visitor.tap(measure)
    await visitor.sees(`${measure}, session by session`)
    charted.push(await visitor.read('.plots b'))
  }
  await visitor.tap('XP')
  await expect.poll(() => visitor.read('.plots b')).toBe(String(crowd.journal.pool('xp')))
  await page.getByRole('slider').press('Home')
  await visitor.sees('The figures are for session 1.')
  const { entries } = crowd.journal
  const firstSession = entries.slice(
    0,
    entries.findIndex(({ key }) => key === 'session:2'),
  )
  expect(
    firstSession.flatMap(({ moves = [] }) => moves.flatMap(([, to, xp]) => (to === 'xp' ? xp : []))),
  ).toEqual([100])
  expect(await visitor.read('.plots b')).toBe('100')
  await visitor.tap('This session alone')
  await expect.poll(() => visitor.read('.marks')).toBe('1')

  await visitor.tap('Sheet')
  const { hp, sp, creep } = await sheetOf(visitor)
  expect(charted).toEqual([hp, sp, String(creep)])
})
