import { hostBaseline } from './baselines.ts'
import { benchPhone, launch, ROLES, roleOf, slowed, timeTaps } from './lab.ts'

/** Times a start, and closes the app as soon as these taps have been drawn. */
const startThen = (phone, taps) => async () => {
  const time = await slowed([phone], () => launch(phone))
  // Dice that show a middle face leave nothing to answer.
  await phone.loadDice([3, 6], [3, 6])
  await timeTaps(phone, taps)
  await phone.page.goto('about:blank')
  return time
}

/** Both apps start from their service workers, with their hosts stopped. */
export const start = (entries) => async (bench) => {
  const campaign = await bench.campaign(entries)
  const site = await hostBaseline('blank')
  const blank = await benchPhone(site.url)
  await blank.installed()
  site.stop()
  const sides = await Promise.all(
    ROLES.map(async (seat) =>
      startThen((await bench.phones([campaign], seat))[0], bench.game.lastTaps[seat]),
    ),
  )
  const [base, ...ours] = await bench.interleaved(9, [startThen(blank, []), ...sides])
  await blank.stop()
  return bench.worstOf(ROLES.map((seat, n) => [roleOf(seat), ours[n], base]))
}
