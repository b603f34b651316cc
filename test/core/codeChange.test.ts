import 'fake-indexeddb/auto'
import { expect, test, vi } from 'vitest'
import * as Y from 'yjs'
import { changeCode } from '#core/access/codeChange.ts'
import { Keyring } from '#core/access/keyring.ts'
import { lock, setPin, unlockWithCode } from '#core/access/lock.ts'
import { acceptTable, cancelOffer, offerTable, takeOver, takeTableBack } from '#core/access/succession.ts'
import { createTable } from '#core/registry/tableRegistry.ts'
import { lastGap } from '#core/rules/ledgerGap.ts'
import { readmit, removeMember } from '#core/table/membership.ts'
import { draft, joined, meet, readableWith } from './phones.ts'

const codeOf = (table) => table.membership.value.recoveryCodes.at(-1)
const secret = (table, points) => table.act(() => ({ sealed: draft('y', points) }))
const ledgers = (...tables) => tables.map((table) => table.ledger?.pool('y'))
const memberOf = (at, phone) => at.members.value.get(phone.me.value)
const remove = (gm, phone) => gm.keyring.remove(memberOf(gm, phone))

/** The phones sync, and mend what they did apart, until none has more to say. */
async function gossip(...phones) {
  for (let round = 0; round < 4; round++) {
    await meet(...phones)
    for (const phone of phones) await phone.keyring.reconcile()
  }
}

/** So many GM phones and then players', with one point in the ledger. */
async function party(gms, players) {
  const phones = [await createTable('town', 'Millbrook')]
  await secret(phones[0], 1)
  await phones[0].changeMembership({ codeWrittenDown: true })
  while (phones.length < gms + players) phones.push(await joined(phones[0]))
  for (const phone of phones.slice(1, gms)) await unlockWithCode(phone, codeOf(phones[0]))
  for (const phone of phones) phone.keyring = new Keyring(phone)
  await gossip(...phones)
  return phones
}

test('a lost GM phone’s code opens nothing sealed after its removal, and the GM’s other phone plays on', async () => {
  const [gm, second, lost, ann] = await party(3, 1)
  const old = codeOf(lost)
  expect(await remove(gm, lost)).toBe(true)
  await secret(gm, 10)
  Y.applyUpdate(second.doc, Y.encodeStateAsUpdate(gm.doc))
  expect(second.isGm.value).toBe(true)
  await secret(second, 100)
  await gossip(gm, second, lost, ann)
  expect(ledgers(gm, second, lost, ann)).toEqual([111, 111, undefined, undefined])
  expect([codeOf(second), codeOf(lost), await readableWith(old, gm)]).toEqual([codeOf(gm), old, 1])
  expect([gm, second].map(({ membership }) => membership.value.codeWrittenDown)).toEqual([false, false])
  expect(await unlockWithCode(ann, old, true)).toEqual({ refused: 'codeReplaced' })
  await unlockWithCode(ann, codeOf(gm))
  expect(ledgers(ann)).toEqual([111])
})

test('removing a phone that never had the code leaves the GM’s paper good', async () => {
  const [gm, ann] = await party(1, 1)
  const code = codeOf(gm)
  expect([await remove(gm, ann), codeOf(gm), gm.membership.value.codeWrittenDown]).toEqual([
    false,
    code,
    true,
  ])
})

test.each([
  ['is still deciding', () => undefined],
  ['declined', (ann) => ann.act(cancelOffer)],
])('a phone that was offered the table, and %s, takes the code with it', async (_, answer) => {
  const [gm, ann] = await party(1, 1)
  const old = codeOf(gm)
  await offerTable(gm, memberOf(gm, ann))
  await gossip(gm, ann)
  await answer(ann)
  await gossip(gm, ann)
  await remove(gm, ann)
  await secret(gm, 10)
  await gossip(gm, ann)
  expect([await readableWith(old, gm), await acceptTable(ann), ...ledgers(gm)]).toEqual([
    1,
    { refused: 'notOffered' },
    11,
  ])
})

test('an offer that waits while the code is changed still gives the whole ledger', async () => {
  const [gm, ann] = await party(1, 1)
  await offerTable(gm, memberOf(gm, ann))
  await changeCode(gm)
  await secret(gm, 10)
  await gossip(gm, ann)
  expect(ann.membership.value.recoveryCodes).toEqual([])
  await acceptTable(ann)
  expect(ledgers(ann)).toEqual([11])
})

test('so does one that is accepted just as the code is changed', async () => {
  const [gm, ann] = await party(1, 1)
  await offerTable(gm, memberOf(gm, ann))
  await gossip(gm, ann)
  await changeCode(gm)
  await secret(gm, 10)
  await ann.act(() => ({ open: draft('x') }))
  await acceptTable(ann)
  await secret(ann, 100)
  await gossip(gm, ann)
  expect(ledgers(gm, ann)).toEqual([undefined, 111])
})

test('two GM phones that each change the code while apart end with one code and all that both sealed', async () => {
  const [gm, second] = await party(2, 0)
  await Promise.all([changeCode(gm), changeCode(second)])
  await Promise.all([secret(gm, 10), secret(second, 100)])
  await gossip(gm, second)
  expect([...ledgers(gm, second), codeOf(second), await readableWith(codeOf(gm), gm)]).toEqual([
    111,
    111,
    codeOf(gm),
    111,
  ])
})

test('two GM phones that each remove another while apart end with a code that neither removed phone has', async () => {
  const phones = await party(4, 0)
  const [gm, second, lost, stolen] = phones
  await Promise.all([remove(gm, lost), remove(second, stolen)])
  await gossip(...phones)
  await secret(gm, 10)
  await gossip(...phones)
  expect(ledgers(gm, second)).toEqual([11, 11])
  for (const phone of [lost, stolen]) expect(await readableWith(codeOf(phone), gm)).toBe(1)
})

test('a GM phone that an earlier version removed is locked out at the next start', async () => {
  const [gm, lost] = await party(2, 0)
  await gm.act(() => removeMember(memberOf(gm, lost)))
  await gossip(gm)
  await secret(gm, 10)
  expect([await readableWith(codeOf(lost), gm), ...ledgers(gm)]).toEqual([1, 11])
})

test.each([
  ['before', 0],
  ['after', 5],
])(
  'an earlier GM’s removed phone cannot take the table back by way of one that had not heard (%s)',
  async (_, lines) => {
    const [old, gm, ben] = await party(1, 2)
    await offerTable(old, memberOf(old, gm))
    await gossip(old, gm, ben)
    await acceptTable(gm)
    await gossip(old, gm, ben)
    await secret(gm, 10)
    await gm.act(() => ({ open: draft('x') }))
    const oldCode = codeOf(old)
    expect(await remove(gm, old)).toBe(false)
    for (let n = 0; n < lines; n++) await old.act(() => ({ open: draft('x') }))
    await takeTableBack(old)
    await gossip(old, ben)
    await gossip(gm, ben)
    await secret(gm, 100)
    expect([...ledgers(gm), lastGap(ben.journal), await readableWith(oldCode, gm)]).toEqual([
      111,
      undefined,
      1,
    ])
  },
)

test('nor does what it seized while removed stand once it is let back in', async () => {
  const [gm, ann] = await party(1, 1)
  await remove(gm, ann)
  await takeOver(ann)
  await gm.act(() => readmit(gm.journal, memberOf(gm, ann)))
  await gossip(gm, ann)
  expect(ledgers(gm, ann)).toEqual([1, undefined])
  await takeOver(ann)
  await gossip(gm, ann)
  expect(ledgers(gm, ann)).toEqual([undefined, 0])
})

test('a full second phone seals under the new code, though it cannot store it', async () => {
  const [gm, second] = await party(2, 0)
  const old = codeOf(gm)
  vi.spyOn(second, 'changeMembership').mockRejectedValue(new Error('Full'))
  await changeCode(gm)
  await gossip(gm, second)
  await secret(second, 10)
  await gossip(gm, second)
  expect([...ledgers(gm, second), await readableWith(old, gm)]).toEqual([11, 11, 1])
})

test('the code on paper gets past a forgotten PIN only until the new one is written down', async () => {
  const [gm] = await party(1, 0)
  const old = codeOf(gm)
  await changeCode(gm)
  await secret(gm, 10)
  const tryOld = () =>
    setPin(gm, '2468')
      .then(() => lock(gm))
      .then(() => unlockWithCode(gm, old, true))
  expect([await tryOld(), ...ledgers(gm), gm.membership.value.codeWrittenDown]).toEqual([
    undefined,
    11,
    false,
  ])
  await gm.changeMembership({ codeWrittenDown: true })
  expect([await tryOld(), ...ledgers(gm)]).toEqual([{ refused: 'codeReplaced' }, undefined])
})

test.each([
  ['declined', (_, ann) => ann.act(cancelOffer)],
  ['called off', (gm) => gm.act(cancelOffer)],
])('what is sealed after an offer is %s is under a code that the offer did not carry', async (_, end) => {
  const [gm, second, ann] = await party(2, 1)
  const old = codeOf(gm)
  await offerTable(gm, memberOf(gm, ann))
  await gossip(gm, second, ann)
  expect(codeOf(gm)).toBe(old)
  await end(gm, ann)
  await gossip(gm, second, ann)
  await secret(second, 10)
  await gossip(gm, second, ann)
  expect([await readableWith(old, gm), ...ledgers(gm, second), lastGap(gm.journal)]).toEqual([
    1,
    11,
    11,
    undefined,
  ])
})

test('a player who declines does not make the GM’s paper worthless, should the GM’s phone then be lost', async () => {
  const [gm, ann, fresh] = await party(1, 2)
  const paper = codeOf(gm)
  await offerTable(gm, memberOf(gm, ann))
  await gossip(gm, ann)
  await ann.act(cancelOffer)
  await gossip(gm, ann, fresh)
  expect(await unlockWithCode(fresh, paper)).toEqual({ refused: 'codeEarlier' })
  await unlockWithCode(fresh, paper, true)
  expect(ledgers(fresh)).toEqual([1])
})

test('a change of code also stops the same GM’s earlier codes, but not an earlier GM’s', async () => {
  const [gm, ann, ben] = await party(1, 2)
  const first = codeOf(gm)
  for (const [from, nextGm] of [
    [gm, ann],
    [ann, gm],
  ]) {
    await offerTable(from, memberOf(from, nextGm))
    await gossip(gm, ann)
    await acceptTable(nextGm)
    await gossip(gm, ann)
  }
  await changeCode(gm)
  await gossip(gm, ann, ben)
  expect([await unlockWithCode(ben, first), await unlockWithCode(ben, codeOf(ann))]).toEqual([
    { refused: 'codeReplaced' },
    { refused: 'codeEarlier' },
  ])
})

test.each([
  ['first', 0, 5],
  ['last', 5, 0],
])(
  'after two GM phones remove each other, the code of the one that did it %s gets the table back',
  async (_, before, theirs) => {
    const [earlier, gm, other, ann] = await party(1, 3)
    await offerTable(earlier, memberOf(earlier, gm))
    await gossip(earlier, gm)
    await acceptTable(gm)
    await gossip(earlier, gm, other)
    await unlockWithCode(other, codeOf(gm))
    await gossip(earlier, gm, other, ann)
    for (let n = 0; n < before; n++) await gm.act(() => ({ open: draft('x') }))
    for (let n = 0; n < theirs; n++) await other.act(() => ({ open: draft('x') }))
    await Promise.all([remove(gm, other), remove(other, gm)])
    await Promise.all([secret(gm, 10), secret(other, 100)])
    for (const from of [gm, other]) Y.applyUpdate(ann.doc, Y.encodeStateAsUpdate(from.doc))
    await gossip(earlier, ann)
    expect([gm, other].map((phone) => memberOf(ann, phone).removed)).toEqual([true, true])

    expect(await unlockWithCode(ann, codeOf(gm), true)).toBeUndefined()
    await gossip(earlier, ann)
    await secret(ann, 1000)
    expect([...ledgers(ann), ann.keyring.safe, earlier.keyring.safe]).toEqual([1011, true, true])
    expect([await readableWith(codeOf(other), ann), lastGap(ann.journal) > 0]).toEqual([101, true])
  },
)

test.each([
  ['the GM', 5, 0, [11, undefined]],
  ['the next GM', 0, 5, [undefined, 101]],
])(
  'when an offer is called off just as it is accepted and %s prevails, the ledger is known to have missed play',
  async (_, gmLines, heirLines, expected) => {
    const [gm, ann] = await party(1, 1)
    await offerTable(gm, memberOf(gm, ann))
    await gossip(gm, ann)
    for (let n = 0; n < gmLines; n++) await gm.act(() => ({ open: draft('x') }))
    for (let n = 0; n < heirLines; n++) await ann.act(() => ({ open: draft('x') }))
    await gm.act(cancelOffer)
    await gossip(gm)
    await acceptTable(ann)
    await Promise.all([secret(gm, 10), secret(ann, 100)])
    await gossip(gm, ann)
    expect([ledgers(gm, ann), lastGap(gm.journal) > 0]).toEqual([expected, true])
  },
)
