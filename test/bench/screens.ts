import { inStore } from '../support/stored.ts'
import { ANN, GM, launch, ROLES, slowed, timedTap } from './lab.ts'
import { timeAction, timeEach } from './taps.ts'

const AS_TABLE_SCREEN = 'Use this as the table screen'

const stopBeingTableScreen = (phone) =>
  inStore(
    phone,
    `(store) => {
      store.openCursor(IDBKeyRange.bound('seat/', 'seat0')).onsuccess = ({ target: { result } }) =>
        result.update({ ...result.value, display: false })
    }`,
  )

/** The tap that opens it and any search, just after a start, so that nothing is left from an earlier look. */
async function timeScreen(phone, [, taps, awaited, sought]) {
  await launch(phone)
  await phone.tap(...taps.slice(0, -1))
  await phone.page.waitForTimeout(100)
  const steps = await slowed([phone], async () => {
    const opening = await timedTap(phone, taps.at(-1), awaited)
    // A short list has no search field.
    if (!sought || !(await phone.page.locator('main input').count())) return [opening]
    return [opening, await phone.page.evaluate((words) => window.timedSearch(words), sought)]
  })
  if (taps.at(-1) === AS_TABLE_SCREEN) await stopBeingTableScreen(phone)
  return steps.reduce((total, { tapped, shown }) => total + shown - tapped, 0)
}

/** The taps that lead there, what shows once they have, and anything to search for. */
const FOR_BOTH = [
  [['History'], '.history li'],
  [['History', 'Recaps'], '.broadsheet'],
  [['History', 'Web'], '.graph button'],
  [['History', 'Chart'], '.plots path'],
  [['Table'], 'main a[href$=print]'],
  [['Table', 'Print'], '.folio'],
  [['Table', 'Playtest report'], '.broadsheet table'],
]

const screensOf = (game) => [
  ...ROLES.flatMap((seat) => FOR_BOTH.map((screen) => [seat, ...screen])),
  ...game.screens,
  [GM, ['Table', 'Print', 'Ledger'], '.folio'],
  [GM, ['Table', 'Invite'], 'img.qr'],
  [GM, ['Session and seats'], 'dialog'],
  [ANN, ['Rules'], 'main input', 'roll'],
  [ANN, ['Details'], 'dialog'],
  [ANN, ['Table', 'Lines and veils'], '.boundary'],
  [ANN, ['Table', 'Sync by sight'], 'img.qr'],
  [ANN, ['Table', 'Table screen', AS_TABLE_SCREEN], '.board'],
]

// Each sample follows a fresh start, so there is nothing to warm up.
const timeScreens = (bench, sizes) =>
  timeEach(bench, sizes, screensOf(bench.game), timeScreen, 3, { warmUp: false })

export const screenGrowth = async (bench) => bench.worstOf(await timeScreens(bench, [20_000, 2000]))

const CAMPAIGNS = {
  200: 200,
  '2,000': 2000,
  '20,000': 20_000,
  crowded: [2000, { party: 12, things: 500 }],
}

/** Prints the milliseconds of every action and screen, at each size. */
export async function survey(bench) {
  const sizes = Object.values(CAMPAIGNS)
  const row = (name, cells) => console.log(name.padEnd(72) + cells.map((cell) => cell.padStart(9)).join(''))
  row(bench.game.id, Object.keys(CAMPAIGNS))
  const actions = await timeEach(bench, sizes, bench.game.actions, timeAction, 3)
  for (const [name, ...times] of [...actions, ...(await timeScreens(bench, sizes))])
    row(
      name,
      times.map((ms) => ms.toFixed(0)),
    )
}
