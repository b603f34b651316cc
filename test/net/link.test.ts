import { expect, test, vi } from 'vitest'
import { channelLink } from '#net/transport/link.ts'

/** An open data channel that hears whatever it sends. */
class Echo extends EventTarget {
  readyState = 'open'
  bufferedAmount = 0

  send(frame) {
    this.dispatchEvent(new MessageEvent('message', { data: frame.slice().buffer }))
  }
}

test('a short message does not overtake a long one that is still being packed', async () => {
  const link = channelLink({ close() {} }, new Echo())
  for (const length of [1, 50_000, 2]) link.send(new Uint8Array(length))
  const heard = [await link.read(), await link.read(), await link.read()]
  expect(heard.map(({ length }) => length)).toEqual([1, 50_000, 2])
})

test('a short message is sent before the caller goes on to draw', () => {
  const channel = new Echo()
  const send = vi.spyOn(channel, 'send')
  const link = channelLink({ close() {} }, channel)
  for (const byte of [7, 8]) link.send(Uint8Array.of(byte))
  expect(send.mock.calls.map(([frame]) => frame.at(-1))).toEqual([7, 8])
})
