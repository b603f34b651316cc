import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { FakeNetwork } from './fakes.ts'
import { fc } from './seed.ts'

let network: FakeNetwork
beforeEach(() => {
  vi.useFakeTimers()
  network = new FakeNetwork()
})
afterEach(() => void vi.useRealTimers())

async function phone(table, { addresses, ...options } = {}) {
  // Each is a page of its own, which remembers the codes that it has shown.
  vi.resetModules()
  const { Pairing } = await import('#net/pairing/pairing.ts')
  const made = { links: [] }
  made.pairing = new Pairing({
    table,
    onOpen: (connection) => made.links.push(connection),
    newConnection: network.connectionsOf(made, addresses),
    ...options,
  })
  made.code = () => made.pairing.stage.value.code
  made.scan = async (code) => {
    const refusal = await made.pairing.accept(code)
    await vi.advanceTimersByTimeAsync(200)
    return refusal?.refused
  }
  await made.pairing.start()
  return made
}

const linked = (a, b) => a.links.some(({ link }) => b.links.some((theirs) => theirs.link === link.other))

test('whatever was scanned or restarted before, scanning each other links two phones', async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.tuple(fc.nat(1), fc.constantFrom('scan', 'renew', 'old', 'wait')), { maxLength: 8 }),
      fc.boolean(),
      async (steps, signalWorks) => {
        Object.assign(network, { connections: [], signalWorks })
        const phones = [await phone('table', { inviting: true }), await phone(undefined)]
        const first = phones.map(({ code }) => code())
        const rounds = [0, 1, 0, 1].map((who) => [who, 'scan'])
        for (const [who, what] of [...steps, ...rounds]) {
          if (linked(...phones)) break
          if (what === 'renew') await phones[who].pairing.restart()
          else if (what === 'wait') await vi.advanceTimersByTimeAsync(60_000)
          else await phones[who].scan(what === 'old' ? first[1 - who] : phones[1 - who].code())
        }
        expect(linked(...phones)).toBe(true)
        for (const each of phones) {
          await each.pairing.close()
          expect(network.heldBy(each)).toEqual(each.links)
        }
      },
    ),
  )
})

test('a code that cannot serve is named', async () => {
  const [gm, other, ann, bea] = [await phone('table'), await phone('other'), await phone(), await phone()]
  expect(await gm.scan(gm.code())).toBe('ownCode')
  expect(await gm.scan(other.code())).toBe('otherTable')
  expect(await ann.scan(bea.code())).toBe('neitherIsMember')
  await ann.scan(gm.code())
  await gm.pairing.restart()
  expect(await gm.scan(ann.code())).toBe('pairingCodeStale')
})

test('phones that cannot reach each other say so, and link by themselves once they can', async () => {
  network.reaches = () => false
  const [gm, ann] = [await phone('table'), await phone()]
  await ann.scan(gm.code())
  await gm.scan(ann.code())
  await vi.advanceTimersByTimeAsync(60_000)
  expect(gm.pairing.stage.value.at).toBe('unreachable')
  network.reaches = () => true
  await vi.advanceTimersByTimeAsync(3000)
  expect(linked(gm, ann)).toBe(true)
})

test('a phone with no address shows no code', async () => {
  expect((await phone('table', { addresses: [] })).pairing.stage.value).toEqual({ at: 'noNetwork' })
})

test('one scan of an inviting code is enough, and a second phone that scanned it too follows the next', async () => {
  const [gm, ann, bea] = [await phone('table', { inviting: true }), await phone(), await phone()]
  const code = gm.code()
  await Promise.all([ann.scan(code), bea.scan(code)])
  await vi.advanceTimersByTimeAsync(1000)
  expect([linked(gm, ann), linked(gm, bea)]).toEqual([true, false])
  await gm.pairing.restart()
  await bea.scan(gm.code())
  await vi.advanceTimersByTimeAsync(1000)
  expect(linked(gm, bea)).toBe(true)
})

test('where the signal does not get through, the second scan is asked for after four seconds', async () => {
  network.signalWorks = false
  const [gm, ann] = [await phone('table', { inviting: true }), await phone()]
  await ann.scan(gm.code())
  expect(ann.pairing.stage.value.at).toBe('signalling')
  await vi.advanceTimersByTimeAsync(4000)
  expect(ann.pairing.stage.value.at).toBe('scanned')
  await gm.scan(ann.code())
  expect(linked(gm, ann)).toBe(true)
})

test('a code whose scanner went away in mid-signal is replaced', async () => {
  const [gm, ann] = [await phone('table', { inviting: true }), await phone()]
  const code = gm.code()
  await ann.scan(code)
  await ann.pairing.close()
  await vi.advanceTimersByTimeAsync(1000)
  expect(gm.pairing.stage.value.at).toBe('connecting')
  await vi.advanceTimersByTimeAsync(8000)
  expect([gm.pairing.stage.value.at, gm.code() === code]).toEqual(['showing', false])
})
