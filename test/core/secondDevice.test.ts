import 'fake-indexeddb/auto'
import { expect, test } from 'vitest'
import { changeCode, reconcileCodes } from '#core/access/codeChange.ts'
import { becomeDisplay } from '#core/access/display.ts'
import { Keyring } from '#core/access/keyring.ts'
import { lock, setPin } from '#core/access/lock.ts'
import { addGmDevice } from '#core/access/secondDevice.ts'
import { acceptTable, offerTable } from '#core/access/succession.ts'
import { createTable } from '#core/registry/tableRegistry.ts'
import { asNewcomer } from '#core/table/membership.ts'
import { nextGmAt } from '#core/table/tableMeta.ts'
import { draft, joined, meet } from './phones.ts'

const codeOf = (table) => table.membership.value.recoveryCodes.at(-1)
const secret = (table, points) => table.act(() => ({ sealed: draft('y', points) }))
const ledgers = (...tables) => tables.map((table) => table.ledger?.pool('y'))
const add = (gm, device) => addGmDevice(gm, asNewcomer(device.membership.value))
const memberAt = (table, other) => table.members.value.get(other.me.value)

async function settle(...tables) {
  await meet(...tables)
  for (const table of tables) await reconcileCodes(table)
  await meet(...tables)
}

async function threeDevices() {
  const laptop = await createTable('town', 'Millbrook')
  await secret(laptop, 1)
  const devices = [laptop, await joined(laptop), await joined(laptop)]
  await meet(...devices)
  return devices
}

test('the phone and the laptop share one ledger and one code, which nobody else can read', async () => {
  const [laptop, phone, ann] = await threeDevices()
  const code = codeOf(laptop)
  await laptop.changeMembership({ codeWrittenDown: true })
  await add(laptop, phone)
  await settle(laptop, phone, ann)
  await secret(laptop, 10)
  await secret(phone, 100)
  await settle(laptop, phone, ann)
  expect(ledgers(laptop, phone, ann)).toEqual([111, 111, undefined])
  expect([laptop, phone, ann].map(codeOf)).toEqual([code, code, undefined])
  expect(phone.membership.value.codeWrittenDown).toBe(true)
  expect(ann.journal.texts().join()).not.toContain(code)
})

test('a second time writes nothing', async () => {
  const [laptop, phone] = await threeDevices()
  await Promise.all([add(laptop, phone), add(laptop, phone)])
  expect(laptop.journal.entries.filter(({ event }) => event.kind === 'recover')).toHaveLength(1)
})

test('a phone that dropped out gets the ledger from any member, though the code has changed since', async () => {
  const [laptop, phone, ann] = await threeDevices()
  await add(laptop, phone)
  await changeCode(laptop)
  await secret(laptop, 10)
  await settle(laptop, ann)
  await settle(ann, phone)
  expect(ledgers(phone, ann)).toEqual([11, undefined])
  expect([codeOf(phone), phone.membership.value.codeWrittenDown]).toEqual([codeOf(laptop), false])
})

test('an earlier GM’s phone comes back with the whole ledger', async () => {
  const [phone, laptop] = await threeDevices()
  await offerTable(phone, memberAt(phone, laptop))
  await meet(phone, laptop)
  await acceptTable(laptop)
  await secret(laptop, 10)
  await settle(phone, laptop)
  await add(laptop, phone)
  await settle(phone, laptop)
  expect(ledgers(laptop, phone)).toEqual([11, 11])
})

test('it ends an offer of the table to that phone, and keeps the code', async () => {
  const [laptop, phone] = await threeDevices()
  const code = codeOf(laptop)
  await offerTable(laptop, memberAt(laptop, phone))
  await add(laptop, phone)
  await settle(laptop, phone)
  expect([nextGmAt(laptop.journal), codeOf(laptop), codeOf(phone)]).toEqual([undefined, code, code])
})

test('removing the phone changes the code, and it reads nothing later', async () => {
  const [laptop, phone] = await threeDevices()
  await add(laptop, phone)
  await settle(laptop, phone)
  expect(await new Keyring(laptop).remove(memberAt(laptop, phone))).toBe(true)
  await secret(laptop, 10)
  await settle(laptop, phone)
  expect([laptop.ledger.pool('y'), phone.store.ledger.value.journal.pool('y')]).toEqual([11, 1])
})

test('nothing is sent by a player or a locked ledger, nor to a table screen or a key that is not the member’s', async () => {
  const [laptop, phone, ann] = await threeDevices()
  await becomeDisplay(ann)
  await meet(laptop, ann)
  const { size } = laptop.journal
  const otherKey = { id: phone.me.value, publicKey: ann.membership.value.deviceKeys.public }
  expect(await add(laptop, ann)).toEqual({ refused: 'isDisplay' })
  expect(await addGmDevice(laptop, otherKey)).toEqual({ refused: 'notDue' })
  expect(await add(phone, phone)).toEqual({ refused: 'notDue' })
  await setPin(laptop, '1234')
  await lock(laptop)
  expect(await add(laptop, phone)).toEqual({ refused: 'notDue' })
  expect(laptop.journal.size).toBe(size)
})
