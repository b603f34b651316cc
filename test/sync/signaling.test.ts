import { expect, test, vi } from 'vitest'
import { guardSignaling } from '../../src/sync/signaling.ts'

test('a meeting point hears nothing of a table that meets elsewhere', () => {
  vi.stubGlobal('WebSocket', { OPEN: 1 })
  const heard = []
  const signaling = {
    ws: { readyState: 1 },
    providers: new Set([{ roomName: 'here' }]),
    send: (said) => heard.push(JSON.stringify(said)),
    emit: () => undefined,
  }
  guardSignaling(signaling)
  signaling.send({ type: 'subscribe', topics: ['here', 'elsewhere'] })
  for (const topic of ['here', 'elsewhere']) signaling.send({ type: 'publish', topic, data: 'x' })
  signaling.send({ type: 'ping' })
  // y-webrtc drops a table's provider before it says that the table has left.
  signaling.providers.clear()
  for (const topic of ['here', 'elsewhere']) signaling.send({ type: 'unsubscribe', topics: [topic] })
  expect(heard).toEqual([
    '{"type":"subscribe","topics":["here"]}',
    '{"type":"publish","topic":"here","data":"x"}',
    '{"type":"ping"}',
    '{"type":"unsubscribe","topics":["here"]}',
  ])
})
