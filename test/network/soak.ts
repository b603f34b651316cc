// Eight phones play through random faults. After each, every point must be everywhere; at the end,
// no phone may hold more connections or much more memory than it did early on.
import assert from 'node:assert/strict'
import { setTimeout as sleep } from 'node:timers/promises'
import { parseArgs } from 'node:util'
import { buildSite } from '../support/build.ts'
import { eventually, Game } from '../support/game.ts'
import { seeded } from '../support/random.ts'
import { Lab } from './lab.ts'
import { connectionsOf, stocked } from './mesh.ts'

const PHONES = 8
// The table itself grows, and the engine compiles more as play goes on.
const MOST_GROWTH = 1.25

const { values: options } = parseArgs({
  options: { minutes: { type: 'string', default: '20' }, seed: { type: 'string', default: '1' } },
})
const random = seeded(Number(options.seed))
const lab = await Lab.open(buildSite('.scratch/soak-site'))

/** After a collection: the heap, and how many connections, open or closed, are still in memory. */
async function weigh(phone) {
  const devtools = await phone.context.newCDPSession(phone.page)
  await devtools.send('HeapProfiler.collectGarbage')
  const { usedSize } = await devtools.send('Runtime.getHeapUsage')
  await devtools.send('Performance.enable')
  const { metrics } = await devtools.send('Performance.getMetrics')
  await devtools.detach()
  const alive = metrics.find(({ name }) => name === 'RTCPeerConnections').value
  return { megabytes: usedSize / 1e6, alive, ...(await connectionsOf(phone)) }
}

try {
  const phones = []
  for (let n = 0; n < PHONES; n++) phones.push(await lab.phone())
  const game = await Game.inAChain(phones)
  // The last phone is the one that reloads, so that the others' memory is never reset.
  const [reloader, steady] = [phones.at(-1), phones.slice(0, -1)]
  let address = 100

  const during = (players = game.players) =>
    Promise.all([sleep(random.int(3, 40) * 1000), game.round(players)])
  const FAULTS = {
    async outage() {
      lab.blackOut()
      await during()
    },
    async split() {
      const cut = random.int(1, PHONES - 1)
      lab.split(phones.slice(0, cut), phones.slice(cut))
      await during()
    },
    async loss() {
      lab.lose(random.int(5, 30))
      await during()
    },
    async stop() {
      const sleeper = random.pick(game.players)
      sleeper.signal('SIGSTOP')
      await during(game.players.filter((player) => player !== sleeper))
      sleeper.signal('SIGCONT')
    },
    async move() {
      address = 100 + ((address - 99) % 150)
      random.pick(phones).device.moveTo(`10.77.0.${address}`)
      await during()
    },
    async reload() {
      await reloader.page.reload()
      await game.round()
    },
  }

  const began = Date.now()
  const end = began + Number(options.minutes) * 60_000
  const weights = []
  const counts = {}
  do {
    await stocked(phones)
    const fault = random.pick(Object.keys(FAULTS))
    counts[fault] = (counts[fault] ?? 0) + 1
    await FAULTS[fault]()
    lab.mend()
    await game.agreed()
    await eventually(async () => {
      for (const phone of phones) assert.equal((await connectionsOf(phone)).held, 3 * (PHONES - 1))
    })
    const all = await Promise.all(steady.map(weigh))
    const most = (key) => Math.max(...all.map((weight) => weight[key]))
    weights.push({
      megabytes: all.reduce((sum, { megabytes }) => sum + megabytes, 0) / all.length,
      alive: most('alive'),
    })
    console.log(
      `${((Date.now() - began) / 60_000).toFixed(1).padStart(5)} min  ${fault.padEnd(7)} agreed  mean heap ${weights.at(-1).megabytes.toFixed(2)} MB  most connections: ${most('held')} open, ${most('alive')} in memory, ${most('made')} made`,
    )
  } while (Date.now() < end)

  const [early, last] = [weights[weights.length >> 2], weights.at(-1)]
  const points = Object.values(game.creep).reduce((sum, { gave }) => sum + gave, 0)
  console.log(`${weights.length} faults ${JSON.stringify(counts)}, ${points} hand-offs, none lost.`)
  console.log(
    `Heap ${early.megabytes.toFixed(2)} MB a quarter of the way in, and ${last.megabytes.toFixed(2)} MB at the end.`,
  )
  assert.deepEqual(
    phones.flatMap(({ errors }) => errors),
    [],
  )
  assert.ok(last.megabytes <= early.megabytes * MOST_GROWTH, 'Memory grew')
  assert.ok(last.alive <= 2 * 3 * (PHONES - 1), 'Closed connections stay in memory')
} finally {
  await lab.close()
}
