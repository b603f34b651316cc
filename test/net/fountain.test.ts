import { randomBytes } from 'node:crypto'
import { base32crockford } from '@scure/base'
import * as encoding from 'lib0/encoding'
import encodeQR from 'qr'
import { expect, test } from 'vitest'
import { FountainDecoder, FountainEncoder, MAX_SIGHT_BYTES, PIECE_BYTES } from '#net/sight/fountain.ts'
import { seeded, withSeededIds } from '../support/random.ts'
import { fc } from './seed.ts'

/** Gives how many frames were shown by the time that the message was whole. */
function transfer(message, seen) {
  const [encoder, decoder] = [new FountainEncoder(message), new FountainDecoder()]
  let share = 0
  for (let shown = 1; shown < 100 * encoder.length + 200; shown++) {
    const frame = encoder.next()
    if (!seen(shown)) continue
    const decoded = decoder.add(frame)
    expect(decoded.share).toBeGreaterThanOrEqual(share)
    share = decoded.share
    if (!decoded.message) continue
    expect([Buffer.compare(decoded.message, message), share]).toEqual([0, 1])
    expect(decoder.add(encoder.next())).toEqual({ share: 1 })
    return shown
  }
  throw new Error('The message never arrived')
}

test('any message arrives whole, whenever the camera starts and whatever it misses', async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.integer({ min: 1, max: 40_000 }),
      fc.nat(70),
      fc.nat(100),
      fc.nat(),
      (size, loss, late, seed) => {
        const random = seeded(seed)
        return withSeededIds(
          random,
          () => void transfer(randomBytes(size), (shown) => shown > late && !random.chance(loss / 100)),
        )
      },
    ),
  )
})

test('with nothing missed it takes one loop, and a camera that sees every other frame is not starved', async () => {
  const message = randomBytes(60 * PIECE_BYTES)
  expect(transfer(message, () => true)).toBe(60)
  expect(await withSeededIds(seeded(1), () => transfer(message, (shown) => shown % 2 === 0))).toBeLessThan(
    3 * 60,
  )
})

test('4 MB arrives, with a fifth of the frames missed', () => {
  const random = seeded(1)
  expect(transfer(randomBytes(4_000_000), () => !random.chance(0.2))).toBeGreaterThan(4_000_000 / PIECE_BYTES)
})

test('no frame needs more than a version 15 code', () => {
  const encoder = new FountainEncoder(randomBytes(MAX_SIGHT_BYTES))
  encoder.shown = 2 * encoder.length - 50
  for (let n = 0; n < 50; n++)
    expect(encodeQR(encoder.next(), 'raw', { ecc: 'low', border: 1 }).length).toBeLessThanOrEqual(77 + 2)
})

test('frames of two messages are never mixed', () => {
  const messages = [randomBytes(2000), randomBytes(2000)]
  const [first, second] = messages.map((message) => new FountainEncoder(message))
  const decoder = new FountainDecoder()
  for (let n = 0; n < 4; n++) decoder.add(first.next())
  const decoded = Array.from({ length: 5 }, () => decoder.add(second.next()))
  expect(decoded.map(({ share }) => share)).toEqual([0.2, 0.4, 0.6, 0.8, 1])
  expect(Buffer.compare(decoded[4].message, messages[1])).toBe(0)
})

test('what is no frame, or claims too much, is refused', () => {
  const frame = (...numbers) =>
    `PORCHSEE1:${base32crockford.encode(encoding.encode((out) => numbers.map((number) => encoding.writeVarUint(out, number))))}`
  const refusalOf = (text) => new FountainDecoder().add(text).refused
  expect(refusalOf(frame(1, 2, 0, 1, 7, 7))).toBeUndefined()
  expect(refusalOf(frame(1, MAX_SIGHT_BYTES + 1, 0, 1, 7))).toBe('tooMuchToShow')
  expect(refusalOf('PORCHSEE2:00')).toBe('frameNewer')
  for (const text of [
    'PORCH2:00',
    'PORCHSEE1:!',
    frame(1, 2, 1, 1, 7, 7),
    frame(1, 2, 0, 2, 7, 7),
    frame(1, 2, 0, 1, 7),
    frame(1, 0, 0, 0),
  ])
    expect(refusalOf(text)).toBe('notAFrame')
})
