import { relink } from '../support/flows.ts'
import { hostBaseline, signaling } from './baselines.ts'
import { benchPhone, roleOf, STOPWATCH, seated, slowed, stopAll, timedTap, timeTaps, undo } from './lab.ts'

/** From the tap on one phone until a number is redrawn on the other. Both read the same clock. */
export async function across(from, to, control, number) {
  // Long enough for the last round's animations and receipts to end.
  await to.page.waitForTimeout(600)
  await to.page.evaluate((selector) => {
    const read = () => document.querySelector(selector).textContent
    const before = read()
    window.landed = window.paintedWhen(() => read() !== before)
  }, number)
  return slowed([from, to], async () => {
    const { tapped } = await timedTap(from, control)
    return (await to.page.evaluate(() => window.landed)) - tapped
  })
}

async function timeHandOff(bench, [giver, taker, taps, number], bareCounter) {
  const played = await bench.campaign(2000)
  const [from, to] = await Promise.all([giver, taker].map((seat) => seated(bench.url, played, seat)))
  await relink(from, to)
  async function ours() {
    const before = await to.page.locator(number).first().textContent()
    await timeTaps(from, taps.slice(0, -1))
    const time = await across(from, to, taps.at(-1), number)
    await undo(from)
    await to.page.waitForFunction(
      ([part, text]) => document.querySelector(part).textContent === text,
      [number, before],
    )
    return time
  }
  const times = await bench.interleaved(9, [ours, bareCounter])
  await stopAll([from, to])
  return [`${roleOf(giver)} to ${roleOf(taker)}`, ...times]
}

export async function handOff(bench) {
  const [site, server] = [await hostBaseline('counter'), await signaling()]
  const counterUrl = `${site.url}#${server.address().port}`
  const counters = [await benchPhone(counterUrl), await benchPhone(counterUrl)]
  for (const { page } of counters) await page.addScriptTag({ content: STOPWATCH })
  for (const { page } of counters) await page.locator('.linked').waitFor()

  const cases = []
  for (const each of bench.game.handOffs)
    cases.push(await timeHandOff(bench, each, () => across(...counters, '', '.count')))
  await stopAll(counters)
  site.stop()
  server.close()
  return bench.worstOf(cases)
}
