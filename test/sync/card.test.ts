import { expect, test } from 'vitest'
import { readCard, writeCard } from '../../src/sync/card.ts'
import { diagnose } from '../../src/sync/diagnosis.ts'
import { answerFrom, candidatesOf, endpointOf } from '../../src/sync/sdp.ts'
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
const wayIn = (most) => ({
  ufrag: fc.stringMatching(/^[A-Za-z0-9+/]{4,32}$/),
  password: fc.stringMatching(/^[A-Za-z0-9+/]{22,64}$/),
  addresses: fc.array(address, { maxLength: most }),
})
const cards = fc
  .record({
    table: fc.constantFrom('', 'aB-_9'),
    answers: fc.nat(65_535),
    fingerprint: bytes(32),
    ...wayIn(6),
    knocks: fc.array(fc.record({ door: fc.nat(65_535), ...wayIn(1) }), { maxLength: 7 }),
  })
  .map((card) => ({
    ...card,
    knocks: card.knocks.map((knock) => ({ ...knock, fingerprint: card.fingerprint })),
  }))

test('any card reads back as written, in letters that a QR code packs tightly', () => {
  fc.assert(
    fc.property(cards, (card) => {
      expect(writeCard(card)).toMatch(/^[A-Z0-9:]+$/)
      expect(readCard(writeCard(card))).toEqual(card)
    }),
  )
})

test('a card survives a chat app', () => {
  fc.assert(
    fc.property(cards, fc.integer({ min: 10, max: 80 }), (card, width) => {
      const wrapped = writeCard(card)
        .toLowerCase()
        .replace(new RegExp(`.{${width}}`, 'g'), '$&\r\n')
      expect(readCard(`Here: “${wrapped}” see you`)).toEqual(card)
    }),
  )
})

test('a card with a wrong letter, or cut short, is never read as another card', () => {
  fc.assert(
    fc.property(
      cards,
      fc.nat(),
      fc.constantFrom(...'0123456789ABCDEFGHJKMNPQRSTVWXYZ'),
      fc.boolean(),
      (card, place, letter, cutShort) => {
        const text = writeCard(card)
        const at = 7 + (place % (text.length - 7))
        const read = readCard(text.slice(0, at) + (cutShort ? '' : letter + text.slice(at + 1)))
        expect([{ refused: 'cardDamaged' }, card]).toContainEqual(read)
      },
    ),
    { numRuns: 500 },
  )
})

test('what is no card, or one of another version, is named', () => {
  expect(readCard('https://example.com/menu')).toEqual({ refused: 'notACard' })
  expect(readCard('PORCH9:0000')).toEqual({ refused: 'cardNewer' })
  expect(readCard(`PORCH2:${'Z'.repeat(5_000_000)}`)).toEqual({ refused: 'cardDamaged' })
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

test('a card lists IPv4 first and no TCP, and exactly one of two phones starts the handshake', () => {
  const [ours, theirs] = [offerOf('0A', 'fe80::1', '10.0.0.2'), offerOf('F0', '10.0.0.3')]
  expect(readCard(writeCard(endpointOf(ours))).addresses.map(({ host }) => host)).toEqual([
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
  ['differentNetworks', ['192.168.1.4'], ['100.72.3.9'], { localNetworkRefused: true }],
  ['isolated', ['10.20.1.4'], ['10.20.7.9'], {}],
  ['isolated', ['100.72.3.9', '192.168.1.4'], ['192.168.1.9'], {}],
  ['isolated', ['192.168.1.4'], [HIDDEN], {}],
  ['localNetwork', ['192.168.1.4'], ['192.168.1.9'], { localNetworkRefused: true }],
])('the check says %s for %j and %j', (cause, mine, theirs, refusals) => {
  const at = (hosts) => hosts.map((host) => ({ host, port: 1 }))
  expect(diagnose({ mine: at(mine), theirs: at(theirs), ...refusals })).toBe(cause)
})
