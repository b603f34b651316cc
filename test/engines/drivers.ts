// Each driver opens a page, runs script in it, and quits. `restart` is there if it keeps a profile.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { createServer } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import puppeteer from 'puppeteer-core'
import { vi } from 'vitest'
import { onPath } from '../support/chromium.ts'

const PATIENCE_MS = 120_000

function program(...names) {
  const found = onPath(names)
  if (!found)
    throw new Error(
      `${names[0]} is not on the PATH. On Debian: apt-get install firefox-esr webkit2gtk-driver xvfb xauth`,
    )
  return found
}

export async function firefox() {
  const profile = mkdtempSync(join(tmpdir(), 'porchlight-'))
  let browser = null
  let page = null
  async function start() {
    browser = await puppeteer.launch({
      browser: 'firefox',
      executablePath: program('firefox-esr', 'firefox'),
      userDataDir: profile,
      defaultViewport: { width: 360, height: 740 },
      timeout: PATIENCE_MS,
    })
    page = await browser.newPage()
  }
  await start()
  return {
    open: (url) => page.goto(url, { timeout: PATIENCE_MS }),
    run: (script) => page.evaluate(`(async () => { ${script} })()`),
    restart: () => browser.close().then(start),
    async quit() {
      await browser.close()
      rmSync(profile, { recursive: true, force: true, maxRetries: 3 })
    },
  }
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address()
  await once(server.close(), 'close')
  return port
}

/** Runs a program on a display of its own, with an empty home, in a process group that `stop` ends. */
function onDisplay(...command) {
  const home = mkdtempSync(join(tmpdir(), 'porchlight-'))
  const { pid } = spawn(program('xvfb-run'), ['-a', ...command], {
    detached: true,
    stdio: 'ignore',
    env: { ...process.env, HOME: home, WEBKIT_DISABLE_COMPOSITING_MODE: '1', NO_AT_BRIDGE: '1' },
  })
  function stop() {
    process.kill(-pid)
    rmSync(home, { recursive: true, force: true, maxRetries: 5 })
  }
  return { pid, stop }
}

/** The browser that WebKit's driver would start, whose path is in the driver. */
export function undrivenWebkit(url) {
  const [browser] = readFileSync(program('WebKitWebDriver'), 'latin1').match(/\/[\w./-]+\/MiniBrowser/)
  return onDisplay(browser, url)
}

export async function webkit() {
  const port = await freePort()
  const { stop } = onDisplay(program('WebKitWebDriver'), '--host=127.0.0.1', `--port=${port}`)
  async function call(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) })
    const { value } = await response.json()
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`)
    return value
  }
  try {
    await vi.waitFor(() => call('GET', '/status'), { timeout: PATIENCE_MS, interval: 200 })
    const capabilities = { alwaysMatch: { timeouts: { script: PATIENCE_MS, pageLoad: PATIENCE_MS } } }
    const session = `/session/${(await call('POST', '/session', { capabilities })).sessionId}`
    return {
      open: (url) => call('POST', `${session}/url`, { url }),
      run: (script) =>
        call('POST', `${session}/execute/sync`, { script: `return (async () => { ${script} })()`, args: [] }),
      quit: () => call('DELETE', session).finally(stop),
    }
  } catch (error) {
    stop()
    throw error
  }
}
