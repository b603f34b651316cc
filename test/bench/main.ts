import { parseArgs } from 'node:util'
import { buildSite } from '../support/build.ts'
import { host } from '../support/host.ts'
import { firstScreenBytes, precacheBytes } from './bytes.ts'
import { playCampaign } from './campaign.ts'
import { handOff } from './handOff.ts'
import { healSeconds } from './heal.ts'
import { hmice } from './hmice.ts'
import { idleFrames } from './idle.ts'
import { join20k } from './join.ts'
import { ledger20k } from './ledger.ts'
import { growth200k } from './scale.ts'
import { joinSeconds } from './scans.ts'
import { screenGrowth, survey } from './screens.ts'
import { start } from './start.ts'
import { tapGrowth } from './taps.ts'
import { town } from './town.ts'

const ONCE = true

/** Each figure: its budget, how to measure it, and whether it is measured for one game alone. */
const FIGURES = {
  firstScreenBytes: [70_000, firstScreenBytes],
  precacheBytes: [400_000, precacheBytes, ONCE],
  start2k: [2, start(2000)],
  start20k: [3, start(20_000)],
  tapGrowth: [1.25, tapGrowth],
  handOff: [1.5, handOff],
  join20k: [2, join20k],
  ledger20k: [1, ledger20k],
  screenGrowth: [2, screenGrowth],
  healSeconds: [5, healSeconds, ONCE],
  joinSeconds: [10, joinSeconds, ONCE],
  idleFrames: [0, idleFrames],
  // Playing so long a campaign of HMice takes the simulator too long.
  growth200k: [10, growth200k, ONCE],
}

const { values: options } = parseArgs({
  options: {
    json: { type: 'boolean' },
    seed: { type: 'string', default: '1' },
    only: { type: 'string' },
    game: { type: 'string' },
    survey: { type: 'boolean' },
    verbose: { type: 'boolean' },
  },
})

function chosen(option, among) {
  const wanted = options[option]?.split(',') ?? Object.keys(among)
  const unknown = wanted.find((key) => !(key in among))
  if (unknown) throw new Error(`--${option} has no ${unknown}. It has: ${Object.keys(among).join(', ')}`)
  return wanted.map((key) => [key, among[key]])
}
const [figures, games] = [chosen('only', FIGURES), chosen('game', { town, hmice })]

const site = await host(buildSite())
const benches = games.map(([, game]) => {
  const campaigns = {}
  return {
    game,
    url: site.url,
    campaign(entries, table) {
      const key = JSON.stringify([entries, table])
      campaigns[key] ??= playCampaign(entries, Number(options.seed), { game, ...table })
      return campaigns[key]
    },
    log: ({ value, detail }) => options.verbose && console.log(`  ${value.toFixed(2)}  ${detail}`),
  }
})

const row = (key, game, value, budget, verdict, detail) =>
  console.log(
    `${key.padEnd(18)}${game.padEnd(6)}${`${value}`.padStart(9)}${`${budget}`.padStart(9)}  ${verdict.padEnd(6)}${detail}`,
  )

/** A figure is that of the game which does worse. */
async function measureAll() {
  row('figure', 'game', 'measured', 'budget', '', '')
  const results = {}
  for (const [key, [budget, measure, once]] of figures) {
    for (const bench of once ? benches.slice(0, 1) : benches) {
      const { value, detail } = await measure(bench)
      const rounded = Number(value.toFixed(2))
      results[key] = Math.max(results[key] ?? 0, rounded)
      row(key, once ? '' : bench.game.id, rounded, budget, value <= budget ? 'ok' : 'OVER', detail)
    }
  }
  if (options.json) console.log(JSON.stringify(results))
}

if (options.survey) for (const bench of benches) await survey(bench)
else await measureAll()
site.stop()
