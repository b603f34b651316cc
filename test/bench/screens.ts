import { launch, slowed, timedTap, timeTaps } from './lab.ts'
import { growth, onEach, timeAction } from './taps.ts'

/** All of its taps and any search, just after a start, so that nothing is left from an earlier look. */
async function timeScreen(phone, [, taps, awaited, sought]) {
  await launch(phone)
  await phone.page.dispatchEvent('body', 'pointerdown')
  await phone.page.waitForTimeout(700)
  return slowed([phone], async () => {
    const before = await timeTaps(phone, taps.slice(0, -1))
    const steps = [await timedTap(phone, taps.at(-1), awaited)]
    // A short list has no search field.
    if (sought && (await phone.page.locator('main input').count()))
      steps.push(await phone.page.evaluate((words) => window.timedSearch(words), sought))
    return steps.reduce((total, { tapped, shown }) => total + shown - tapped, before)
  })
}

const [GM, ANN] = [0, 1]

/** Whose they are, the taps that lead there, what shows once they have, and anything to search for. */
const budgeted = (game) => [
  [ANN, ['History'], '.history li'],
  [GM, ['History'], '.history li'],
  [ANN, ['History', 'Recaps'], '.broadsheet'],
  ...game.screens,
]

const OTHERS = [
  [ANN, ['Rules'], 'main input', 'roll'],
  [ANN, ['Details'], 'dialog'],
  [ANN, ['Table'], '.doors'],
  [ANN, ['History', 'Web'], '.lattice button'],
  [ANN, ['History', 'Chart'], '.plots path'],
  [ANN, ['Table', 'Print'], '.folio'],
  [ANN, ['Table', 'Playtest report'], '.broadsheet table'],
  [ANN, ['Table', 'Lines and veils'], '.boundary'],
  [GM, ['Session and seats'], 'dialog'],
]

export const screenGrowth = (bench) => growth(bench, [20_000, 2000], budgeted(bench.game), 7, timeScreen)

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
    [[...budgeted(game), ...OTHERS, ...game.otherScreens], timeScreen],
  ]) {
    for await (const { name, times } of onEach(bench, campaigns, list, 3, time))
      row(
        name,
        times.map((ms) => ms.toFixed(0)),
      )
  }
}
