import 'fake-indexeddb/auto'
import * as v from 'valibot'
import { afterEach, expect, test, vi } from 'vitest'
import { changeCode } from '#core/access/codeChange.ts'
import { lock, setPin, unlockWithCode } from '#core/access/lock.ts'
import { takeOver } from '#core/access/succession.ts'
import { draftsAt } from '#core/content/drafts.ts'
import { createTable, removeTable } from '#core/registry/tableRegistry.ts'
import { openDraft } from '#play/drafts.ts'
import { joined, meet } from './phones.ts'

const sentence = (table, name = 'last words') => openDraft(draftsAt(table), name, '', v.string())
const stored = (table) => Object.entries(localStorage).filter(([key]) => key.includes(table.id))

afterEach(() => vi.restoreAllMocks())

test('a sentence waits in its own form until it is used', async () => {
  const table = await createTable('town', 'Millbrook')
  sentence(table).value = 'Tell my mother 🕯'
  expect([sentence(table).value, sentence(table, 'a gift').value]).toEqual(['Tell my mother 🕯', ''])
  sentence(table).clear()
  expect([sentence(table).value, stored(table)]).toEqual(['', []])
})

test('what the GM was typing is not there on a locked phone or for another member, and is stored unreadably', async () => {
  const table = await createTable('town', 'Millbrook', true)
  sentence(table, 'spend/the well').value = 'Lamb leads the cult'
  const kept = stored(table).flatMap(([key, value]) => [key, value, Buffer.from(value, 'base64url')])
  expect([kept.length, /Lamb|well|spend/.test(kept.join())]).toEqual([3, false])

  await table.changeMembership({ actingAs: 'a player' })
  expect(draftsAt(table).under('')).toEqual([])
  await table.changeMembership({ actingAs: undefined })
  await table.store.closeLedger()
  expect(draftsAt(table).under('')).toEqual([])
  await table.store.openLedger(table.membership.value.recoveryCodes)
  expect(draftsAt(table).under('')).toEqual([['spend/the well', 'Lamb leads the cult']])
})

test('removing a table takes its drafts, and no other table’s', async () => {
  const [gone, kept] = [await createTable('town', 'Millbrook'), await createTable('town', 'Ashby')]
  for (const table of [gone, kept]) sentence(table).value = 'Run'
  await removeTable(gone.id)
  expect([stored(gone), sentence(kept).value]).toEqual([[], 'Run'])
})

test('on a full phone a draft lasts as long as the page, and is known to be unstored', async () => {
  const table = await createTable('town', 'Millbrook')
  vi.spyOn(Object.getPrototypeOf(localStorage), 'setItem').mockImplementationOnce(() => {
    throw new DOMException('', 'QuotaExceededError')
  })
  sentence(table).value = 'Run'
  expect([sentence(table).value, draftsAt(table).unstored.value.size]).toEqual(['Run', 1])
  sentence(table).value = 'Run!'
  expect([sentence(table).value, draftsAt(table).unstored.value.size]).toEqual(['Run!', 0])
})

test('a draft that is damaged, or of another shape, leaves its form blank', async () => {
  const table = await createTable('town', 'Millbrook')
  draftsAt(table).set('last words', [1, 2])
  expect(sentence(table).value).toBe('')
  localStorage.setItem(stored(table)[0][0], 'not a draft')
  expect(sentence(table).value).toBe('')
})

test('what the GM was typing outlasts a change of code, and a new ledger on that phone does not show it', async () => {
  const gm = await createTable('town', 'Millbrook')
  const ann = await joined(gm)
  sentence(gm).value = 'Lamb leads the cult'
  await changeCode(gm)
  const code = gm.membership.value.recoveryCodes.at(-1)
  await gm.store.settled()
  expect(sentence(gm).value).toBe('Lamb leads the cult')

  await setPin(gm, '2468')
  await lock(gm)
  for (const phone of [ann, gm]) {
    await meet(gm, ann)
    await takeOver(phone)
  }
  expect([gm.ledger.size, sentence(gm).value]).toEqual([0, ''])
  await meet(gm, ann)
  await takeOver(ann).then(() => meet(gm, ann))
  await unlockWithCode(gm, code, true)
  expect(sentence(gm).value).toBe('Lamb leads the cult')
})
