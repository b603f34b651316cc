import { randomBytes } from 'node:crypto'
import { deflateSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { pack, unpack } from '#core/encoding/compression.ts'
import { MAX_MESSAGE_BYTES } from '#core/encoding/limits.ts'
import { FRAME_BYTES, fromFrames, toFrames } from '#net/transport/frames.ts'
import { fc } from './seed.ts'

const framesOf = async (message) => toFrames(await pack(message))

function reader(frames) {
  const next = async () => frames[next.taken++]
  return Object.assign(next, { taken: 0 })
}

function header(compressed, length) {
  const bytes = Buffer.alloc(5, compressed)
  bytes.writeUInt32BE(length, 1)
  return bytes
}

const nearAnEdge = fc
  .tuple(fc.nat(3), fc.integer({ min: -20, max: 20 }))
  .map(([frames, off]) => Math.max(0, frames * FRAME_BYTES + off))
const messages = fc
  .tuple(fc.oneof(nearAnEdge, fc.nat(100_000)), fc.boolean())
  .map(([size, noisy]) => new Uint8Array(noisy ? randomBytes(size) : size))

test('any run of messages comes out as it went in, in frames that every browser carries', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(messages, { maxLength: 4 }), async (sent) => {
      const frames = (await Promise.all(sent.map(framesOf))).flat()
      expect(frames.filter(({ length }) => length > FRAME_BYTES)).toEqual([])
      const next = reader(frames)
      for (const message of sent) expect(Buffer.compare(await fromFrames(next), message)).toBe(0)
      expect(await fromFrames(next)).toBeUndefined()
    }),
  )
})

test('a long message reports rising progress that ends at 1, and a short one reports none', async () => {
  const shares = []
  await fromFrames(reader(await framesOf(randomBytes(100))), (share) => shares.push(share))
  expect(shares).toEqual([])
  await fromFrames(reader(await framesOf(randomBytes(100_000))), (share) => shares.push(share))
  expect(shares).toEqual(shares.toSorted())
  expect([shares.length, shares.at(-1)]).toEqual([7, 1])
})

test('a message past the limit is refused at its first frame', async () => {
  const next = reader([header(0, MAX_MESSAGE_BYTES + 1), new Uint8Array(10)])
  await expect(fromFrames(next)).rejects.toThrow('Message too large')
  expect(next.taken).toBe(1)
  await expect(pack(new Uint8Array(MAX_MESSAGE_BYTES + 1))).rejects.toThrow('Message too large')
})

test('so is a small one that swells past it, and a frame that is too long', async () => {
  const bomb = deflateSync(Buffer.alloc(MAX_MESSAGE_BYTES + 1))
  await expect(unpack(Buffer.concat([header(1, bomb.length), bomb]))).rejects.toThrow('Message too large')
  const long = Buffer.concat([header(0, FRAME_BYTES), Buffer.alloc(FRAME_BYTES)])
  await expect(fromFrames(reader([long]))).rejects.toThrow('Frame too large')
})

test('a message that is cut short, overruns or is not what it says is never delivered', async () => {
  const whole = await pack(randomBytes(40_000))
  await expect(unpack(whole.subarray(0, 30_000))).rejects.toThrow('Message cut short')
  await expect(unpack(Buffer.concat([header(0, 3), Buffer.alloc(4)]))).rejects.toThrow(RangeError)
  await expect(unpack(Buffer.concat([header(1, 4), Buffer.from('soup')]))).rejects.toThrow()
})
