import { EventEmitter } from 'node:events'
import { afterEach, expect, test, vi } from 'vitest'
import * as Y from 'yjs'
import { RoomClient } from '#net/meeting/yWebrtc.ts'
import { HEARTBEAT_MS } from '#net/transport/link.ts'
import { Mesh } from '#net/transport/mesh.ts'
import { AWARENESS, SYNC } from '#net/transport/messages.ts'

const { provider } = vi.hoisted(() => ({ provider: {} }))

vi.mock('y-webrtc', () => ({
  WebrtcProvider: class {
    signalingConns = provider.sockets
    key = new Promise(() => {})
    room = { webrtcConns: provider.connections }
    on(_peers, listener) {
      provider.announce = listener
    }
  },
}))

afterEach(() => void vi.useRealTimers())

function enter(sockets = []) {
  vi.useFakeTimers()
  Object.assign(provider, { sockets, connections: new Map() })
  const mesh = new Mesh(new Y.Doc())
  new RoomClient({ urls: [], onLink: (link) => mesh.add(link) })
}

function arrive(id) {
  const channel = Object.assign(new EventTarget(), { readyState: 'open', bufferedAmount: 0, send: vi.fn() })
  const peer = Object.assign(new EventEmitter(), { _channel: channel, _pc: { close() {} }, destroy: vi.fn() })
  provider.connections.set(id, { peer })
  provider.announce({ added: [id] })
  return peer
}

/** A message's type follows the five bytes of its header. */
const typesSentTo = (peer) => peer._channel.send.mock.calls.map(([frame]) => frame[5])

test('a phone that is given up on holds up no other, though its channel never says that it closed', async () => {
  enter()
  const [ann, ben] = ['ann', 'ben'].map(arrive)
  for (const peer of [ann, ben]) peer.emit('connect')
  async function asked() {
    const emptyAwareness = Uint8Array.of(0, 0, 0, 0, 3, AWARENESS, 1, 0)
    ben._channel.dispatchEvent(new MessageEvent('message', { data: emptyAwareness.buffer }))
    await vi.advanceTimersByTimeAsync(0)
    return [ann, ben].map((peer) => typesSentTo(peer).filter((type) => type === SYNC).length)
  }
  expect(await asked()).toEqual([1, 0])
  ann.emit('close')
  await vi.advanceTimersByTimeAsync(0)
  expect(await asked()).toEqual([1, 1])
})

test('a link made in a room carries only the types that y-webrtc reads, and none of its own messages', async () => {
  enter()
  const ann = arrive('ann')
  ann.emit('connect')
  ann.send(Uint8Array.of(99))
  await vi.advanceTimersByTimeAsync(10 * HEARTBEAT_MS)
  expect(typesSentTo(ann)).toEqual([SYNC, ...Array(11).fill(AWARENESS)])
})

test('a connection that never opens is closed, so that y-webrtc makes another', async () => {
  enter()
  const [ann, ben] = ['ann', 'ben'].map(arrive)
  ann.emit('connect')
  await vi.advanceTimersByTimeAsync(12_000)
  expect([ann, ben].map(({ destroy }) => destroy.mock.calls.length)).toEqual([0, 1])
})

test('a meeting point hears nothing of a table that meets elsewhere', () => {
  vi.stubGlobal('WebSocket', { OPEN: 1 })
  const heard = []
  const socket = Object.assign(new EventEmitter(), {
    ws: { readyState: 1 },
    providers: new Set([{ roomName: 'here' }]),
    send: (message) => heard.push(JSON.stringify(message)),
  })
  enter([socket])
  socket.send({ type: 'subscribe', topics: ['here', 'elsewhere'] })
  for (const topic of ['here', 'elsewhere']) socket.send({ type: 'publish', topic, data: 'x' })
  socket.send({ type: 'ping' })
  // y-webrtc drops a table's provider before it says that the table has left.
  socket.providers.clear()
  for (const topic of ['here', 'elsewhere']) socket.send({ type: 'unsubscribe', topics: [topic] })
  expect(heard).toEqual([
    '{"type":"subscribe","topics":["here"]}',
    '{"type":"publish","topic":"here","data":"x"}',
    '{"type":"ping"}',
    '{"type":"unsubscribe","topics":["here"]}',
  ])
})
