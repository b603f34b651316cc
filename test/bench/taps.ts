import { interleaved, ratio, seated, slowed, timeTaps, worst } from './lab.ts'

/** A phone that has been played on: it has tidied its storage, and a touch has fetched its words. */
export async function settled(url, campaign, seat) {
  const phone = await seated(url, campaign, seat)
  await phone.page.dispatchEvent('body', 'pointerdown')
  await phone.page.waitForTimeout(5000)
  return phone
}

/** It is undone after it is timed, so that every round starts from the same sheet. */
export async function timeAction(phone, [, taps, before]) {
  await timeTaps(phone, before ?? [])
  const total = await slowed([phone], () => timeTaps(phone, taps))
  if (!before) await timeTaps(phone, ['Undo'])
  if (await phone.page.locator('dialog').count()) await timeTaps(phone, ['Undo anyway'])
  return total
}

/** Times each of a list on phones with these campaigns, a seat at a time. */
export async function* onEach({ url }, campaigns, list, rounds, time) {
  for (const seat of new Set(list.map(([whose]) => whose))) {
    const phones = await Promise.all(campaigns.map((campaign) => settled(url, campaign, seat)))
    for (const each of list.filter(([whose]) => whose === seat)) {
      const sides = phones.map((phone) => () => time(phone, each))
      yield { name: `${seat ? '' : 'GM: '}${each[1].join(', ')}`, times: await interleaved(rounds, sides) }
    }
    await Promise.all(phones.map((phone) => phone.stop()))
  }
}

export async function growth(bench, sizes, ...what) {
  const results = []
  const campaigns = [await bench.campaign(sizes[0]), await bench.campaign(sizes[1])]
  for await (const { name, times } of onEach(bench, campaigns, ...what)) {
    const { value, detail } = ratio(...times)
    results.push({ value, detail: `${detail}: ${name}` })
    bench.log(results.at(-1))
  }
  return worst(results)
}

export const tapGrowth = (bench) => growth(bench, [20_000, 200], bench.game.actions, 21, timeAction)
