import { setTimeout as sleep } from 'node:timers/promises'
import { afterAll, expect, test } from 'vitest'
import { Game } from '../support/game.ts'
import { seeded } from '../support/random.ts'
import { step } from '../support/step.ts'
import { playEvening } from './evening.ts'
import { Lab } from './lab.ts'
import { connectionsOf, meshed, stocked } from './mesh.ts'

const lab = await Lab.open()
afterAll(() => lab.close())

const phones = []
for (let n = 0; n < 6; n++) phones.push(await lab.phone())
const [gm, ann, bea, cal, dev, eli] = phones
let game: Game

test('six phones lose no point through outages, splits, packet loss, sleeps and reloads', async () => {
  await step('six phones, paired in a chain with no server, each get a link to all', async () => {
    game = await Game.inAChain(phones)
    await meshed(phones)
    await game.round()
    await game.agreed()
  })

  for (const seconds of [10, 60])
    await step(`after ${seconds} s with no network, all agree with no scan`, async () => {
      await stocked(phones)
      lab.blackOut()
      await Promise.all([sleep(seconds * 1000), game.round(), game.unsettle(ann)])
      await game.behind(eli)
      lab.mend()
      await game.agreed()
    })

  await step('two groups that both play while apart lose no point', async () => {
    await stocked(phones)
    lab.split([gm, ann, bea], [cal, dev, eli])
    await Promise.all([sleep(20_000), game.round([ann, bea]), game.round([cal, dev, eli])])
    await game.handOff(cal, ann)
    await Promise.all([game.behind(gm), game.behind(dev)])
    lab.mend()
    await game.agreed()
  })

  await step('a phone that gets a new address is back with no scan', async () => {
    await stocked(phones)
    cal.device.moveTo('10.77.0.99')
    await game.round()
    await game.agreed()
    await meshed(phones)
  })

  await step('play gets through while one packet in ten is lost', async () => {
    lab.lose(10)
    await game.round()
    await game.round()
    await game.agreed()
    lab.mend()
  })

  await step('two phones that cannot reach each other play on through the rest', async () => {
    lab.split([ann], [bea])
    await expect.poll(async () => (await connectionsOf(ann)).direct).toBe(4)
    await game.round([ann, bea])
    await game.agreed()
    lab.mend()
    await meshed(phones)
  })

  await step('none of this has left a connection behind, or an error', async () => {
    for (const phone of phones) await expect.poll(async () => (await connectionsOf(phone)).held).toBe(3 * 5)
    expect(phones.flatMap(({ errors }) => errors)).toEqual([])
    expect(
      phones
        .flatMap(({ requests }) => requests)
        .filter((url) => /^\w+:\/\//.test(url) && !url.startsWith(lab.site.url)),
    ).toEqual([])
  })

  await step('five phones wake at once with every connection dead, and are back with no scan', async () => {
    await stocked(phones)
    for (const player of game.players) player.lock()
    await Promise.all([sleep(8000), game.unsettle(dev)])
    for (const player of game.players) player.unlock()
    await game.round()
    await game.agreed()
  })

  await step('nor do they need one through random sleeps, reloads and reopenings', async () => {
    const settled = (awake) => stocked(awake, 1000)
    await settled(phones)
    await playEvening(game, { faults: 8, random: seeded(1), witnessed: true, settled })
    for (const phone of phones) await expect.poll(async () => (await connectionsOf(phone)).held).toBe(3 * 5)
    expect(phones.flatMap(({ errors }) => errors)).toEqual([])
  })

  await step('a phone whose links die in silence says what to do', async () => {
    for (const phone of phones.slice(1)) phone.signal('SIGSTOP')
    await gm.sees('No other phone answers. Wake one, or link again with a scan.')
    for (const phone of phones.slice(1)) phone.signal('SIGCONT')
    await gm.page.getByText('No other phone answers').first().waitFor({ state: 'detached' })
  })

  await step('the first two phones leave, and the rest play on', async () => {
    for (const phone of [gm, ann]) {
      await phone.context.close()
      phone.gone = true
    }
    const rest = [bea, cal, dev, eli]
    await game.round(rest)
    await game.agreed(rest)
    await meshed(rest)
  })
})
