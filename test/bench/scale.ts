import { interleaved, launch, slowed } from './lab.ts'
import { settled, timeAction } from './taps.ts'

async function heapOf({ devtools }) {
  await devtools.send('HeapProfiler.collectGarbage')
  const { usedSize, backingStorageSize } = await devtools.send('Runtime.getHeapUsage')
  return (usedSize + backingStorageSize) / 1e6
}

/** Ten times the entries may cost ten times as much to start, to play and to hold, and no more. */
export async function growth200k({ url, campaign, game }) {
  const [action] = game.actions
  const phones = []
  for (const entries of [200_000, 20_000]) phones.push(await settled(url, await campaign(entries), action[0]))
  const each = (job) => phones.map((phone) => () => job(phone))
  const costs = {
    'ms to start': await interleaved(
      5,
      each((phone) => slowed([phone], () => launch(phone))),
    ),
    'ms a tap': await interleaved(
      5,
      each((phone) => timeAction(phone, action)),
    ),
    MB: await Promise.all(phones.map(heapOf)),
  }
  await Promise.all(phones.map((phone) => phone.stop()))
  return {
    value: Math.max(...Object.values(costs).map(([large, small]) => large / small)),
    detail: Object.entries(costs)
      .map(([unit, pair]) => `${pair.map((cost) => cost.toFixed(0)).join(' ÷ ')} ${unit}`)
      .join(', '),
  }
}
