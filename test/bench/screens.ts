import { launch, slowed, timedTap, timeTaps } from './lab.ts'
import { growth, onEach, timeAction } from './taps.ts'

/** The last tap, just after a start, so that nothing is left over from an earlier look. */
async function timeScreen(phone, [, taps, awaited]) {
  await launch(phone)
  await phone.page.dispatchEvent('body', 'pointerdown')
  await phone.page.waitForTimeout(700)
  await timeTaps(phone, taps.slice(0, -1))
  const { tapped, shown } = await slowed([phone], () => timedTap(phone, taps.at(-1), awaited))
  return shown - tapped
}

export const screenGrowth = (bench) => growth(bench, [20_000, 2000], bench.game.screens, 7, timeScreen)

const CAMPAIGNS = {
  200: [200],
  '2,000': [2000],
  '20,000': [20_000],
  crowded: [2000, { party: 12, things: 500 }],
}

/** Prints the milliseconds of every action and screen, at each size. */
export async function survey(bench) {
  const { game } = bench
  const campaigns = []
  for (const size of Object.values(CAMPAIGNS)) campaigns.push(await bench.campaign(...size))
  const row = (name, cells) => console.log(name.padEnd(52) + cells.map((cell) => cell.padStart(9)).join(''))
  row(game.id, Object.keys(CAMPAIGNS))
  for (const [list, time] of [
    [game.actions, timeAction],
    [[...game.screens, ...game.otherScreens], timeScreen],
  ]) {
    for await (const { name, times } of onEach(bench, campaigns, list, 3, time))
      row(
        name,
        times.map((ms) => ms.toFixed(0)),
      )
  }
}
