import { execFileSync } from 'node:child_process'

export const SITE = process.env.PORCHLIGHT_SITE ?? '.scratch/site'

/** The production build, in a process of its own because the test runner sets NODE_ENV. */
export function buildSite(outDir = SITE, ...options) {
  const args = [
    'node_modules/vite/bin/vite.js',
    'build',
    '--logLevel',
    'error',
    '--emptyOutDir',
    '--outDir',
    outDir,
  ]
  execFileSync(process.execPath, [...args, ...options], {
    stdio: 'inherit',
    env: { ...process.env, NODE_ENV: 'production' },
  })
  return outDir
}

/** Builds once for a whole run. The variable tells later projects, and child processes, that it is done. */
export function setup() {
  process.env.PORCHLIGHT_SITE ??= buildSite()
}
