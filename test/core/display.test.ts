import 'fake-indexeddb/auto'
import { expect, test } from 'vitest'
import { becomeDisplay, stopDisplaying } from '#core/access/display.ts'
import { unlockWithCode } from '#core/access/lock.ts'
import { acceptTable, cancelOffer, offerTable, takeOver } from '#core/access/succession.ts'
import { createTable } from '#core/registry/tableRegistry.ts'
import { changeMembership, loadMemberships } from '#core/storage/localMembership.ts'
import { handoverAt, isDisplay } from '#core/table/tableMeta.ts'
import { joined, meet } from './phones.ts'

const NO_KEY = 'A table screen holds no key'
const offer = (gm, nextGm) => offerTable(gm, gm.members.value.get(nextGm.me.value))
const storedCodes = async ({ id }) =>
  (await loadMemberships()).memberships.find(({ table }) => table === id).recoveryCodes

async function two() {
  const gm = await createTable('town', 'Millbrook')
  return [gm, await joined(gm)]
}

test('the GM, an earlier GM and a phone that was ever offered the table cannot be the table screen', async () => {
  const [gm, ann] = await two()
  expect(await becomeDisplay(gm)).toEqual({ refused: 'hadKey' })
  await offer(gm, ann)
  await gm.act(cancelOffer)
  await meet(gm, ann)
  expect(await becomeDisplay(ann)).toEqual({ refused: 'hadKey' })
  await takeOver(ann)
  await meet(gm, ann)
  expect([gm.isGm.value, await becomeDisplay(gm)]).toEqual([false, { refused: 'hadKey' }])
})

test('a table screen cannot be offered the table, take it over or enter the code', async () => {
  const [gm, tv] = await two()
  await becomeDisplay(tv)
  await meet(gm, tv)
  expect([await offer(gm, tv), handoverAt(gm.journal)]).toEqual([{ refused: 'isDisplay' }, undefined])
  await expect(takeOver(tv)).rejects.toThrow(NO_KEY)
  await expect(unlockWithCode(tv, gm.membership.value.recoveryCodes[0])).rejects.toThrow(NO_KEY)
  await meet(gm, tv)
  expect([await storedCodes(tv), tv.store.ledger.value, gm.isGm.value]).toEqual([[], undefined, true])
})

test('nor accept an offer from a GM who had not heard', async () => {
  const [gm, tv] = await two()
  await becomeDisplay(tv)
  await offer(gm, tv)
  await meet(gm, tv)
  expect([await acceptTable(tv), await storedCodes(tv)]).toEqual([{ refused: 'notOffered' }, []])
})

test('nor become one when another tab has just stored a code', async () => {
  const [gm, tv] = await two()
  await changeMembership(tv.membership.value, { recoveryCodes: gm.membership.value.recoveryCodes })
  await expect(becomeDisplay(tv)).rejects.toThrow(NO_KEY)
  expect([tv.membership.value.display, isDisplay(tv.texts, tv.me.value)]).toEqual([undefined, false])
})

test('one that stops is a phone like any other', async () => {
  const [gm, tv] = await two()
  await becomeDisplay(tv)
  await stopDisplaying(tv)
  await meet(gm, tv)
  await offer(gm, tv)
  await meet(gm, tv)
  expect([await acceptTable(tv), tv.isGm.value]).toEqual([undefined, true])
})
