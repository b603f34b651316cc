import { createHmac } from 'node:crypto'
import { expect, test } from 'vitest'
import { linkTo, readPairingCode, writePairingCode } from '#net/pairing/pairingCode.ts'
import { answerFrom, endpointOf } from '#net/pairing/sdp.ts'
import { canSignal, readSignal, writeSignal } from '#net/pairing/signalMessage.ts'
import { fc } from './seed.ts'

const endpoints = fc.record({
  fingerprint: fc.uint8Array({ minLength: 32, maxLength: 32 }),
  ufrag: fc.stringMatching(/^[A-Za-z0-9+/]{4}$/),
  password: fc.stringMatching(/^[A-Za-z0-9+/]{24}$/),
  addresses: fc.constant([]),
  ports: fc.constant([]),
})

test('a signal reads back as written, but not for another listener, or with a digit changed, moved or missing', async () => {
  await fc.assert(
    fc.asyncProperty(
      endpoints,
      endpoints,
      fc.nat(123),
      fc.integer({ min: 1, max: 15 }),
      async (sender, listener, at, by) => {
        const digits = await writeSignal(sender, listener)
        expect(await readSignal(digits, listener)).toEqual(sender)
        expect(await readSignal(digits, { ...listener, password: `${listener.password}x` })).toBeUndefined()
        for (const spoiled of [
          digits.with(at, (digits[at] + by) % 16),
          digits.toSpliced(at, 1),
          [...digits.slice(1), digits[0]],
        ])
          expect(await readSignal(spoiled, listener)).toBeUndefined()
      },
    ),
  )
})

test('a signal is the fingerprint, the credentials, a flag and a MAC', async () => {
  const sender = {
    fingerprint: new Uint8Array(32).fill(0xab),
    ufrag: 'AAAB',
    password: '/'.repeat(24),
    ports: [[1]],
  }
  const digits = await writeSignal(sender, { password: 'p'.repeat(24) })
  const body = Buffer.from(`${'ab'.repeat(32)}000001${'ff'.repeat(18)}01`, 'hex')
  const mac = createHmac('sha256', `port signal ${'p'.repeat(24)}`)
    .update(body)
    .digest('hex')
    .slice(0, 16)
  expect(digits.map((digit) => digit.toString(16)).join('')).toBe(body.toString('hex') + mac)
})

test('Firefox’s credentials do not fit one', () => {
  expect(canSignal({ ufrag: '1a2b3c4d', password: 'f'.repeat(32) })).toBe(false)
})

test('a listener’s ports survive a link and a chat app, and a code that is cut short is never read without them', () => {
  const ports = fc.array(fc.array(fc.nat(65_535), { minLength: 16, maxLength: 16 }), { maxLength: 4 })
  fc.assert(
    fc.property(endpoints, ports, fc.integer({ min: 10, max: 80 }), (endpoint, ports, width) => {
      const code = { ...endpoint, ports, table: 'abcde', answers: 0, rejoinAnswers: [] }
      const text = writePairingCode(code)
      expect(readPairingCode(linkTo('https://example.org/app/#/t/abc/link', text))).toEqual(code)
      expect(readPairingCode(text.toLowerCase().replace(new RegExp(`.{${width}}`, 'g'), '$&\r\n'))).toEqual(
        code,
      )
      expect(readPairingCode(text.slice(0, -width))).toEqual({ refused: 'pairingCodeDamaged' })
    }),
  )
})

const offerOf = (byte, listening) =>
  [
    ...(listening ? ['m=audio 9', 'a=mid:0', 'a=candidate:1 1 udp 2 10.0.0.2 7000 typ host'] : []),
    'm=application 9',
    'a=mid:data',
    'a=ice-ufrag:Ab+/',
    `a=ice-pwd:${'p'.repeat(24)}`,
    `a=fingerprint:sha-256 ${Array(32).fill(byte).join(':')}`,
    'a=candidate:1 1 udp 2 10.0.0.2 5000 typ host',
  ].join('\r\n')

test.each([
  ['a listener', [[1]], 'a phone that does not listen', [], 'first', 'first'],
  ['a listener', [[1]], 'another', [[1]], 'first', 'second'],
  ['a listener', [[1]], 'version 0.2', undefined, 'first', 'second'],
  ['one phone', [], 'another', [], 'first', 'second'],
])('between %s %j and %s %j, exactly one starts DTLS', (_one, ports, _other, theirPorts, ...expected) => {
  const starters = [
    ['0A', 'F0'],
    ['F0', '0A'],
  ].flatMap(([a, b]) => {
    const [first, second] = [offerOf(a, ports.length), offerOf(b, theirPorts?.length)]
    // Version 0.2 does not read the ports.
    const firstStarts = answerFrom({ ...endpointOf(first), ports: theirPorts && ports }, second)
    const secondStarts = answerFrom({ ...endpointOf(second), ports: theirPorts }, first)
    return [firstStarts, secondStarts].flatMap((sdp, n) =>
      sdp.includes('setup:active') ? ['first', 'second'][n] : [],
    )
  })
  expect(starters).toEqual(expected)
})

test('a listener’s code lists only its data port, and its answer closes the others', () => {
  const offer = offerOf('0A', true)
  expect(endpointOf(offer).addresses).toEqual([{ host: '10.0.0.2', port: 5000 }])
  expect(answerFrom(endpointOf(offerOf('F0')), offer).match(/^m=\w+ \d/gm)).toEqual([
    'm=audio 0',
    'm=application 9',
  ])
})
