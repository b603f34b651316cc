import 'fake-indexeddb/auto'
import { expect, test, vi } from 'vitest'
import { lock, setPin, unlock, unlockWithCode } from '#core/access/lock.ts'
import { acceptTable, cancelOffer, offerTable, takeOver, takeTableBack } from '#core/access/succession.ts'
import { createTable } from '#core/registry/tableRegistry.ts'
import { gapKey, lastGap } from '#core/rules/ledgerGap.ts'
import { draft, joined, meet, readableWith } from './phones.ts'

const codeOf = (table) => table.membership.value.recoveryCodes.at(-1)
const secret = (table, points) => table.act(() => ({ sealed: draft('y', points) }))
const ledgers = (...tables) => tables.map((table) => table.ledger?.pool('y'))
const offer = (gm, nextGm) => offerTable(gm, gm.members.value.get(nextGm.me.value))

async function threeAtATable() {
  const gm = await createTable('town', 'Millbrook')
  await gm.act(() => ({ open: draft('x', 5), sealed: draft('y', 1) }))
  const phones = [gm, await joined(gm), await joined(gm)]
  await meet(...phones)
  return phones
}

async function handOver(gm, nextGm, ...others) {
  await offer(gm, nextGm)
  await meet(gm, nextGm)
  await acceptTable(nextGm)
  await meet(gm, nextGm, ...others)
}

test('the GM stays until the next GM accepts, and then reads nothing more', async () => {
  const [gm, ann, ben] = await threeAtATable()
  await offer(gm, ann)
  await meet(gm, ann, ben)
  expect(await acceptTable(ben)).toEqual({ refused: 'notOffered' })
  expect(ledgers(gm, ann, ben)).toEqual([1, undefined, undefined])
  await acceptTable(ann)
  await secret(gm, 10)
  await secret(ann, 100)
  await meet(gm, ann, ben)
  expect(ledgers(gm, ann, ben)).toEqual([undefined, 111, undefined])
  expect(gm.store.ledger.value.journal.pool('y')).toBe(11)
  expect(ann.meta.value.ledger).toBe(gm.journal.entries[0].facts[0][2].ledger)
})

test('an offer that was called off cannot be accepted', async () => {
  const [gm, ann] = await threeAtATable()
  await offer(gm, ann)
  await gm.act(cancelOffer)
  await meet(gm, ann)
  expect([await acceptTable(ann), ann.isGm.value]).toEqual([{ refused: 'notOffered' }, false])
})

test('after two handovers the last code alone opens the whole ledger on a new phone', async () => {
  const [gm, ann, ben] = await threeAtATable()
  await handOver(gm, ann, ben)
  await secret(ann, 10)
  await handOver(ann, ben, gm)
  await secret(ben, 100)
  const fresh = await joined(ben)
  expect(await unlockWithCode(fresh, codeOf(gm))).toEqual({ refused: 'codeEarlier' })
  await unlockWithCode(fresh, codeOf(ben))
  await meet(ben, fresh)
  expect(ledgers(ben, fresh)).toEqual([111, 111])
})

test('a GM appointed without the code keeps all that was public, and reads none of the old ledger', async () => {
  const [gm, ann, ben] = await threeAtATable()
  await takeOver(ann)
  await secret(ann, 10)
  await meet(gm, ann, ben)
  expect([ann.journal.pool('x'), ann.ledger.unreadable, ann.membership.value.codeWrittenDown]).toEqual([
    5,
    0,
    false,
  ])
  expect(ledgers(gm, ann, ben)).toEqual([undefined, 10, undefined])
})

test('of two phones that each took over while apart, one is the GM everywhere', async () => {
  const phones = await threeAtATable()
  await Promise.all(phones.slice(1).map(takeOver))
  await meet(...phones)
  expect(phones.filter(({ isGm }) => isGm.value)).toHaveLength(1)
})

test('a GM who was replaced takes the table back, but not without the PIN', async () => {
  const [gm, ann] = await threeAtATable()
  await setPin(gm, '2468')
  await takeOver(ann)
  await secret(ann, 10)
  await meet(gm, ann)
  await takeTableBack(gm)
  await meet(gm, ann)
  expect([gm.isGm.value, ann.isGm.value, gm.ledger]).toEqual([true, false, undefined])
  await unlock(gm, '2468')
  expect(ledgers(gm, ann)).toEqual([1, undefined])
})

test('a full disk does not keep the GM out of a locked ledger', async () => {
  const [gm] = await threeAtATable()
  await setPin(gm, '2468')
  await lock(gm)
  vi.spyOn(gm, 'changeMembership').mockRejectedValue(new DOMException('Full', 'QuotaExceededError'))
  await unlock(gm, '2468')
  expect(ledgers(gm)).toEqual([1])
})

test('a table that is handed over, taken back and handed over again has the whole ledger, each spend once', async () => {
  const [gm, ann] = await threeAtATable()
  await handOver(gm, ann)
  await secret(ann, 10)
  await meet(gm, ann)
  await takeTableBack(gm)
  // Told what Ann's ledger did, the GM enters it again.
  await gm.act(() => ({ sealed: { ...draft('y', 10), key: gapKey(lastGap(gm.journal)) } }))
  await secret(gm, 100)
  await handOver(gm, ann)
  expect([...ledgers(gm, ann), await readableWith(codeOf(ann), gm), lastGap(ann.journal)]).toEqual([
    undefined,
    111,
    111,
    undefined,
  ])
})

test('the next GM reads nothing that is sealed once the table is taken back', async () => {
  const [gm, ann] = await threeAtATable()
  await handOver(gm, ann)
  await takeTableBack(gm)
  await secret(gm, 10)
  expect([...ledgers(gm), await readableWith(codeOf(ann), gm)]).toEqual([11, 1])
})

test('whoever holds an earlier GM’s phone cannot get past its PIN by handing it the table', async () => {
  const [gm, ann] = await threeAtATable()
  await setPin(gm, '2468')
  await takeOver(ann)
  await meet(gm, ann)
  await handOver(ann, gm)
  expect([gm.isGm.value, gm.ledger]).toEqual([true, undefined])
  expect(await unlockWithCode(gm, codeOf(ann), true)).toEqual({ refused: 'codeReplaced' })
  await unlock(gm, '2468')
  expect(ledgers(gm)).toEqual([1])
})

test('nor by first dropping the PIN with a new ledger', async () => {
  const [gm, ann] = await threeAtATable()
  await setPin(gm, '2468')
  for (const phone of [ann, gm, ann]) {
    await takeOver(phone)
    await meet(gm, ann)
  }
  await handOver(ann, gm)
  expect(ledgers(gm)).toEqual([0])
})
