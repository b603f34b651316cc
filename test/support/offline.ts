// Runs a command with a browser at hand and, where the system allows, no network but loopback.
import { spawnSync } from 'node:child_process'
import { ensureBrowser } from './chromium.ts'

const command = process.argv.slice(2)
const env = { ...process.env, PORCHLIGHT_BROWSER: ensureBrowser() }

const namespace = [
  'unshare',
  '--map-root-user',
  '--net',
  'sh',
  '-c',
  'PATH=$PATH:/sbin ip link set lo up && exec "$@"',
  'sh',
]
const run = ([program, ...args], stdio) => spawnSync(program, args, { env, stdio }).status ?? 1
const isolated = run([...namespace, 'true'], 'ignore') === 0

if (isolated) env.PORCHLIGHT_ISOLATED = 'yes'

process.exit(run(isolated ? [...namespace, ...command] : command, 'inherit'))
