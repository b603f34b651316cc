import { setTimeout as sleep } from 'node:timers/promises'
import { afterAll, expect, test } from 'vitest'
import { addThing } from '../support/flows.ts'
import { Game } from '../support/game.ts'
import { bringBack, invitationFrom, recoveryCodeOf } from '../support/meeting.ts'
import { seeded } from '../support/random.ts'
import { step } from '../support/step.ts'
import { playEvening } from './evening.ts'
import { Lab } from './lab.ts'
import { connectionsOf, meshed, relayed, stocked } from './mesh.ts'

const lab = await Lab.open()
afterAll(() => lab.close())

const laptop = await lab.device()
let host = await lab.host(laptop)
const phones = []
// As if each had tapped past the warning about the self-made certificate.
for (let n = 0; n < 3; n++) phones.push(await lab.phone({ url: host.url, ignoreHTTPSErrors: true }))
const [gm, ann, bea] = phones
let game: Game
let code = ''

const met = async (count) => {
  for (const phone of phones) await expect.poll(async () => (await connectionsOf(phone)).met).toBe(count)
}

test('a table outlasts its meeting point, and comes back with it', async () => {
  await step('phones join a laptop’s table by one link, and get direct links as well', async () => {
    expect(host.url).toBe(`https://${laptop.address}:4443/`)
    expect(host.printed).toContain('Phones cannot: install the app')
    game = await Game.start(gm)
    code = await recoveryCodeOf(gm)
    await addThing(gm, 'The Drowned Chapel', 'Place', 'Keep it secret for now')
    const invitation = await invitationFrom(gm)
    for (const player of [ann, bea]) {
      await player.page.goto(invitation)
      await game.seat(player)
    }
    expect(await ann.page.evaluate(() => navigator.serviceWorker.controller)).toBeNull()
    await met(2)
    await meshed(phones)
    await game.round()
    await game.agreed()
  })

  await step('all three reload at once, and are back with no scan', async () => {
    await Promise.all(phones.map(({ page }) => page.reload()))
    await game.round()
    await game.agreed()
    await meshed(phones)
  })

  await step('with every direct path cut, the relay carries sleeps, reloads and reopenings', async () => {
    lab.isolate(phones)
    await playEvening(game, { faults: 4, random: seeded(1), settled: relayed })
    lab.mend()
  })

  await step('the meeting point is killed in mid-play, and no screen changes', async () => {
    await stocked(phones)
    for (const phone of phones) await expect.poll(() => phone.read('.mark')).toBe('Everyone has it')
    const screens = () => Promise.all(phones.map((phone) => phone.read()))
    const before = await screens()
    await host.kill()
    await sleep(10_000)
    expect(await screens()).toEqual(before)
    await game.round()
    await game.agreed()
  })

  await step(
    'with it still gone, a phone is stopped for two minutes while both sides play, and needs no restart',
    async () => {
      await stocked(phones)
      lab.split([bea], [gm, ann])
      await game.handOff(bea, ann)
      bea.signal('SIGSTOP')
      lab.mend()
      await Promise.all([sleep(120_000), game.handOff(ann, bea), game.unsettle(bea)])
      await game.behind(ann)
      bea.signal('SIGCONT')
      await game.agreed()
      await meshed(phones)
    },
  )

  await step('the laptop comes back with another address, and the table comes back whole', async () => {
    // The phones find the host again and hand it what was played without it.
    host = await lab.host(laptop)
    lab.isolate(phones)
    await game.unsettle(ann)
    await game.agreed()
    lab.mend()
    await host.kill()

    laptop.moveTo('10.77.0.200')
    host = await lab.host(laptop)
    await Promise.all(phones.map(({ page }) => page.goto(host.url)))
    expect(await gm.read()).not.toContain('Millbrook')
    await bringBack(gm, code)
    await game.agreed([gm])
    await gm.tap('Ledger')
    await gm.sees('The Drowned Chapel')
    await gm.tap('GM')

    await ann.page.goto(await invitationFrom(gm))
    await ann.tap(/^Ann/, 'Ann is mine: move them here')
    await ann.tap('Sheet')
    await game.handOff(ann, bea)
    await game.agreed([gm, ann])
  })

  await step(
    'a table on a static host names the laptop as its meeting point, and then needs no scan',
    async () => {
      await Promise.all([gm, ann].map(({ page }) => page.goto(lab.site.url)))
      const other = await Game.start(gm)
      await gm.tap('Table')
      await gm.sees('No meeting point')
      await gm.tap('Meeting point')
      await gm.type('Its address', 'http://example.org')
      await gm.tap('Save')
      await gm.sees('That is not a meeting point’s address')
      await gm.type('Its address', `${host.url}meet`)
      await gm.tap('Save')
      await gm.sees('At the meeting point')

      await ann.page.goto(await invitationFrom(gm))
      await other.seat(ann)
      await ann.page.reload()
      await other.unsettle(ann)
      await other.agreed()
    },
  )
})
