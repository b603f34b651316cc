// Builds the released version from git, once, so that tests can put it on a phone.
// Run as a program, it builds ahead of time: installing needs the network, which browser tests lack.
import { execFileSync } from 'node:child_process'
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'

/** Version 0.2.0. */
const COMMIT = '6d312720701e82e6a2090aba05d5c834616c50ba'
const SITE = `.scratch/released-${COMMIT.slice(0, 7)}`

function archive() {
  try {
    return execFileSync('git', ['archive', COMMIT], { maxBuffer: 2 ** 28, stdio: 'pipe' })
  } catch (cause) {
    throw new Error(
      `The released version is built from commit ${COMMIT}, which git cannot find here. ` +
        'In a shallow clone, run `git fetch --unshallow`. A copy with no .git needs a clone.',
      { cause },
    )
  }
}

/** The folder of its built site. */
export function releasedSite() {
  if (existsSync(SITE)) return SITE
  if (process.env.PORCHLIGHT_ISOLATED)
    throw new Error('The released version is not built yet. Run `npx tsx test/support/released.ts` first.')
  const input = archive()
  mkdirSync('.scratch', { recursive: true })
  const cwd = mkdtempSync(resolve('.scratch', 'building-'))
  const run = (program, args, NODE_ENV) =>
    execFileSync(program, args, { cwd, stdio: 'inherit', env: { ...process.env, NODE_ENV } })
  try {
    execFileSync('tar', ['-x'], { cwd, input })
    run('npm', [
      'ci',
      '--include=dev',
      '--ignore-scripts',
      '--prefer-offline',
      '--no-audit',
      '--no-fund',
      '--loglevel=error',
    ])
    run(process.execPath, ['node_modules/vite/bin/vite.js', 'build', '--logLevel', 'error'], 'production')
    // Only a finished build gets the name that is looked for.
    renameSync(join(cwd, 'dist'), SITE)
  } finally {
    rmSync(cwd, { recursive: true, force: true })
  }
  return SITE
}

if (process.argv[1] === fileURLToPath(import.meta.url)) releasedSite()
