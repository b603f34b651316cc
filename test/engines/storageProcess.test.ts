// WebKit ends a WebDriver session when it loses its network process, which also holds IndexedDB. So this page
// is driven by a script of its own.
import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import sirv from 'sirv'
import { expect, onTestFinished, test } from 'vitest'
import { SITE } from '../support/build.ts'
import { undrivenWebkit } from './drivers.ts'

const SCRIPT = ['thumb.js', 'storageProcess.js']
  .map((file) => readFileSync(new URL(file, import.meta.url), 'utf8'))
  .join(';')

test('play is still saved after WebKit loses its storage process', async () => {
  const files = sirv(SITE, { dev: true })
  const page = readFileSync(`${SITE}/index.html`, 'utf8').replace(
    '<title>',
    '<script src="play.js"></script><title>',
  )
  const server = createServer((request, response) => {
    const { pathname, searchParams } = new URL(request.url, 'http://127.0.0.1')
    if (pathname === '/' || pathname === '/index.html')
      response.setHeader('Content-Type', 'text/html').end(page)
    else if (pathname === '/play.js') response.setHeader('Content-Type', 'text/javascript').end(SCRIPT)
    else if (pathname === '/result') server.emit('result', Object.fromEntries(searchParams))
    // As iOS does when memory is short. Only this browser's own process group is searched.
    else if (pathname === '/lose')
      process.kill(
        Number(execFileSync('pgrep', ['-g', `${browser.pid}`, '-f', 'WebKitNetworkProcess'])),
        'SIGKILL',
      )
    else files(request, response)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const browser = undrivenWebkit(`http://127.0.0.1:${server.address().port}/`)
  onTestFinished(() => {
    browser.stop()
    server.close().closeAllConnections()
  })
  const [result] = await once(server, 'result', { signal: AbortSignal.timeout(150_000) })
  expect(result).toEqual({ ownDatabase: 'fails', kept: '1 creep, Day 2' })
})
