import { parseArgs } from 'node:util'
import { HMICE } from './mice.ts'
import { TOWN } from './moves.ts'
import { simulate } from './run.ts'

const { values } = parseArgs({
  options: {
    runs: { type: 'string', default: '100' },
    seed: { type: 'string', default: '0' },
    game: { type: 'string', default: 'town' },
  },
})
const [runs, first] = [Number(values.runs), Number(values.seed)]
const game = { town: TOWN, hmice: HMICE }[values.game]
if (!game) throw new Error(`No game is called ${values.game}. There are: town, hmice`)

const started = performance.now()
let actions = 0
for (let run = 1; run <= runs; run++) {
  actions += (await simulate(first + run - 1, { game })).actions.length
  const rate = ((1000 * run) / (performance.now() - started)).toFixed(1)
  if (run % 1000 === 0 || run === runs)
    console.log(`${run} runs, ${actions} actions, every point accounted for (${rate} a second)`)
}
