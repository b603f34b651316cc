import { EventEmitter } from 'node:events'
import { expect, test, vi } from 'vitest'
import * as Y from 'yjs'
import { MeetingPoint } from '../../src/sync/meetingPoint.ts'
import { Mesh } from '../../src/sync/mesh.ts'

const { room } = vi.hoisted(() => ({ room: { webrtcConns: new Map() } }))

vi.mock('y-webrtc', () => ({
  WebrtcProvider: class {
    signalingConns = []
    room = room
    doc = new Y.Doc()
    on(_peers, listener) {
      room.announce = listener
    }
  },
}))

function arrive(id) {
  const channel = Object.assign(new EventTarget(), { readyState: 'open', bufferedAmount: 0, send: vi.fn() })
  const peer = Object.assign(new EventEmitter(), { _channel: channel, _pc: { close() {} }, destroy() {} })
  room.webrtcConns.set(id, { peer })
  room.announce({ added: [id] })
  // y-webrtc's first words: it asks for what it lacks.
  peer.send(Uint8Array.of(0, 0, 1, 0))
  return peer
}

test('a phone that is given up on holds up no other, though its channel never says that it closed', async () => {
  vi.useFakeTimers()
  new MeetingPoint(new Mesh(new Y.Doc()), { urls: [] }, () => undefined)
  const [ann, ben] = ['ann', 'ben'].map(arrive)
  async function asked() {
    await vi.advanceTimersByTimeAsync(0)
    return [ann, ben].map(({ _channel }) => _channel.send.mock.calls.length)
  }
  expect(await asked()).toEqual([1, 0])
  ann.emit('close')
  expect(await asked()).toEqual([1, 1])
})
