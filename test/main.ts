// `npm test`, and with --full `npm run test:full`, which --browsers cuts down. Other arguments go to Vitest.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { setup as buildOnce } from './support/build.ts'
import { ensureBrowser } from './support/chromium.ts'
import { releasedSite } from './support/released.ts'

const QUICK = ['--project', 'rules', '--project', 'journeys']
const BROWSERS = ['test/browser/', 'test/engines/']

async function run(script, ...args) {
  const child = spawn(process.execPath, ['--import', 'tsx', script, ...args], { stdio: 'inherit' })
  const [status] = await once(child, 'exit')
  if (status !== 0) process.exitCode = 1
  return status === 0 ? 'passed' : 'FAILED'
}

const vitest = (...args) =>
  run('test/support/offline.ts', process.execPath, 'node_modules/vitest/vitest.mjs', 'run', ...args)

const args = process.argv.slice(2).filter((arg) => arg !== '--full' && arg !== '--browsers')
const full = process.argv.includes('--full')
if (full) process.env.PORCHLIGHT_FULL = '1'

if (args.some((arg) => arg.includes('test/'))) await vitest(...args)
else if (!full) await vitest(...QUICK, ...args)
else {
  ensureBrowser()
  buildOnce()
  releasedSite()
  if (process.argv.includes('--browsers')) await vitest(...BROWSERS, ...args)
  else {
    // The lab mostly waits out real faults, so it runs beside the tests that need the CPU.
    const [lab, rest] = await Promise.all([
      run('test/network/main.ts'),
      vitest(...BROWSERS, 'test/simulation/', ...args),
    ])
    console.log(`The network lab ${lab}. The browser tests and long simulations ${rest}.`)
  }
}
