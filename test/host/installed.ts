// Installs the committed project outside its folder, each way that people do, and uses the command.
// It needs the package registry, so it is no part of `npm test`.
import assert from 'node:assert/strict'
import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, mkdtempSync, readdirSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import WebSocket from 'ws'
import { printedBy } from '../support/printed.ts'

const folder = mkdtempSync(join(tmpdir(), 'porchlight-installed-'))
const clone = join(folder, 'clone')
const env = {
  ...process.env,
  npm_config_prefer_offline: 'true',
  npm_config_audit: 'false',
  npm_config_loglevel: 'error',
}
const run = (cwd, program, ...args) =>
  execFileSync(program, args, { cwd, env, stdio: ['ignore', 'ignore', 'inherit'] })

async function serves(what, cwd, program, ...args) {
  const child = spawn(program, [...args, '--port', '0', '--data', join(folder, 'data')], {
    cwd,
    env,
    detached: true,
    stdio: ['ignore', 'pipe', 'inherit'],
  })
  try {
    const [, port] = (await printedBy(child)).match(/http:\/\/localhost:(\d+)\//)
    const url = `http://127.0.0.1:${port}/`
    const page = await (await fetch(url)).text()
    assert.match(page, /porchlight-meeting-point/)
    for (const path of [page.match(/src="(.+?)"/)[1], 'sw.js'])
      assert.match((await fetch(new URL(path, url))).headers.get('content-type'), /javascript/)
    const socket = new WebSocket(`${url}meet`)
    await once(socket, 'open')
    socket.send('{"type":"ping"}')
    assert.equal(String((await once(socket, 'message'))[0]), '{"type":"pong"}')
    socket.terminate()
    console.log(`${what} serves the app and a meeting point`)
  } finally {
    if (child.exitCode === null) process.kill(-child.pid)
  }
}

function install(name, ...args) {
  const prefix = join(folder, name)
  mkdirSync(prefix)
  run(prefix, 'npm', 'install', '--prefix', prefix, ...args)
  return prefix
}

try {
  run('.', 'git', 'clone', '--quiet', '.', clone)
  await serves('npm start in a fresh clone', clone, 'npm', 'start', '--')
  rmSync(join(clone, 'dist'), { recursive: true })

  run(clone, 'npm', 'pack', '--pack-destination', folder)
  const tarball = join(
    folder,
    readdirSync(folder).find((name) => name.endsWith('.tgz')),
  )
  await serves('The tarball', folder, join(install('packed', '--global', tarball), 'bin/porchlight'))
  await serves(
    'A git install',
    folder,
    join(install('cloned', `git+file://${clone}`), 'node_modules/.bin/porchlight'),
  )
} finally {
  rmSync(folder, { recursive: true, force: true, maxRetries: 3 })
}
