import { setTimeout as sleep } from 'node:timers/promises'
import { afterAll, expect, test } from 'vitest'
import { backAtTable, codeOf, paste, swapCodes } from '../support/codes.ts'
import { openLinkScreen } from '../support/flows.ts'
import { Game } from '../support/game.ts'
import { step } from '../support/step.ts'
import { firefoxIn } from './firefox.ts'
import { Lab } from './lab.ts'
import { meshed, stocked } from './mesh.ts'

const lab = await Lab.open()
afterAll(() => lab.close())

const [gm, fox] = [await lab.phone(), await firefoxIn(lab)]
const asText = () => Promise.all([gm, fox].map((phone) => phone.tap('Swap codes as text')))
let game: Game

async function scanBack(reloaded, survivor) {
  await openLinkScreen(survivor)
  await asText()
  await codeOf(survivor)
  await paste(survivor, await codeOf(reloaded))
  await backAtTable(reloaded, survivor)
  await meshed([gm, fox])
  await game.agreed()
  expect([...gm.errors, ...fox.errors]).toEqual([])
}

test('Firefox and Chromium pair, and come through an outage and reloads', async () => {
  await step('Firefox scans first, Chromium a minute later, and they sync', async () => {
    game = await Game.start(gm)
    await Promise.all([fox.tap('Join a table'), openLinkScreen(gm)])
    await asText()
    await swapCodes(fox, gm, () => sleep(60_000))
    await game.seat(fox)
    await game.unsettle(fox)
    await game.agreed()
  })

  await step('they recover from 60 s with no network, with no scan', async () => {
    await stocked([gm, fox])
    lab.blackOut()
    await Promise.all([sleep(60_000), game.unsettle(fox)])
    await game.behind(fox)
    lab.mend()
    await game.agreed()
  })

  await step('a reloaded Firefox shows its code by itself, and one scan of that is enough', async () => {
    await stocked([gm, fox])
    await fox.page.reload()
    await game.unsettle(fox)
    await fox.stage('showing')
    await scanBack(fox, gm)
  })

  await step('so does a reloaded Chromium offer to, when only Firefox is awake', async () => {
    await stocked([gm, fox])
    await gm.page.reload()
    await game.unsettle(fox)
    await gm.tap('Link again')
    await scanBack(gm, fox)
  })
})
