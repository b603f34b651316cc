import { once } from 'node:events'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { request } from 'node:http'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, afterEach, beforeEach, expect, test } from 'vitest'
import WebSocket from 'ws'
import { LIMITS as COPY_LIMITS } from '#host/copyStore.ts'
import { LIMITS as SIGNALING_LIMITS } from '#host/signalingServer.ts'
import { LIMITS as SOCKET_LIMITS } from '#host/sockets.ts'
import { realHost } from '../support/meeting.ts'

const LIMITS = { ...SOCKET_LIMITS, ...SIGNALING_LIMITS }

const site = mkdtempSync(join(tmpdir(), 'porchlight-site-'))
writeFileSync(join(site, 'index.html'), '<title>Porchlight</title>')
afterAll(() => rmSync(site, { recursive: true }))

let host: Awaited<ReturnType<typeof realHost>>
beforeEach(async () => {
  host = await realHost({ site })
})
afterEach(() => host.stop())

async function client(...topics) {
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
    await client('ours'),
    await client('ours'),
    await client('ours'),
    await client('theirs'),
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
  const [rude, ann, bea] = [await client('ours'), await client('ours'), await client('ours')]
  for (const message of messages) rude.socket.send(message)
  expect(await rude.closed).toBe(reason)
  ann.say({ type: 'publish', topic: 'ours', data: 'still here' })
  await ann.published()
  expect(await bea.published()).toEqual(['still here'])
})

test('there is a limit to rooms, and a room is freed when its last phone leaves', async () => {
  const clients = []
  for (const prefix of names(LIMITS.rooms / LIMITS.roomsPerConnection))
    clients.push(await client(...names(LIMITS.roomsPerConnection, `${prefix}/`)))
  expect(await (await client('one more')).closed).toMatch(/^1008/)
  clients[0].socket.close()
  await expect
    .poll(async () => (await client('one more')).socket.readyState, { timeout: 15_000, interval: 1000 })
    .toBe(WebSocket.OPEN)
})

test('and to connections from one address', async () => {
  for (let n = 0; n < LIMITS.connectionsPerAddress; n++) await client()
  expect(await (await client()).closed).toBe('1013 Too many connections')
  // A proxy on the same computer speaks for many addresses.
  const proxied = new WebSocket(`${host.url}meet`, { headers: { 'x-forwarded-for': '192.0.2.7' } })
  await once(proxied, 'open')
  proxied.send('{"type":"ping"}')
  expect(String((await once(proxied, 'message'))[0])).toBe('{"type":"pong"}')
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
    headers: { 'content-length': COPY_LIMITS.partBytes + 1 },
  })
  upload.flushHeaders()
  expect((await once(upload, 'response'))[0].statusCode).toBe(413)
  upload.destroy()
})

test('a full store refuses new tables, and still takes updates to those that it has', async () => {
  for (const part of names(COPY_LIMITS.partsPerTable + 2)) await put(`${TABLE}/${part}`, 'x')
  const parts = await (await get(TABLE)).json()
  expect([parts.length, parts.includes(`${COPY_LIMITS.partsPerTable + 1}`)]).toEqual([
    COPY_LIMITS.partsPerTable,
    true,
  ])
  for (const name of names(COPY_LIMITS.tables - 1))
    writeFileSync(join(host.data, 'tables', `${name.padEnd(24, '_')}.base`), 'x')
  expect([await put(`${'z'.repeat(24)}/base`, 'x'), await put(`${TABLE}/9`, 'y')]).toEqual([507, 204])
})
