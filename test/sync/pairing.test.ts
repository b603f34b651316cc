import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { cardTag } from '../../src/sync/card.ts'
import { FakeAir } from './fakes.ts'
import { fc } from './seed.ts'

let air: FakeAir
beforeEach(() => {
  vi.useFakeTimers()
  air = new FakeAir()
})
afterEach(() => void vi.useRealTimers())

async function phone(table, { doors, addresses } = {}) {
  // Each is a page of its own, which remembers the cards that it has shown.
  vi.resetModules()
  const { Pairing } = await import('../../src/sync/pairing.ts')
  const made = { links: [] }
  made.pairing = new Pairing(table, (offer) => made.links.push(offer), doors, air.offersOf(made, addresses))
  made.card = () => made.pairing.stage.value.card
  made.scan = async (card) => {
    const refusal = await made.pairing.accept(card)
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
      async (steps) => {
        air.offers = []
        const phones = [await phone('table'), await phone(undefined)]
        const first = phones.map(({ card }) => card())
        const rounds = [0, 1, 0, 1].map((who) => [who, 'scan'])
        for (const [who, what] of [...steps, ...rounds]) {
          if (linked(...phones)) break
          if (what === 'renew') await phones[who].pairing.renew()
          else if (what === 'wait') await vi.advanceTimersByTimeAsync(60_000)
          else await phones[who].scan(what === 'old' ? first[1 - who] : phones[1 - who].card())
        }
        expect(linked(...phones)).toBe(true)
        for (const each of phones) {
          await each.pairing.close()
          expect(air.heldBy(each)).toEqual(each.links)
        }
      },
    ),
  )
})

test('a card that cannot serve is named', async () => {
  const [gm, other, ann, bea] = [await phone('table'), await phone('other'), await phone(), await phone()]
  expect(await gm.scan(gm.card())).toBe('ownCard')
  expect(await gm.scan(other.card())).toBe('cardForeign')
  expect(await ann.scan(bea.card())).toBe('neitherSeated')
  await ann.scan(gm.card())
  await gm.pairing.renew()
  expect(await gm.scan(ann.card())).toBe('cardStale')
})

test('phones that cannot reach each other say so, and link by themselves once they can', async () => {
  air.reaches = () => false
  const [gm, ann] = [await phone('table'), await phone()]
  await ann.scan(gm.card())
  await gm.scan(ann.card())
  await vi.advanceTimersByTimeAsync(60_000)
  expect(gm.pairing.stage.value.at).toBe('unreachable')
  air.reaches = () => true
  await vi.advanceTimersByTimeAsync(3000)
  expect(linked(gm, ann)).toBe(true)
})

test('a phone with no address shows no card', async () => {
  expect((await phone('table', { addresses: [] })).pairing.stage.value).toEqual({ at: 'noNetwork' })
})

test.each([0, 1, 2])(
  'one scan of a reloaded phone is enough, by member %i of those who keep a door',
  async (who) => {
    const doors = await Promise.all([0, 1, 2].map((n) => air.offersOf(n)()))
    const back = await phone('table', {
      doors: { theirs: () => doors.map(({ endpoint }) => endpoint), take: () => undefined },
    })
    const take = (tag) => (tag === cardTag(doors[who].endpoint) ? doors[who] : undefined)
    const member = await phone('table', { doors: { theirs: () => [], take } })
    await member.scan(back.card())
    expect(linked(back, member)).toBe(true)
    await back.pairing.close()
    expect(air.heldBy(back)).toEqual(back.links)
  },
)
