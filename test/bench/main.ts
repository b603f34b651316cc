import { parseArgs } from 'node:util'
import { buildSite } from '../support/build.ts'
import { host } from '../support/host.ts'
import { firstScreenBytes, hmiceScreenBytes, precacheBytes } from './bytes.ts'
import { playCampaign } from './campaign.ts'
import { handOff } from './handOff.ts'
import { healSeconds } from './heal.ts'
import { join20k } from './join.ts'
import { ledger20k } from './ledger.ts'
import { joinSeconds } from './scans.ts'
import { start } from './start.ts'
import { tapGrowth } from './taps.ts'

/** Each figure: its budget, and how to measure it. */
const FIGURES = {
  firstScreenBytes: [70_000, firstScreenBytes],
  hmiceScreenBytes: [70_000, hmiceScreenBytes],
  precacheBytes: [400_000, precacheBytes],
  start2k: [2, start(2000)],
  start20k: [3, start(20_000)],
  tapGrowth: [1.25, tapGrowth],
  handOff: [1.5, handOff],
  join20k: [2, join20k],
  healSeconds: [5, healSeconds],
  joinSeconds: [10, joinSeconds],
  ledger20k: [1, ledger20k],
}

const { values: options } = parseArgs({
  options: {
    json: { type: 'boolean' },
    seed: { type: 'string', default: '1' },
    only: { type: 'string' },
    verbose: { type: 'boolean' },
  },
})
const wanted = options.only?.split(',') ?? Object.keys(FIGURES)
const unknown = wanted.find((key) => !(key in FIGURES))
if (unknown) throw new Error(`No figure is called ${unknown}. There are: ${Object.keys(FIGURES).join(', ')}`)

const site = await host(buildSite())
const campaigns = {}
const bench = {
  url: site.url,
  campaign(entries) {
    campaigns[entries] ??= playCampaign(entries, Number(options.seed))
    return campaigns[entries]
  },
  log: ({ value, detail }) => options.verbose && console.log(`  ${value.toFixed(2)}  ${detail}`),
}

const row = (key, value, budget, verdict, detail) =>
  console.log(
    `${key.padEnd(18)}${`${value}`.padStart(9)}${`${budget}`.padStart(9)}  ${verdict.padEnd(6)}${detail}`,
  )

row('figure', 'measured', 'budget', '', '')
const results = {}
for (const key of wanted) {
  const [budget, measure] = FIGURES[key]
  const { value, detail } = await measure(bench)
  results[key] = Number(value.toFixed(2))
  row(key, results[key], budget, value <= budget ? 'ok' : 'OVER', detail)
}
site.stop()
if (options.json) console.log(JSON.stringify(results))
