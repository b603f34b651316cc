import { setTimeout as sleep } from 'node:timers/promises'
import { afterAll, expect, test } from 'vitest'
import { Game } from '../support/game.ts'
import { Lab } from './lab.ts'
import { connectionsOf, meshed, stocked } from './mesh.ts'

const lab = await Lab.open()
afterAll(() => lab.close())

const phones = []
for (let n = 0; n < 6; n++) phones.push(await lab.phone())
const [gm, ann, bea, cal, dev, eli] = phones
let game: Game

test('six phones, paired in a chain with no server, each get a link to all', async () => {
  game = await Game.inAChain(phones)
  await meshed(phones)
  await game.round()
  await game.agreed()
})

test.each([10, 40, 120])('after %i s with no network, all agree with no scan', async (seconds) => {
  await stocked(phones)
  lab.blackOut()
  await Promise.all([sleep(seconds * 1000), game.round(), game.unsettle(ann)])
  await game.behind(eli)
  lab.mend()
  await game.agreed()
})

test('two groups that both play while apart lose no point', async () => {
  await stocked(phones)
  lab.split([gm, ann, bea], [cal, dev, eli])
  await Promise.all([sleep(20_000), game.round([ann, bea]), game.round([cal, dev, eli])])
  await game.handOff(cal, ann)
  await Promise.all([game.behind(gm), game.behind(dev)])
  lab.mend()
  await game.agreed()
})

test('a phone that gets a new address is back with no scan', async () => {
  await stocked(phones)
  cal.device.moveTo('10.77.0.99')
  await game.round()
  await game.agreed()
  await meshed(phones)
})

test('play gets through while one packet in ten is lost', async () => {
  lab.lose(10)
  await game.round()
  await game.round()
  await game.agreed()
  lab.mend()
})

test('two phones that cannot reach each other play on through the rest', async () => {
  lab.split([ann], [bea])
  await expect.poll(async () => (await connectionsOf(ann)).direct).toBe(4)
  await game.round([ann, bea])
  await game.agreed()
  lab.mend()
  await meshed(phones)
})

test('none of this has left a connection behind, or an error', async () => {
  for (const phone of phones) await expect.poll(async () => (await connectionsOf(phone)).held).toBe(3 * 5)
  expect(phones.flatMap(({ errors }) => errors)).toEqual([])
  expect(
    phones
      .flatMap(({ requests }) => requests)
      .filter((url) => /^\w+:\/\//.test(url) && !url.startsWith(lab.site.url)),
  ).toEqual([])
})

test('a reloaded phone says so, and one scan by any member links it to all', async () => {
  await stocked(phones)
  await dev.page.reload()
  await dev.sees('This phone needs a scan to link again.')
  await game.handOff(dev, ann)
  await game.handOff(eli, dev)
  await bea.tap('Table')
  await bea.page.locator('li', { hasText: 'Dev’s phone' }).getByText('One scan brings it back').waitFor()
  await Promise.all([dev.page.locator('.mark').tap(), bea.tap('Link a phone')])
  await bea.scan(dev)
  await Promise.all([dev, bea].map((phone) => phone.page.locator('.tabs').waitFor()))
  bea.camera.lookAway()
  await meshed(phones)
  await game.agreed()
})

test('the first two phones leave, and the rest play on', async () => {
  for (const phone of [gm, ann]) {
    await phone.context.close()
    phone.gone = true
  }
  const rest = [bea, cal, dev, eli]
  await game.round(rest)
  await game.agreed(rest)
  await meshed(rest)
})
