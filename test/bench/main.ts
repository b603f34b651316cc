import { parseArgs } from 'node:util'
import { buildSite } from '../support/build.ts'
import { host } from '../support/host.ts'
import { firstScreenBytes, precacheBytes } from './bytes.ts'
import { handOff } from './handOff.ts'
import { Outages } from './heal.ts'
import { hmice } from './hmice.ts'
import { idleFrames } from './idle.ts'
import { join20k } from './join.ts'
import { Bench } from './lab.ts'
import { ledger20k } from './ledger.ts'
import { pictureGrowth } from './pictures.ts'
import { joinSeconds } from './scans.ts'
import { screenGrowth, survey } from './screens.ts'
import { start } from './start.ts'
import { tapGrowth } from './taps.ts'
import { town } from './town.ts'
import { wakeSeconds } from './wake.ts'

const ONCE = true

/**
 * Each figure: its budget, how to measure it, and whether it is the same for both games. They run in this
 * order. The outages of `healSeconds` pass during those above it, which each slow one phone at a time.
 */
const FIGURES = {
  firstScreenBytes: [180_000, firstScreenBytes],
  precacheBytes: [900_000, precacheBytes, ONCE],
  start2k: [3, start(2000)],
  start20k: [5, start(20_000)],
  tapGrowth: [1.25, tapGrowth],
  screenGrowth: [2, screenGrowth],
  ledger20k: [1, ledger20k],
  healSeconds: [2, () => outages.finish(), ONCE],
  handOff: [2, handOff],
  join20k: [2.5, join20k],
  joinSeconds: [3, joinSeconds, ONCE],
  idleFrames: [0, idleFrames],
  pictureGrowth: [1.15, pictureGrowth],
  wakeSeconds: [5, wakeSeconds, ONCE],
}

const { values: options } = parseArgs({
  options: {
    json: { type: 'boolean' },
    seed: { type: 'string', default: '1' },
    only: { type: 'string' },
    game: { type: 'string' },
    rounds: { type: 'string' },
    survey: { type: 'boolean' },
    verbose: { type: 'boolean' },
  },
})

function chosen(option, among) {
  const wanted = options[option]?.split(',') ?? Object.keys(among)
  const unknown = wanted.find((key) => !(key in among))
  if (unknown) throw new Error(`--${option} has no ${unknown}. It has: ${Object.keys(among).join(', ')}`)
  return new Map(Object.entries(among).filter(([key]) => wanted.includes(key)))
}
const [figures, games] = [chosen('only', FIGURES), chosen('game', { town, hmice })]
const rounds = options.rounds && Number(options.rounds)
if (options.rounds && !(Number.isInteger(rounds) && rounds > 0))
  throw new Error('--rounds needs a whole number above 0')

const site = await host(buildSite())
const outages = figures.has('healSeconds') && !options.survey ? await Outages.begin(rounds) : undefined
const benches = [...games.values()].map(
  (game) =>
    new Bench({
      game,
      url: site.url,
      seed: Number(options.seed),
      rounds,
      log: ({ value, detail }) => options.verbose && console.log(`  ${value.toFixed(2)}  ${detail}`),
      betweenSamples: () => outages?.tend(),
    }),
)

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
      const began = Date.now()
      const { value, detail } = await measure(bench)
      // JSON would write it as null.
      if (Number.isNaN(value)) throw new Error(`${key} was not measured: ${detail}`)
      const rounded = Number(value.toFixed(2))
      const verdict = value <= budget ? 'ok' : 'OVER'
      results[key] = Math.max(results[key] ?? 0, rounded)
      row(key, once ? '' : bench.game.id, rounded, budget, verdict, detail)
      if (options.verbose) console.log(`  It took ${Math.round((Date.now() - began) / 1000)} s.`)
    }
  }
  return results
}

try {
  if (options.survey) for (const bench of benches) await survey(bench)
  else {
    const results = await measureAll()
    if (options.json) console.log(JSON.stringify(results))
  }
} finally {
  await Promise.all([outages, ...benches].map((each) => each?.close()))
  site.stop()
}
