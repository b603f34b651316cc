import { execFileSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { chromium } from 'playwright-core'

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable']

export const onPath = (names) =>
  names
    .flatMap((name) => (process.env.PATH ?? '').split(delimiter).map((dir) => join(dir, name)))
    .find(existsSync)

const find = () =>
  process.env.PORCHLIGHT_BROWSER || onPath(NAMES) || [chromium.executablePath()].find(existsSync)

export function ensureBrowser() {
  if (find()) return find()
  const run = (program, ...args) => execFileSync(program, args, { stdio: 'inherit' })
  // Ubuntu's package is only a pointer to a snap.
  if (process.getuid?.() === 0 && onPath(['apt-get']) && !existsSync('/etc/lsb-release')) {
    run('apt-get', 'update', '-qq')
    run('apt-get', 'install', '-y', '-qq', 'chromium', 'iproute2')
  } else {
    run(process.execPath, 'node_modules/playwright-core/cli.js', 'install', '--no-shell', 'chromium')
  }
  return find()
}
