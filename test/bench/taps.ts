import { interleaved, ratio, seated, slowed, timeTaps } from './lab.ts'

const GM = 0
const ANN = 1

/** Each is undone after it is timed, so that every round starts from the same sheet. */
const ACTIONS = [
  [ANN, ['Give creep', 'Ben']],
  [ANN, ['Give creep', 'The barn']],
  [ANN, ['Roll a physical']],
  [ANN, ['Interact', 'The barn']],
  [ANN, ['Harm', 'Lose 1 SP']],
  [ANN, ['Ties', 'Mr. Pike', 'A good scene']],
  [ANN, ['Ties', 'Mr. Pike', 'Heal 1 HP']],
  [ANN, ['Morning']],
  [ANN, ['Undo'], ['Morning']],
  [GM, ['XP', 'The barn', 'Grant 100: Studied']],
  [GM, ['Spend', 'The barn', 'Event of 1d6 shock']],
  [GM, ['Spend', 'The barn', 'Creature of 1 HD']],
]

export async function tapGrowth({ url, campaign, log }) {
  const results = []
  for (const seat of [ANN, GM]) {
    const phones = [
      await seated(url, await campaign(20_000), seat),
      await seated(url, await campaign(200), seat),
    ]
    // A scripted click has no touch before it, and the first touch fetches the words for what is done.
    for (const { page } of phones) await page.dispatchEvent('body', 'pointerdown')
    await phones[0].page.waitForTimeout(5000)
    for (const [, taps, before] of ACTIONS.filter(([whose]) => whose === seat)) {
      const time = (phone) => async () => {
        await timeTaps(phone, before ?? [])
        const total = await slowed([phone], () => timeTaps(phone, taps))
        if (!before) await timeTaps(phone, ['Undo'])
        if (await phone.page.locator('dialog').count()) await timeTaps(phone, ['Undo anyway'])
        return total
      }
      const { value, detail } = ratio(...(await interleaved(21, phones.map(time))))
      results.push({ value, detail: `${detail}: ${taps.join(', ')}` })
      log(results.at(-1))
    }
    await Promise.all(phones.map((phone) => phone.stop()))
  }
  return results.reduce((worst, result) => (result.value > worst.value ? result : worst))
}
