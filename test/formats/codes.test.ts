import { inflateSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { pack, unpack } from '#core/encoding/compression.ts'
import { readInvitation, writeInvitation } from '#net/meeting/invitation.ts'
import { endpointTag, readPairingCode, writePairingCode } from '#net/pairing/pairingCode.ts'
import { answerFrom, endpointOf } from '#net/pairing/sdp.ts'
import { bytes, wireOf } from './golden.ts'

const { codes, frames } = wireOf('6d31272')

const ENDPOINT = {
  fingerprint: Uint8Array.from({ length: 32 }, (_, n) => n + 16),
  ufrag: 'uF1+',
  password: 'passwordOfTwentyFour0001',
  addresses: [
    { host: '192.168.1.20', port: 50001 },
    { host: '0a1b2c3d-0000-4000-8000-123456789abc.local', port: 50003 },
    { host: 'fd00:0000:0000:0000:0000:0000:0001:0002', port: 50002 },
  ],
}
const SECOND = {
  ...ENDPOINT,
  ufrag: 'uF2+',
  password: 'passwordOfTwentyFour0002',
  addresses: [{ host: '192.168.1.20', port: 50002 }],
}

test.each([
  ['newcomer', { table: '', answers: 0, rejoinAnswers: [] }],
  ['answering', { table: 'abcde', answers: endpointTag(SECOND), rejoinAnswers: [] }],
  ['rejoining', { table: 'abcde', answers: 0, rejoinAnswers: [{ ...SECOND, offerTag: 4660 }] }],
])('the pairing code of a phone that is %s reads and is written the same', (name, rest) => {
  expect(readPairingCode(codes[name])).toEqual({ ...ENDPOINT, ...rest })
  expect(writePairingCode({ ...endpointOf(codes.offer), ...rest })).toBe(codes[name])
})

test('a pairing code makes the same answer, so the two phones agree on which starts DTLS', () => {
  expect(answerFrom(endpointOf(codes.offer), codes.offer.replace('10:11', 'F0:11'))).toBe(codes.answer)
})

test('an invitation reads and is written the same', () => {
  const invited = {
    table: 'abcdefghijkl',
    secret: { epoch: 2, key: 'A'.repeat(43) },
    meetingPoint: 'wss://example.org/meet',
  }
  expect(readInvitation(codes.invitation)).toEqual(invited)
  expect(writeInvitation('https://example.org/app/', invited)).toBe(codes.invitation)
})

test('a message is framed with a flag for compression and its length', async () => {
  const [short, long] = ['boo', 'boo'.repeat(2000)].map((text) => new TextEncoder().encode(text))
  expect(await unpack(bytes(frames.short))).toEqual(short)
  expect(await unpack(bytes(frames.compressed))).toEqual(long)
  expect(await pack(short)).toEqual(bytes(frames.short))
  const packed = Buffer.from(await pack(long))
  expect([packed[0], packed.readUint32BE(1)]).toEqual([1, packed.length - 5])
  expect(new Uint8Array(inflateSync(packed.subarray(5)))).toEqual(long)
})
