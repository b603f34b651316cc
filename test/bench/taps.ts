import { launch, ROLES, roleOf, slowed, timeTaps, undo } from './lab.ts'

/** It is undone after it is timed, so that every round starts from the same sheet. */
export async function timeAction(phone, [, taps, before]) {
  await timeTaps(phone, before ?? [])
  const total = await slowed([phone], () => timeTaps(phone, taps))
  if (!before) await undo(phone)
  return total
}

/** Times each of a list on phones with campaigns of these sizes. Gives each one's name, and then its medians. */
export async function timeEach(bench, sizes, list, time, rounds, options) {
  const campaigns = []
  for (const size of sizes) campaigns.push(await bench.campaign(...[size].flat()))
  const results = []
  for (const seat of ROLES) {
    const phones = await bench.phones(campaigns, seat)
    await Promise.all(phones.map(launch))
    for (const each of list.filter(([whose]) => whose === seat)) {
      const times = await bench.interleaved(
        rounds,
        phones.map((phone) => () => time(phone, each)),
        options,
      )
      results.push([`${roleOf(seat)}, ${each[1].join(', ')}`, ...times])
    }
    await Promise.all(phones.map(({ page }) => page.goto('about:blank')))
  }
  return results
}

export const tapGrowth = async (bench) =>
  bench.worstOf(await timeEach(bench, [20_000, 200], bench.game.actions, timeAction, 7))
