import { expect, test } from 'vitest'
import { diagnose } from '#net/pairing/diagnosis.ts'
import { readPairingCode, writePairingCode } from '#net/pairing/pairingCode.ts'
import { answerFrom, candidatesOf, endpointOf } from '#net/pairing/sdp.ts'
import { fc } from './seed.ts'

const bytes = (length) => fc.uint8Array({ minLength: length, maxLength: length })
const ipv6 = bytes(16).map((all) => Buffer.from(all).toString('hex').match(/.{4}/g).join(':'))
const address = fc.record({
  host: fc.oneof(
    fc.ipV4(),
    ipv6,
    fc.uuid().map((id) => `${id}.local`),
  ),
  port: fc.nat(65_535),
})
const ice = (most) => ({
  ufrag: fc.stringMatching(/^[A-Za-z0-9+/]{4,32}$/),
  password: fc.stringMatching(/^[A-Za-z0-9+/]{22,64}$/),
  addresses: fc.array(address, { maxLength: most }),
})
const codes = fc
  .record({
    table: fc.constantFrom('', 'aB-_9'),
    answers: fc.nat(65_535),
    fingerprint: bytes(32),
    ...ice(6),
    rejoinAnswers: fc.array(fc.record({ offerTag: fc.nat(65_535), ...ice(1) }), { maxLength: 7 }),
  })
  .map((code) => ({
    ...code,
    rejoinAnswers: code.rejoinAnswers.map((answer) => ({ ...answer, fingerprint: code.fingerprint })),
  }))

test('any pairing code reads back as written, in letters that a QR code packs tightly', () => {
  fc.assert(
    fc.property(codes, (code) => {
      expect(writePairingCode(code)).toMatch(/^[A-Z0-9:]+$/)
      expect(readPairingCode(writePairingCode(code))).toEqual(code)
    }),
  )
})

test('a pairing code survives a chat app', () => {
  fc.assert(
    fc.property(codes, fc.integer({ min: 10, max: 80 }), (code, width) => {
      const wrapped = writePairingCode(code)
        .toLowerCase()
        .replace(new RegExp(`.{${width}}`, 'g'), '$&\r\n')
      expect(readPairingCode(`Here: “${wrapped}” see you`)).toEqual(code)
    }),
  )
})

test('a pairing code with a wrong letter, or cut short, is never read as another pairing code', () => {
  fc.assert(
    fc.property(
      codes,
      fc.nat(),
      fc.constantFrom(...'0123456789ABCDEFGHJKMNPQRSTVWXYZ'),
      fc.boolean(),
      (code, place, letter, cutShort) => {
        const text = writePairingCode(code)
        const at = 7 + (place % (text.length - 7))
        const read = readPairingCode(text.slice(0, at) + (cutShort ? '' : letter + text.slice(at + 1)))
        expect([{ refused: 'pairingCodeDamaged' }, code]).toContainEqual(read)
      },
    ),
    { numRuns: 500 },
  )
})

test('what is no pairing code, or one of another version, is named', () => {
  expect(readPairingCode('https://example.com/menu')).toEqual({ refused: 'notPairingCode' })
  expect(readPairingCode('PORCH9:0000')).toEqual({ refused: 'pairingCodeNewer' })
  expect(readPairingCode(`PORCH2:${'Z'.repeat(5_000_000)}`)).toEqual({ refused: 'pairingCodeDamaged' })
})

const offerOf = (byte, ...hosts) =>
  [
    'a=mid:data',
    'a=ice-ufrag:Ab+/',
    `a=ice-pwd:${'p'.repeat(24)}`,
    `a=fingerprint:sha-256 ${Array(32).fill(byte).join(':')}`,
    'a=candidate:9 1 tcp 1 10.0.0.9 9 typ host tcptype active',
    ...hosts.map((host) => `a=candidate:1 1 UDP 2 ${host} 5000 typ host`),
  ].join('\r\n')

test('a pairing code lists IPv4 first and no TCP, and exactly one of two phones starts the handshake', () => {
  const [ours, theirs] = [offerOf('0A', 'fe80::1', '10.0.0.2'), offerOf('F0', '10.0.0.3')]
  expect(readPairingCode(writePairingCode(endpointOf(ours))).addresses.map(({ host }) => host)).toEqual([
    '10.0.0.2',
    'fe80:0000:0000:0000:0000:0000:0000:0001',
  ])
  expect(answerFrom(endpointOf(theirs), ours)).toContain('a=setup:passive')
  expect(answerFrom(endpointOf(ours), theirs)).toContain('a=setup:active')
})

test('no redial repeats a foundation', () => {
  const endpoint = endpointOf(offerOf('0A', ...Array(9).fill('10.0.0.2')))
  const foundations = [0, 1, 2]
    .flatMap((attempt) => candidatesOf(endpoint, attempt))
    .map((line) => line.split(' ')[0])
  expect(new Set(foundations).size).toBe(18)
})

const HIDDEN = '0f0e0d0c-0b0a-4908-8706-050403020100.local'
test.each([
  ['noNetwork', [], [], {}],
  ['cameraRefused', [], [], { cameraRefused: true }],
  ['cameraRefused', [HIDDEN], [HIDDEN], { cameraRefused: true }],
  ['differentNetworks', ['192.168.1.4'], ['192.168.43.9'], {}],
  ['differentNetworks', ['192.168.1.4'], ['100.128.3.9'], { localNetworkRefused: true }],
  ['mobileData', ['192.168.1.4'], ['100.72.3.9'], {}],
  ['mobileData', ['192.0.0.2', '2001:db8::1'], ['192.168.1.4'], {}],
  ['mobileData', ['192.168.1.4'], ['2001:db8::1'], {}],
  ['ownHotspot', ['172.20.10.3'], ['10.61.3.9'], {}],
  ['ownHotspot', ['2001:db8::1'], ['172.20.10.3'], {}],
  ['isolated', ['172.20.10.3'], ['172.20.10.4'], {}],
  ['isolated', ['10.20.1.4'], ['10.20.7.9'], {}],
  ['isolated', ['100.72.3.9', '192.168.1.4'], ['192.168.1.9'], {}],
  ['isolated', ['192.168.1.4'], [HIDDEN], {}],
  ['localNetwork', ['192.168.1.4'], ['192.168.1.9'], { localNetworkRefused: true }],
])('the check says %s for %j and %j', (cause, mine, theirs, refusals) => {
  const at = (hosts) => hosts.map((host) => ({ host, port: 1 }))
  expect(diagnose({ mine: at(mine), theirs: at(theirs), ...refusals })).toBe(cause)
})
