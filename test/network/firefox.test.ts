import { setTimeout as sleep } from 'node:timers/promises'
import { afterAll, expect, test } from 'vitest'
import { codeOf, paste, swapCodes } from '../support/codes.ts'
import { openLinkScreen } from '../support/flows.ts'
import { Game } from '../support/game.ts'
import { firefoxIn } from './firefox.ts'
import { Lab } from './lab.ts'
import { meshed, stocked } from './mesh.ts'

const lab = await Lab.open()
afterAll(() => lab.close())

const [gm, fox] = [await lab.phone(), await firefoxIn(lab)]
const asText = () => Promise.all([gm, fox].map((phone) => phone.tap('Swap codes as text')))
let game: Game

test('Firefox scans first, Chromium a minute later, and they sync', async () => {
  game = await Game.start(gm)
  await Promise.all([fox.tap('Join a table'), openLinkScreen(gm)])
  await asText()
  await swapCodes(fox, gm, () => sleep(60_000))
  await game.seat(fox)
  await game.unsettle(fox)
  await game.agreed()
})

test('they recover from 60 s with no network, with no scan', async () => {
  await stocked([gm, fox])
  lab.blackOut()
  await Promise.all([sleep(60_000), game.unsettle(fox)])
  await game.behind(fox)
  lab.mend()
  await game.agreed()
})

test.each([
  ['Firefox', fox, gm],
  ['Chromium', gm, fox],
])('%s is back after a reload with one code', async (_name, reloaded, survivor) => {
  await stocked([gm, fox])
  await reloaded.page.reload()
  await game.unsettle(fox)
  await Promise.all([gm, fox].map(openLinkScreen))
  await asText()
  await codeOf(survivor)
  await paste(survivor, await codeOf(reloaded))
  await Promise.all([gm, fox].map((phone) => phone.page.locator('.tabs').waitFor()))
  await meshed([gm, fox])
  await game.agreed()
  expect([...gm.errors, ...fox.errors]).toEqual([])
})
