import { relink } from '../support/flows.ts'
import { hostBaseline, signaling } from './baselines.ts'
import { benchPhone, interleaved, ratio, STOPWATCH, seated, slowed, timedTap } from './lab.ts'

/** From the tap on one phone until a number is redrawn on the other. Both read the same clock. */
async function across(from, to, control, number) {
  await to.page.evaluate((selector) => {
    const read = () => document.querySelector(selector).textContent
    const before = read()
    window.landed = window.paintedWhen(() => read() !== before)
  }, number)
  // Long enough for the last round's animations and receipts to end.
  await to.page.waitForTimeout(900)
  return slowed([from, to], async () => {
    const { tapped } = await timedTap(from, control)
    return (await to.page.evaluate(() => window.landed)) - tapped
  })
}

export async function handOff({ url, campaign, game }) {
  const played = await campaign(2000)
  const { seats, taps, number } = game.handOff
  const pair = [await seated(url, played, seats[0]), await seated(url, played, seats[1])]
  await relink(...pair)

  const [site, server] = [await hostBaseline('counter'), await signaling()]
  const counterUrl = `${site.url}#${server.address().port}`
  const counters = [await benchPhone(counterUrl), await benchPhone(counterUrl)]
  for (const { page } of counters) await page.addScriptTag({ content: STOPWATCH })
  for (const { page } of counters) await page.locator('.linked').waitFor()

  const [ours, bare] = await interleaved(31, [
    async (round) => {
      const turn = Math.abs(round) % taps.length
      const [from, to] = turn ? pair.toReversed() : pair
      await timedTap(from, taps[turn][0])
      return across(from, to, taps[turn][1], number)
    },
    (round) => across(...(round % 2 ? counters : counters.toReversed()), '', '.count'),
  ])
  await Promise.all([...pair, ...counters].map((phone) => phone.stop()))
  site.stop()
  server.close()
  return ratio(ours, bare)
}
