// `npm run load`: one host's relay under many tables at once. The host is a process of its own.
import assert from 'node:assert/strict'
import { spawn } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { parseArgs } from 'node:util'
import { WebSocket } from 'ws'
import { START } from '#net/relay/protocol.ts'
import { RelaySocket } from '#net/relay/relaySocket.ts'
import { HEARTBEAT_MS } from '#net/transport/link.ts'
import { eventually } from '../support/game.ts'
import { BLANK_SITE } from '../support/meeting.ts'
import { printedBy } from '../support/printed.ts'

const { values: options } = parseArgs({
  options: { tables: { type: 'string', default: '200' }, seconds: { type: 'string', default: '60' } },
})
const [TABLES, PHONES] = [Number(options.tables), 6]
/** About the size of ten evenings, of one entry, and of one phone's presence. */
const [CAMPAIGN_BYTES, ENTRY_BYTES, PRESENCE_BYTES] = [100_000, 250, 400]
/** For each phone, which is some ten times the pace of real play. */
const ACTION_MS = 30_000

let address = ''
// Each table comes from a home of its own, as a proxy would report it.
globalThis.WebSocket = class extends WebSocket {
  constructor(url, protocol) {
    super(url, protocol, { headers: { 'x-forwarded-for': address } })
  }
}

const data = mkdtempSync(join(tmpdir(), 'porchlight-load-'))
const command = `import('./src/host/command.ts').then(({ run }) => run(['--port', '0', '--data', ${JSON.stringify(data)}], '${BLANK_SITE}'))`
const host = spawn(process.execPath, ['--import', 'tsx', '-e', command], {
  stdio: ['ignore', 'pipe', 'inherit'],
})
const url = `ws://127.0.0.1:${(await printedBy(host)).match(/localhost:(\d+)/)[1]}/meet`
const ofHost = (file) => readFileSync(`/proc/${host.pid}/${file}`, 'utf8')
const cpuSeconds = () =>
  ofHost('stat')
    .split(' ')
    .slice(13, 15)
    .reduce((sum, ticks) => sum + ticks / 100, 0)

const delays = []
let sent = 0

async function enter(table, secret) {
  address = `10.0.${table >> 8}.${table & 255}`
  const phone = { id: Math.random() }
  // A real phone holds a signaling socket too, which is idle once it has met the others.
  new WebSocket(url, []).on('error', (error) => assert.fail(error))
  await new Promise((onCurrent) => {
    phone.socket = new RelaySocket(url, secret, START, {
      onCurrent,
      onRecord(record) {
        const [from, at] = new Float64Array(record.slice(0, 16).buffer)
        if (record.length === ENTRY_BYTES && from !== phone.id) delays.push(performance.now() - at)
      },
    })
  })
  return phone
}

async function upload(phone, bytes) {
  const record = new Uint8Array(randomBytes(bytes))
  record.set(new Uint8Array(Float64Array.of(phone.id, performance.now()).buffer))
  assert.ok((await phone.socket.upload(record)).stored)
}

async function every(period, until, job) {
  for (await sleep(Math.random() * period); Date.now() < until; ) {
    await job()
    await sleep(Math.min(period, until - Date.now()))
  }
}

try {
  const phones = []
  for (let table = 0; table < TABLES; table++) {
    const secret = randomBytes(32).toString('base64url')
    for (let n = 0; n < PHONES; n++) {
      phones.push(await enter(table, secret))
      if (n === 0) await upload(phones.at(-1), CAMPAIGN_BYTES)
    }
  }
  const [began, cpuBefore] = [Date.now(), cpuSeconds()]
  const until = began + 1000 * Number(options.seconds)
  await Promise.all(
    phones.flatMap((phone) => [
      every(HEARTBEAT_MS, until, () => phone.socket.say(new Uint8Array(randomBytes(PRESENCE_BYTES)))),
      every(ACTION_MS, until, () => upload(phone, ENTRY_BYTES).then(() => sent++)),
    ]),
  )
  const cpu = (cpuSeconds() - cpuBefore) / ((Date.now() - began) / 1000)
  await eventually(() => assert.equal(delays.length, sent * (PHONES - 1)), 10_000)
  delays.sort((a, b) => a - b)
  const at = (share) => delays[Math.floor(share * (delays.length - 1))].toFixed(0)
  const disk = readdirSync(join(data, 'relay')).reduce(
    (sum, file) => sum + statSync(join(data, 'relay', file)).size,
    0,
  )
  console.log(`${TABLES} tables of ${PHONES}: all ${sent} actions reached the other five phones.
Delay: ${at(0.5)} ms at the median, ${at(0.99)} ms at the 99th percentile, ${at(1)} ms at worst.
The host: ${(100 * cpu).toFixed(0)}% of a core, ${(ofHost('status').match(/VmHWM:\s*(\d+)/)[1] / 1024).toFixed(0)} MB of memory at its peak, ${(disk / 1e6).toFixed(0)} MB on disk.`)
} catch (error) {
  console.error(error)
  process.exitCode = 1
}
host.kill()
rmSync(data, { recursive: true, force: true })
process.exit()
