import { once } from 'node:events'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { request } from 'node:http'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, afterEach, beforeEach, expect, test } from 'vitest'
import WebSocket from 'ws'
import { LIMITS } from '../../src/host/meetingPoint.ts'
import { LIMITS as SHELF } from '../../src/host/shelf.ts'
import { realHost } from '../support/meeting.ts'

const site = mkdtempSync(join(tmpdir(), 'porchlight-site-'))
writeFileSync(join(site, 'index.html'), '<title>Porchlight</title>')
afterAll(() => rmSync(site, { recursive: true }))

let host: Awaited<ReturnType<typeof realHost>>
beforeEach(async () => {
  host = await realHost({ site })
})
afterEach(() => host.stop())

async function guest(...topics) {
  const socket = new WebSocket(`${host.url}meet`)
  const heard = []
  const closed = once(socket, 'close').then(([code, reason]) => `${code} ${reason}`.trim())
  socket.on('message', (data) => heard.push(JSON.parse(data)))
  await once(socket, 'open')
  const say = (message) => socket.send(JSON.stringify(message))
  /** Once the answer to a ping is here, so is everything sent before it. */
  async function published() {
    const pongs = () => heard.filter(({ type }) => type === 'pong').length
    const before = pongs()
    say({ type: 'ping' })
    while (pongs() === before && socket.readyState === socket.OPEN)
      await Promise.race([once(socket, 'message'), closed])
    return heard.filter(({ type }) => type === 'publish').map(({ data }) => data)
  }
  say({ type: 'subscribe', topics })
  await published()
  return { socket, say, published, closed }
}

const names = (count, prefix = '') => Array.from({ length: count }, (_, n) => `${prefix}${n}`)

test('a message reaches the others in its room, and nobody else', async () => {
  const [ann, bea, gone, stranger] = [
    await guest('ours'),
    await guest('ours'),
    await guest('ours'),
    await guest('theirs'),
  ]
  gone.say({ type: 'unsubscribe', topics: ['ours'] })
  await gone.published()
  ann.say({ type: 'publish', topic: 'ours', data: 'hello' })
  expect(await ann.published()).toEqual([])
  expect([await bea.published(), await gone.published(), await stranger.published()]).toEqual([
    ['hello'],
    [],
    [],
  ])
})

test.each([
  [
    'too long a message',
    [JSON.stringify({ type: 'publish', topic: 'ours', data: 'x'.repeat(LIMITS.messageBytes) })],
    '1009',
  ],
  ['what is not JSON', ['{'], '1008 Not a signaling message'],
  ['JSON of another shape', ['{"type":"subscribe","topics":7}'], '1008 Not a signaling message'],
  ['a flood', Array(2 * LIMITS.messagesPerWindow + 2).fill('{"type":"ping"}'), '1008 Too many messages'],
  [
    'too many rooms',
    [JSON.stringify({ type: 'subscribe', topics: names(LIMITS.roomsPerConnection) })],
    '1008 Too many rooms, or a full one',
  ],
])('%s closes that connection, with the reason, and no other', async (_what, messages, reason) => {
  const [rude, ann, bea] = [await guest('ours'), await guest('ours'), await guest('ours')]
  for (const message of messages) rude.socket.send(message)
  expect(await rude.closed).toBe(reason)
  ann.say({ type: 'publish', topic: 'ours', data: 'still here' })
  await ann.published()
  expect(await bea.published()).toEqual(['still here'])
})

test('there is a limit to rooms, and a room is freed when its last phone leaves', async () => {
  const guests = []
  for (const prefix of names(LIMITS.rooms / LIMITS.roomsPerConnection))
    guests.push(await guest(...names(LIMITS.roomsPerConnection, `${prefix}/`)))
  expect(await (await guest('one more')).closed).toMatch(/^1008/)
  guests[0].socket.close()
  await expect
    .poll(async () => (await guest('one more')).socket.readyState, { timeout: 15_000, interval: 1000 })
    .toBe(WebSocket.OPEN)
})

test('and to connections from one address', async () => {
  for (let n = 0; n < LIMITS.connectionsPerAddress; n++) await guest()
  expect(await (await guest()).closed).toBe('1013 Too many connections')
})

const TABLE = 'a'.repeat(24)
const put = async (path, body) => (await fetch(`${host.url}kept/${path}`, { method: 'PUT', body })).status
const get = (path) => fetch(`${host.url}kept/${path}`)

test('the page says what the host offers, and nothing outside the app is served', async () => {
  expect(await (await fetch(host.url)).text()).toContain(
    '<meta name="porchlight-meeting-point" content="meet" />',
  )
  for (const path of [
    'kept/',
    'kept/tables',
    `kept/${TABLE}/..%2f..%2fcertificate.pem`,
    '..%2f..%2fetc/passwd',
    '%',
  ])
    expect((await fetch(host.url + path)).status).toBe(404)
})

test('a copy is kept through a restart, and found only by its name', async () => {
  expect([await put(`${TABLE}/base`, 'old'), await put(`${TABLE}/base`, 'new')]).toEqual([204, 204])
  const again = await realHost({ site, data: host.data })
  expect(await (await fetch(`${again.url}kept/${TABLE}/base`)).text()).toBe('new')
  again.stop()
  expect([await (await get(TABLE)).json(), await (await get('b'.repeat(24))).json()]).toEqual([['base'], []])
})

test('too large a copy is refused before it is sent', async () => {
  const upload = request(`${host.url}kept/${TABLE}/base`, {
    method: 'PUT',
    headers: { 'content-length': SHELF.partBytes + 1 },
  })
  upload.flushHeaders()
  expect((await once(upload, 'response'))[0].statusCode).toBe(413)
  upload.destroy()
})

test('a full shelf refuses new tables, and still takes news of those that it has', async () => {
  for (const part of names(SHELF.partsPerTable + 2)) await put(`${TABLE}/${part}`, 'x')
  const parts = await (await get(TABLE)).json()
  expect([parts.length, parts.includes(`${SHELF.partsPerTable + 1}`)]).toEqual([SHELF.partsPerTable, true])
  for (const name of names(SHELF.tables - 1))
    writeFileSync(join(host.data, 'tables', `${name.padEnd(24, '_')}.base`), 'x')
  expect([await put(`${'z'.repeat(24)}/base`, 'x'), await put(`${TABLE}/9`, 'y')]).toEqual([507, 204])
})
