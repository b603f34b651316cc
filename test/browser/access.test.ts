import { readdirSync, readFileSync } from 'node:fs'
import axe from 'axe-core'
import { beforeEach, describe, expect, test } from 'vitest'
import { phone } from '../support/browser.ts'
import type { Phone } from '../support/phone.ts'
import { LEGS } from '../tour/stops.ts'
import { Guide } from '../tour/walk.ts'

const NARROWEST = { width: 320, height: 640 }
const USUAL = { width: 360, height: 740 }

let visitor: Phone

/** One change after the other, so that every run meets them in the same order. */
async function resize(viewport, textSize) {
  await visitor.page.setViewportSize(viewport)
  await visitor.drawn()
  await visitor.textSize(textSize)
}

async function misfits() {
  const narrow = await visitor.page.evaluate('tour.misfits()')
  await resize(USUAL, 200)
  const large = await visitor.page.evaluate('tour.misfits()')
  await resize(NARROWEST, 100)
  return [...narrow.map((misfit) => `${misfit} at 320 px`), ...large.map((misfit) => `${misfit} at 200%`)]
}

async function barriers() {
  if (await visitor.page.evaluate('!window.axe')) await visitor.page.evaluate(axe.source)
  return [
    ...(await visitor.page.evaluate('tour.violations(["night", "day", "contrast"])')),
    ...(await visitor.page.evaluate('tour.moving()')),
    ...(await misfits()),
  ]
}

async function found(leg, language, check) {
  const faults = []
  const guide = await Guide.on(visitor)
  await guide.walk(leg, { language }, async (stop) => {
    for (const fault of await check()) faults.push(`${stop}: ${fault}`)
  })
  return faults
}

describe.each(Object.keys(LEGS))('on the tour of %s', (leg) => {
  beforeEach(async () => {
    visitor = await phone({
      ownBrowser: true,
      reducedMotion: 'reduce',
      viewport: NARROWEST,
      deviceScaleFactor: 1,
    })
  })

  test('axe finds nothing in any theme, nothing moves, and every word fits', async () => {
    expect(await found(leg, 'en', barriers)).toEqual([])
  })

  test.each(['fr', 'es'])('every word fits in %s', async (language) => {
    expect(await found(leg, language, misfits)).toEqual([])
    expect(await visitor.page.getAttribute('html', 'lang')).toBe(language)
  })
})

test('every component that draws a page or a dialog has a stop', () => {
  const stops = Object.entries(LEGS).flatMap(([leg, stops]) =>
    stops.map(([stop]) => ({ leg, component: stop.split(':')[0] })),
  )
  const missed = readdirSync('src', { recursive: true })
    .filter((file) => file.endsWith('.tsx'))
    .flatMap((file) => {
      const [, game = ''] = file.match(/^games.(\w+)/) ?? []
      return readFileSync(`src/${file}`, 'utf8')
        .split(/^(?:export )?(?:function|const) /m)
        .filter((body) => /<(Page|Dialog)\b/.test(body))
        .map((body) => body.match(/\w+/)[0])
        .filter((name) => !stops.some(({ leg, component }) => component === name && leg.startsWith(game)))
        .map((name) => `${name} in ${file}`)
    })
  expect(missed).toEqual([])
})
