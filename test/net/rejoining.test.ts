import { afterEach, expect, test, vi } from 'vitest'
import * as Y from 'yjs'
import { endpointIn } from '#net/pairing/pairingCode.ts'
import { PeerManager } from '#net/session/peerManager.ts'
import { Rejoiner } from '#net/session/rejoiner.ts'
import { Mesh } from '#net/transport/mesh.ts'
import { seeded } from '../support/random.ts'
import { FakeNetwork } from './fakes.ts'
import { fc } from './seed.ts'

// Before the imports, because lib0 keeps the clock that it first finds.
vi.hoisted(() => vi.useFakeTimers())
afterEach(() => void vi.clearAllTimers())

const wait = (seconds) => vi.advanceTimersByTimeAsync(seconds * 1000)

/** Phones that are all linked. A phone's offers outlast its page. */
async function table(size) {
  vi.clearAllTimers()
  const network = new FakeNetwork()
  const phones = Array.from({ length: size }, (_, n) => ({
    n,
    member: `m${n}`,
    offers: new Map(),
    removed: new Set(),
  }))

  function load(phone) {
    const doc = new Y.Doc()
    const [mesh, newConnection] = [new Mesh(doc), network.connectionsOf(phone.n)]
    const attach = (member, connection) =>
      manager.attach(member, phones.find((other) => other.member === member).doc.clientID, connection)
    mesh.publish({ member: phone.member })
    const manager = new PeerManager({
      mesh,
      newConnection,
      isReady: () => true,
      admits: (member) => !phone.removed.has(member),
      onRejoinOffer: (member, code) => phone.offers.set(member, endpointIn(code)),
      onRejoined: attach,
    })
    const rejoiner = new Rejoiner({
      newConnection,
      offers: () => phone.offers,
      heard: () => manager.heard(),
      onOpen: attach,
    })
    const timer = setInterval(() => rejoiner.tick(), 500)
    doc.on('destroy', () => {
      clearInterval(timer)
      rejoiner.close()
    })
    Object.assign(phone, { doc, manager, rejoiner, newConnection, attach })
  }

  phones.forEach(load)
  for (const phone of phones.slice(1)) {
    const [mine, theirs] = [await phone.newConnection(), await phones[0].newConnection()]
    await Promise.all([mine.dial(theirs.endpoint), theirs.dial(mine.endpoint)])
    await wait(0.1)
    phone.attach('m0', mine)
    phones[0].attach(phone.member, theirs)
  }
  await wait(15)
  return {
    network,
    phones,
    heard: () => phones.map(({ manager }) => manager.heard().size),
    reload(phone) {
      network.killSockets(phone.n)
      phone.doc.destroy()
      load(phone)
    },
    wakeDead(phone) {
      network.killSockets(phone.n)
      phone.rejoiner.retryNow()
    },
  }
}

test('a table where all are heard makes no connection and sends no signal', async () => {
  const { network } = await table(4)
  const made = network.connections.length
  await wait(600)
  expect([network.connections.length, network.signals]).toEqual([made, 0])
})

test('after an outage no signal is sent to a phone whose old link is back within three seconds', async () => {
  const network = new FakeNetwork()
  const listener = await network.connectionsOf(1)(() => {})
  const heard = new Set()
  const rejoiner = new Rejoiner({
    newConnection: network.connectionsOf(0),
    offers: () => new Map([['m1', listener.endpoint]]),
    heard: () => heard,
    onOpen() {},
  })
  setInterval(() => rejoiner.tick(), 500)
  network.reaches = () => false
  await wait(120)
  network.reaches = () => true
  await wait(3)
  heard.add('m1')
  await wait(10)
  expect(network.signals).toBe(0)
})

test('a phone that reloaded during an outage signals once it is over', async () => {
  const { network, phones, heard, reload } = await table(3)
  network.reaches = () => false
  reload(phones[2])
  await wait(120)
  network.reaches = () => true
  await wait(10)
  expect(heard()).toEqual([2, 2, 2])
})

test('whichever phones reload or wake dead, all come back while one stays awake, and keep no stray connection', async () => {
  await fc.assert(
    fc.asyncProperty(fc.integer({ min: 2, max: 5 }), fc.nat(), async (size, seed) => {
      const random = seeded(seed)
      const { network, phones, heard, reload, wakeDead } = await table(size)
      for (let round = 0; round < 3; round++) {
        const awake = random.pick(phones)
        for (const phone of phones) if (phone !== awake) random.pick([reload, wakeDead, () => {}])(phone)
        await wait(25)
        expect(heard()).toEqual(phones.map(() => size - 1))
      }
      await wait(30)
      expect(phones.map(({ n }) => network.heldBy(n).length)).toEqual(phones.map(() => 3 * (size - 1)))
    }),
    { numRuns: 20 },
  )
})

test.each([0.1, 0.3, 0.5, 0.7, 0.9, 1.1])(
  'word of waking that comes %f s into a rejoin does not waste the offer',
  async (seconds) => {
    const { phones, heard, reload } = await table(2)
    reload(phones[1])
    await wait(seconds)
    phones[1].rejoiner.retryNow()
    await wait(3)
    expect(heard()).toEqual([1, 1])
  },
)

test('a phone that is answered and not dialled back asks for a scan, and one scan of its answers is enough', async () => {
  const { network, phones, heard, reload } = await table(3)
  network.signalWorks = false
  reload(phones[2])
  await wait(3)
  expect(phones[2].rejoiner.needsScan.value).toBe(true)
  const answers = await phones[2].rejoiner.showAnswers()
  await wait(120)
  for (const answer of answers) phones[1].manager.acceptRejoinAnswer(answer)
  await wait(10)
  expect([heard(), phones[2].rejoiner.needsScan.value]).toEqual([[2, 2, 2], false])
})

test('a removed phone’s offers open nothing', async () => {
  const { network, phones, heard, reload } = await table(3)
  reload(phones[2])
  for (const { removed, manager } of phones.slice(0, 2)) {
    removed.add('m2')
    manager.disconnectRemoved()
  }
  await wait(60)
  expect([heard(), network.signals]).toEqual([[1, 1, 0], 0])
})

test('a phone that nobody answers for three hours makes few connections', async () => {
  const { network, phones, reload } = await table(2)
  network.killSockets(0)
  phones[0].doc.destroy()
  reload(phones[1])
  const before = network.connections.length
  await wait(3 * 3600)
  expect([network.connections.length - before, network.heldBy(1).length]).toEqual([16, 1])
})
