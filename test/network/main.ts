// Runs the lab's files, or those named, each in a network of its own. Most of the time goes on
// waiting out faults, so three run at once.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync } from 'node:fs'
import { text } from 'node:stream/consumers'
import { buildSite } from '../support/build.ts'
import { ensureBrowser, onPath } from '../support/chromium.ts'

const LONGEST_FIRST = ['healing', 'meeting', 'firefox', 'pairing']

const place = (file) => LONGEST_FIRST.findIndex((name) => file.startsWith(name)) + 1 || Infinity
const wanted = process.argv.slice(2)
const files = readdirSync('test/network')
  .filter(
    (file) =>
      file.endsWith('.test.ts') && (wanted.length === 0 || wanted.some((name) => file.startsWith(name))),
  )
  .sort((a, b) => place(a) - place(b))
if (files.length === 0) throw new Error(`No file of the lab is called ${wanted.join(' or ')}.`)
if (files.includes('firefox.test.ts') && !onPath(['firefox-esr', 'firefox']))
  throw new Error('The lab needs Firefox on the PATH.')

ensureBrowser()
process.env.PORCHLIGHT_SITE ??= buildSite('.scratch/lab-site')

async function lane() {
  for (let file = files.shift(); file; file = files.shift()) {
    const vitest = [
      process.execPath,
      'node_modules/vitest/vitest.mjs',
      'run',
      '--config',
      'test/network/vitest.config.ts',
      '--reporter',
      'verbose',
      `test/network/${file}`,
    ]
    const child = spawn(process.execPath, ['--import', 'tsx', 'test/support/offline.ts', ...vitest], {
      stdio: ['ignore', 'pipe', 'inherit'],
    })
    const [printed, [status]] = await Promise.all([text(child.stdout), once(child, 'exit')])
    console.log(printed)
    if (status !== 0) process.exitCode = 1
  }
}

await Promise.all([lane(), lane(), lane()])
