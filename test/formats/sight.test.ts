import 'fake-indexeddb/auto'
import { base32crockford } from '@scure/base'
import * as decoding from 'lib0/decoding'
import { describe, expect, test } from 'vitest'
import { removeTable } from '#core/registry/tableRegistry.ts'
import { SightExchange } from '#net/sight/exchange.ts'
import { FountainDecoder } from '#net/sight/fountain.ts'
import {
  contentOf,
  decodeValue,
  decrypt,
  decryptFor,
  deriveKey,
  secretOf,
  stubBrowser,
  tableOf,
  VERSIONS,
  wireOf,
} from './golden.ts'

stubBrowser()

function scan(frames) {
  const decoder = new FountainDecoder()
  return frames.map((frame) => decoder.add(frame).message).find(Boolean)
}

/** Puts the first pass of frames together, without the app's code. */
function decodeFrames(frames) {
  let length = 0
  const pieces = frames.map((frame, n) => {
    expect(frame.slice(0, 10)).toBe('PORCHSEE1:')
    const from = decoding.createDecoder(base32crockford.decode(frame.slice(10)))
    const [, size, batch, choice] = Array.from({ length: 4 }, () => decoding.readVarUint(from))
    length = size
    expect([batch, choice, from.arr.length - from.pos]).toEqual([0, 1 << n, Math.min(440, size)])
    return decoding.readTailAsUint8Array(from)
  })
  const message = Buffer.concat(pieces).subarray(0, length)
  return { header: String(message.subarray(0, 6)), body: message.subarray(6) }
}

function shownBy({ showing }) {
  const { encoder } = showing.value
  return decodeFrames(Array.from({ length: encoder.length }, () => encoder.next()))
}

describe.each(VERSIONS)('by sight with a phone of %s', (version) => {
  const { sight, table: recorded } = wireOf(version)
  const { seats, stranger } = recorded
  const tag = seats.gm.table.slice(0, 5)

  test('frames that mix several pieces add up to the same message', () => {
    const message = scan(sight.forOnePhone)
    expect(message).toBeDefined()
    expect(scan(sight.mixed)).toEqual(message)
  })

  test('a newcomer introduces itself, and takes in the table', async () => {
    const exchange = await SightExchange.begin()
    const { header, body } = shownBy(exchange)
    expect([header, decodeValue(body)]).toEqual([
      'I?????',
      { member: { id: expect.any(String), publicKey: expect.any(String) } },
    ])
    exchange.identity = stranger
    expect(await exchange.read(scan(sight.forOnePhone))).toBeUndefined()
    const { table } = exchange
    expect([table.texts.field('ann', 'name'), table.membership.value.secret]).toEqual([
      'Ann',
      seats.gm.secret,
    ])
    await removeTable(table.id)
  })

  test('the GM answers a newcomer with the same message', async () => {
    const table = tableOf(seats.gm, recorded.document)
    const exchange = await SightExchange.begin(table)
    await exchange.read(scan(sight.introduction))
    const [now, then] = [shownBy(exchange), decodeFrames(sight.forOnePhone)].map(({ header, body }) => {
      const { update, ...rest } = decodeValue(decryptFor(stranger, body))
      return { header, ...rest, update: contentOf(update) }
    })
    expect(now).toEqual(then)
    expect([now.header, now.update]).toEqual([`P${tag}`, recorded.document])
    await table.close()
  })

  test('a player who missed a change takes it in, and answers that both hold the same', async () => {
    const table = tableOf(seats.ann, recorded.beforeRemoval)
    const exchange = await SightExchange.begin(table)
    await exchange.read(scan(sight.opening))
    const [now, then] = [shownBy(exchange), decodeFrames(sight.opening)].map(({ header, body }) => ({
      header,
      ...decodeValue(decrypt(body, deriveKey(secretOf(seats.ann), 'sight').key)),
    }))
    expect(now).toEqual({ header: `T${tag}`, by: seats.ann.member, digest: then.digest })
    await table.close()
  })
})
