import { afterEach, expect, test, vi } from 'vitest'
import * as Y from 'yjs'
import { PeerManager } from '#net/session/peerManager.ts'
import { Mesh } from '#net/transport/mesh.ts'
import { seeded } from '../support/random.ts'
import { FakeNetwork } from './fakes.ts'
import { fc } from './seed.ts'

// Before the imports, because lib0 keeps the clock that it first finds.
vi.hoisted(() => vi.useFakeTimers())
afterEach(() => void vi.clearAllTimers())

const wait = (seconds) => vi.advanceTimersByTimeAsync(seconds * 1000)

async function chain(size) {
  vi.clearAllTimers()
  const network = new FakeNetwork()
  const phones = Array.from({ length: size }, (_, n) => {
    const doc = new Y.Doc()
    const mesh = new Mesh(doc)
    const phone = { member: `m${n}`, doc, mesh, removed: new Set(), newConnection: network.connectionsOf(n) }
    mesh.publish({ member: phone.member })
    phone.manager = new PeerManager({
      ...phone,
      onRejoinOffer() {},
      isReady: () => true,
      admits: (member) => !phone.removed.has(member),
    })
    return phone
  })
  for (let n = 1; n < size; n++) {
    const pair = [phones[n - 1], phones[n]]
    const connections = [await pair[0].newConnection(), await pair[1].newConnection()]
    for (const side of [0, 1]) await connections[side].dial(connections[1 - side].endpoint)
    await wait(0.1)
    for (const side of [0, 1])
      pair[side].manager.attach(pair[1 - side].member, pair[1 - side].doc.clientID, connections[side])
  }
  await wait(15)

  const linksOf = (n) => network.heldBy(n).filter(({ link }) => link.other && link.silence() < 3000)
  /** One live link, one standby connection and one rejoin offer for each other phone, and nothing else. */
  function expectFullMesh() {
    expect(phones.map((_, n) => [linksOf(n).length, network.heldBy(n).length])).toEqual(
      phones.map(() => [size - 1, 3 * (size - 1)]),
    )
  }
  async function outage(seconds, reaches = () => false) {
    network.reaches = reaches
    await wait(seconds)
    network.reaches = () => true
  }
  expectFullMesh()
  return { network, phones, linksOf, expectFullMesh, outage }
}

test('a short outage costs nothing, not even the standby connection', async () => {
  const { network, outage, expectFullMesh } = await chain(3)
  const made = network.connections.length
  await outage(8)
  await wait(20)
  expectFullMesh()
  expect(network.connections.length).toBe(made)
})

test('redialling alone brings a link back after an hour', async () => {
  const { network, linksOf, outage, expectFullMesh } = await chain(2)
  const [before] = linksOf(0)
  network.standbyWorks = false
  await outage(3600)
  await wait(25)
  expectFullMesh()
  expect(linksOf(0)).toEqual([before])
})

test('where redialling does nothing, the standby connection takes over', async () => {
  const { network, linksOf, outage, expectFullMesh } = await chain(2)
  const [before] = linksOf(0)
  network.redialWorks = false
  await outage(20)
  await wait(10)
  expectFullMesh()
  expect(before.link.closed).toBe(true)
})

test('where neither works, offers are relayed by a third phone', async () => {
  const { network, outage, expectFullMesh } = await chain(3)
  network.redialWorks = false
  network.standbyWorks = false
  await outage(100, (from, to) => from + to !== 1)
  await wait(70)
  expectFullMesh()
})

test('after any run of splits, the mesh is full, holds all play, and has kept no stray connection', async () => {
  await fc.assert(
    fc.asyncProperty(fc.integer({ min: 2, max: 5 }), fc.nat(), async (size, seed) => {
      const random = seeded(seed)
      const { phones, outage, expectFullMesh } = await chain(size)
      for (let step = 0; step < 6; step++) {
        const side = phones.map(() => random.int(0, 2))
        random.pick(phones).doc.getArray('lines').push([step])
        await outage(random.int(1, 40), (from, to) => side[from] === side[to])
        await wait(random.int(0, 30) / 10)
      }
      await wait(90)
      expectFullMesh()
      for (const { doc } of phones) expect(doc.getArray('lines').toArray().sort()).toEqual([0, 1, 2, 3, 4, 5])
    }),
    { numRuns: 25 },
  )
})

test('a phone that was removed is cut off and not dialled again, though it is still heard of', async () => {
  const { network, phones, linksOf } = await chain(3)
  phones[0].removed.add('m2')
  phones[0].manager.disconnectRemoved()
  await wait(120)
  expect(phones[0].mesh.peerStates().map(([, { member }]) => member)).toContain('m2')
  expect([linksOf(0).length, network.heldBy(0).length]).toEqual([1, 3])
})
