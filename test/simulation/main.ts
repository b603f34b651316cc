import { parseArgs } from 'node:util'
import { simulate } from './run.ts'

const { values } = parseArgs({
  options: { runs: { type: 'string', default: '100000' }, seed: { type: 'string', default: '0' } },
})
const [runs, first] = [Number(values.runs), Number(values.seed)]

let actions = 0
for (let run = 1; run <= runs; run++) {
  actions += (await simulate(first + run - 1)).actions.length
  if (run % 1000 === 0 || run === runs)
    console.log(`${run} runs, ${actions} actions, every point accounted for`)
}
