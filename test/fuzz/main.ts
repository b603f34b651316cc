// Runs every parser's property tests under one seed after another, until the time is up or one fails.
import { spawnSync } from 'node:child_process'
import { parseArgs } from 'node:util'

const PARSERS = ['test/fuzz/parsers', 'test/net/pairingCode', 'test/net/frames', 'test/net/fountain']

const { values } = parseArgs({
  options: { minutes: { type: 'string', default: '10' }, seed: { type: 'string', default: '2' } },
})
const [minutes, first] = [values.minutes, values.seed].map(Number)
if (!(minutes > 0) || !Number.isInteger(first)) throw new Error('--minutes and --seed take numbers')

const end = Date.now() + minutes * 60_000
for (let seed = first; Date.now() < end; seed++) {
  const args = ['node_modules/vitest/vitest.mjs', 'run', '--project', 'rules', ...PARSERS]
  const run = spawnSync(process.execPath, args, { env: { ...process.env, SEED: seed }, encoding: 'utf8' })
  console.log(run.status === 0 ? `Seed ${seed} passed` : `${run.stdout}${run.stderr}\nSeed ${seed} failed`)
  if (run.status !== 0) process.exit(1)
}
