import { afterEach, expect, test, vi } from 'vitest'
import * as Y from 'yjs'
import { Mesh } from '../../src/sync/mesh.ts'
import { Switchboard } from '../../src/sync/switchboard.ts'
import { seeded } from '../support/random.ts'
import { FakeAir } from './fakes.ts'
import { fc } from './seed.ts'

// Before the imports, because lib0 keeps the clock that it first finds.
vi.hoisted(() => vi.useFakeTimers())
afterEach(() => void vi.clearAllTimers())

const wait = (seconds) => vi.advanceTimersByTimeAsync(seconds * 1000)

async function chain(size) {
  vi.clearAllTimers()
  const air = new FakeAir()
  const phones = Array.from({ length: size }, (_, n) => {
    const doc = new Y.Doc()
    const mesh = new Mesh(doc)
    const phone = { member: `m${n}`, doc, mesh, shut: new Set(), newOffer: air.offersOf(n) }
    mesh.publish({ member: phone.member })
    phone.board = new Switchboard(
      { ...phone, keepDoor() {} },
      { ready: () => true, admits: (member) => !phone.shut.has(member) },
    )
    return phone
  })
  for (let n = 1; n < size; n++) {
    const pair = [phones[n - 1], phones[n]]
    const offers = [await pair[0].newOffer(), await pair[1].newOffer()]
    for (const side of [0, 1]) await offers[side].dial(offers[1 - side].endpoint)
    await wait(0.1)
    for (const side of [0, 1])
      pair[side].board.attach(pair[1 - side].member, pair[1 - side].doc.clientID, offers[side])
  }
  await wait(15)

  const linksOf = (n) => air.heldBy(n).filter(({ link }) => link.other && link.silence() < 3000)
  /** One live link, one spare and one door for each other phone, and nothing else. */
  function expectWhole() {
    expect(phones.map((_, n) => [linksOf(n).length, air.heldBy(n).length])).toEqual(
      phones.map(() => [size - 1, 3 * (size - 1)]),
    )
  }
  async function outage(seconds, reaches = () => false) {
    air.reaches = reaches
    await wait(seconds)
    air.reaches = () => true
  }
  expectWhole()
  return { air, phones, linksOf, expectWhole, outage }
}

test('a short outage costs nothing, not even a spare', async () => {
  const { air, outage, expectWhole } = await chain(3)
  const made = air.offers.length
  await outage(8)
  await wait(20)
  expectWhole()
  expect(air.offers.length).toBe(made)
})

test('redialling alone brings a link back after an hour', async () => {
  const { air, linksOf, outage, expectWhole } = await chain(2)
  const [before] = linksOf(0)
  air.sparesWork = false
  await outage(3600)
  await wait(25)
  expectWhole()
  expect(linksOf(0)).toEqual([before])
})

test('where redialling does nothing, the spare takes over', async () => {
  const { air, linksOf, outage, expectWhole } = await chain(2)
  const [before] = linksOf(0)
  air.redialWorks = false
  await outage(20)
  await wait(10)
  expectWhole()
  expect(before.link.closed).toBe(true)
})

test('where neither works, fresh cards go round by a third phone', async () => {
  const { air, outage, expectWhole } = await chain(3)
  air.redialWorks = false
  air.sparesWork = false
  await outage(100, (from, to) => from + to !== 1)
  await wait(70)
  expectWhole()
})

test('after any run of splits, the mesh is whole, holds all play, and has kept no stray connection', async () => {
  await fc.assert(
    fc.asyncProperty(fc.integer({ min: 2, max: 5 }), fc.nat(), async (size, seed) => {
      const random = seeded(seed)
      const { phones, outage, expectWhole } = await chain(size)
      for (let step = 0; step < 6; step++) {
        const side = phones.map(() => random.int(0, 2))
        random.pick(phones).doc.getArray('lines').push([step])
        await outage(random.int(1, 40), (from, to) => side[from] === side[to])
        await wait(random.int(0, 30) / 10)
      }
      await wait(90)
      expectWhole()
      for (const { doc } of phones) expect(doc.getArray('lines').toArray().sort()).toEqual([0, 1, 2, 3, 4, 5])
    }),
    { numRuns: 25 },
  )
})

test('a page that hangs up is named as needing a scan, and one that is only out of reach is not', async () => {
  const { phones, outage } = await chain(3)
  phones[1].doc.destroy()
  await wait(1)
  await outage(30)
  expect(phones[0].board.lost.value).toEqual(['m1'])
})

test('a phone that is shut out is cut off and not called again, though it is still heard of', async () => {
  const { air, phones, linksOf } = await chain(3)
  phones[0].shut.add('m2')
  phones[0].board.shutOut()
  await wait(120)
  expect(phones[0].mesh.voices().map(([, { member }]) => member)).toContain('m2')
  expect([linksOf(0).length, air.heldBy(0).length]).toEqual([1, 3])
})
