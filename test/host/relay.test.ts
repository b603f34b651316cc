import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, beforeEach, expect, test } from 'vitest'
import WebSocket from 'ws'
import { LIMITS } from '#host/roomStore.ts'
import {
  FromHost,
  PART_BYTES,
  RELAY_PROTOCOL,
  readMessage,
  START,
  writeMessage,
} from '#net/relay/protocol.ts'
import { BLANK_SITE, realHost } from '../support/meeting.ts'

const STATED = { ...LIMITS }
let host = null
beforeEach(async () => {
  host = await realHost({ site: BLANK_SITE })
})
afterEach(() => {
  Object.assign(LIMITS, STATED)
  host.stop()
})

async function client(letter) {
  const socket = new WebSocket(`${host.url}meet`, RELAY_PROTOCOL)
  const heard = []
  const closed = once(socket, 'close').then(([code, reason]) => `${code} ${reason}`.trim())
  socket.on('message', (data) => heard.push(readMessage(FromHost, data)))
  await once(socket, 'open')
  const send = (message) => socket.send(writeMessage(message))
  async function next(type) {
    while (!heard.some((message) => message.type === type) && socket.readyState === socket.OPEN)
      await Promise.race([once(socket, 'message'), closed])
    return heard.splice(
      heard.findIndex((message) => message.type === type),
      1,
    )[0]
  }
  async function store(length, replaces) {
    send({ type: 'record', data: new Uint8Array(length).fill(1), replaces })
    return (await next('receipt')).stored
  }
  if (letter) send({ type: 'enter', token: letter.repeat(43), from: START })
  const log = letter && (await next('log'))
  return { socket, send, next, store, closed, heard, log }
}

const PART = { type: 'part', data: new Uint8Array(PART_BYTES) }
const files = () => readdirSync(join(host.data, 'relay'))

test('a record reaches its own room, and no other', async () => {
  const [ann, stranger] = [await client('a'), await client('b')]
  await ann.store(3)
  ann.send({ type: 'say', data: new Uint8Array(1) })
  expect([...(await client('a')).log.data]).toEqual([0, 0, 0, 3, 1, 1, 1])
  expect([(await client('b')).log.size, stranger.heard.map(({ type }) => type)]).toEqual([0, ['beat']])
  expect(files().join()).not.toContain('aaaaaaaa')
})

test.each([
  [
    'a record from outside any room',
    undefined,
    [{ type: 'record', data: new Uint8Array(1) }],
    '1008 Not a relay message',
  ],
  [
    'a token that is a path',
    undefined,
    [{ type: 'enter', token: '../'.repeat(14), from: START }],
    '1008 Not a relay message',
  ],
  ['a second room', 'a', [{ type: 'enter', token: 'b'.repeat(43), from: START }], '1008 Not a relay message'],
  ['too long a message', 'a', [{ type: 'say', data: new Uint8Array(40_000) }], '1009'],
  [
    'tiny parts',
    'a',
    [{ type: 'part', data: new Uint8Array(1) }],
    '1008 Too long a record, or too short a part',
  ],
  ['a flood', 'a', Array(1100).fill({ type: 'say', data: new Uint8Array(1) }), '1008 Too many messages'],
])('%s closes that connection, with the reason, and no other', async (_what, room, messages, reason) => {
  const [rude, ann] = [await client(room), await client('a')]
  for (const message of messages) rude.send(message)
  expect([await rude.closed, await ann.store(1)]).toEqual([reason, true])
})

test('a long record is not held to the limit on messages, and leaves no draft behind', async () => {
  const [ann, gone] = [await client('a'), await client('a')]
  for (let n = 0; n < 600; n++) ann.send(PART)
  gone.send(PART)
  expect(await ann.store(1)).toBe(true)
  gone.socket.terminate()
  await expect.poll(() => files().map((file) => file.slice(64))).toEqual(['.log'])
  expect((await client('a')).log.size).toBe(4 + 600 * PART_BYTES + 1)
})

test('a full room, or a full host, refuses more and still takes a smaller snapshot', async () => {
  Object.assign(LIMITS, { roomBytes: 100, totalBytes: 150, rooms: 2 })
  const [ann, bea, cal] = [await client('a'), await client('b'), await client('c')]
  expect([
    await ann.store(90),
    await ann.store(10),
    await bea.store(60),
    await bea.store(10),
    await cal.store(1),
  ]).toEqual([true, false, false, true, false])
  const tail = new Uint8Array(16).fill(1)
  expect([
    await ann.store(5, { at: 94, tail: tail.with(0, 2) }),
    await ann.store(5, { at: 94, tail }),
    await ann.store(10),
  ]).toEqual([false, true, true])
})

test('there is a limit to the phones in a room, and to long uploads at once', async () => {
  Object.assign(LIMITS, { phonesPerRoom: 2, longUploadsAtOnce: 1 })
  const [ann, bea, cal] = [await client('a'), await client('a'), await client('a')]
  expect(await cal.closed).toBe('1013 The room is full')
  ann.send(PART)
  await expect.poll(() => files().length).toBe(1)
  bea.send(PART)
  expect(await bea.closed).toBe('1013 Too many uploads')
})

test('a closed room takes no record', async () => {
  const [removed, gm] = [await client('a'), await client('b')]
  gm.send({ type: 'forward', token: 'a'.repeat(43), data: Uint8Array.of(7) })
  expect([[...(await removed.next('moved')).data], await removed.store(1)]).toEqual([[7], false])
})

const PICTURE = new Uint8Array(100).fill(7)
const HASH = createHash('sha256').update(PICTURE).digest('base64url')
const attachmentFiles = () => files().filter((file) => file.endsWith('.attachment'))

/** Answers the host's request for the picture with these bytes, and gives the size that it then serves. */
async function offer({ send, next }, data) {
  const say = (message) => send({ type: 'attachment', message })
  async function hear(type) {
    const { message } = await next('attachment')
    return message.type === type ? message : hear(type)
  }
  say({ type: 'has', hashes: HASH })
  expect(await hear('want')).toEqual({ type: 'want', hash: HASH, at: 0 })
  say({ type: 'piece', hash: HASH, at: 0, size: 100, data })
  say({ type: 'want', hash: HASH, at: 0 })
  return (await hear('piece')).size
}

test('an attachment is stored only under its own hash, and for its own room', async () => {
  expect([await offer(await client('a'), PICTURE.with(0, 8)), attachmentFiles()]).toEqual([0, []])
  expect(await offer(await client('a'), PICTURE)).toBe(100)
  const stranger = await client('b')
  stranger.send({ type: 'attachment', message: { type: 'drop', hashes: HASH } })
  expect((await stranger.next('attachment')).message).toEqual({ type: 'has', hashes: '' })
  await stranger.store(1)
  expect(attachmentFiles()).toHaveLength(1)
})

test('a host that is three quarters full takes play, and no more attachments', async () => {
  LIMITS.totalBytes = 1000
  const ann = await client('a')
  await ann.store(746)
  expect([await offer(ann, PICTURE), await ann.store(200)]).toEqual([0, true])
})
