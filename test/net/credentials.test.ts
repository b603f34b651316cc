import 'fake-indexeddb/auto'
import { afterEach, expect, test, vi } from 'vitest'
import * as Y from 'yjs'
import { Keyring } from '#core/access/keyring.ts'
import { readTableFile, writeTableFile } from '#core/backup/bundle.ts'
import { createTable, joinWith } from '#core/registry/tableRegistry.ts'
import { readAddress } from '#core/table/meeting.ts'
import { asNewcomer, newIdentity, removeMember } from '#core/table/membership.ts'
import { Table } from '#core/table/table.ts'
import { admit } from '#core/table/tableMeta.ts'
import { readInvitation, writeInvitation } from '#net/meeting/invitation.ts'

afterEach(() => void vi.useRealTimers())

const copy = (from, to) => Y.applyUpdate(to.doc, Y.encodeStateAsUpdate(from.doc))
const keyOf = (phone) => phone.membership.value.secret.key

/** A GM and so many more phones, each with the whole table and a keyring. */
async function party(size, gms = 1) {
  const gm = await createTable('town', 'Millbrook')
  const phones = [gm]
  for (let n = 1; n < size; n++) {
    const identity = await newIdentity()
    await gm.act(() => admit(asNewcomer(identity)))
    const { recoveryCodes } = gm.membership.value
    phones.push(
      new Table(
        { ...gm.membership.value, ...identity, recoveryCodes: n < gms ? recoveryCodes : [] },
        new Map(),
      ),
    )
  }
  for (const phone of phones) {
    copy(gm, phone)
    phone.keyring = new Keyring(phone)
    phone.remove = (other) => phone.keyring.remove(phone.members.value.get(other.membership.value.member))
  }
  return phones
}

/** Everyone ends up with the whole document, as a removed phone might by a stolen file. */
async function gossip(phones) {
  for (let round = 0; round < 4; round++) {
    for (const from of phones) for (const to of phones) copy(from, to)
    for (const phone of phones) await phone.keyring.reconcile()
  }
}

test('a removal gives the rest a new secret, which is not in the document and which the removed phone cannot get', async () => {
  const [gm, ann, lost] = await party(3)
  const old = keyOf(gm)
  await gm.remove(lost)
  await gossip([gm, ann, lost])
  expect([keyOf(ann), keyOf(lost), lost.keyring.safe, ann.keyring.safe]).toEqual([
    keyOf(gm),
    old,
    false,
    true,
  ])
  expect(keyOf(gm)).not.toBe(old)
  const stored = Buffer.from(Y.encodeStateAsUpdate(gm.doc))
  expect([stored.includes(keyOf(gm)), stored.includes(Buffer.from(keyOf(gm), 'base64url'))]).toEqual([
    false,
    false,
  ])
})

test('two GM phones that each remove another while apart end with a secret that neither removed phone has', async () => {
  const phones = await party(5, 2)
  const [gm, second, ann, lost, stolen] = phones
  await Promise.all([gm.remove(lost), second.remove(stolen)])
  await gossip([gm, stolen])
  await gossip([second, lost])
  await gossip(phones)
  expect([keyOf(second), keyOf(ann), ann.keyring.safe]).toEqual([keyOf(gm), keyOf(gm), true])
  expect([keyOf(lost), keyOf(stolen)]).not.toContain(keyOf(gm))
})

test('someone let in by a phone that had not heard of a removal gets the new secret too', async () => {
  const [gm, ann, lost] = await party(3)
  await gm.remove(lost)
  const identity = await newIdentity()
  await ann.act(() => admit(asNewcomer(identity)))
  const late = new Table({ ...ann.membership.value, ...identity }, new Map())
  late.keyring = new Keyring(late)
  await gossip([gm, ann, late])
  expect([keyOf(late), late.membership.value.secret.epoch]).toEqual([keyOf(gm), 2])
})

test('a secret that a removed phone holds is not passed on while its replacement is awaited', async () => {
  const [gm, ann, lost, stolen] = await party(4)
  await gm.remove(lost)
  await gossip([gm, ann, stolen])
  await gm.act(() => removeMember(gm.members.value.get(stolen.membership.value.member)))
  copy(gm, ann)
  const identity = await newIdentity()
  const late = new Table({ ...lost.membership.value, ...identity }, new Map())
  late.keyring = new Keyring(late)
  await ann.act(() => admit(asNewcomer(identity)))
  await gossip([ann, late])
  expect([ann, stolen, late].map(({ membership }) => membership.value.secret.epoch)).toEqual([2, 2, 1])
  await gossip([gm, ann, late])
  expect([ann, stolen, late].map(({ membership }) => membership.value.secret.epoch)).toEqual([3, 2, 3])
})

test('a phone keeps the last four secrets, newest first, to find members who were away', async () => {
  const [gm, ...others] = await party(6)
  const held = []
  for (const lost of others) {
    held.push(keyOf(gm))
    await gm.remove(lost)
    await gossip([gm])
  }
  expect(gm.membership.value.formerKeys.map((key) => held.indexOf(key))).toEqual([4, 3, 2, 1])
})

const INVITED = {
  table: 'abc-_',
  secret: { epoch: 3, key: 'A'.repeat(43) },
  meetingPoint: 'wss://example.org/meet?x=1',
}

test('an invitation reads back from among words, and never when cut short', () => {
  const link = writeInvitation('https://example.org/app/#/t/abc/link', INVITED)
  expect(link.split('#')[0]).toBe('https://example.org/app/')
  expect(readInvitation(`Join us: ${link}, 8pm`)).toEqual(INVITED)
  for (let end = 0; end < link.length; end++)
    expect(readInvitation(link.slice(0, end))).toEqual({ refused: 'invitationDamaged' })
})

test('a forged invitation cannot move a table to another secret or meeting point', async () => {
  const table = await createTable('town', 'Millbrook')
  const before = table.membership.value.secret
  expect(await joinWith({ ...INVITED, table: table.id })).toBe(table)
  expect([table.membership.value.secret, table.membership.value.meetingPoint]).toEqual([before, undefined])
})

test.each([
  [' wss://Example.org/meet ', 'wss://example.org/meet'],
  ['https://example.org:4443/meet', 'wss://example.org:4443/meet'],
  ['example.org:4443/meet', 'wss://example.org:4443/meet'],
  ['ws://example.org', undefined],
  ['http://example.org', undefined],
  ['wss://example.org/#/t/abc', undefined],
  ['the laptop', undefined],
])('the meeting point %j is %j', (typed, address) => {
  expect(readAddress(typed)).toBe(address)
})

test('a table file survives mail and editors, and what is wrong with one is named', async () => {
  const table = await createTable('town', 'Millbrook')
  const text = await writeTableFile(table)
  const read = async (...parts) => {
    const bundle = await readTableFile(new Blob(parts))
    return bundle.refused ?? Buffer.compare(bundle.update, Y.encodeStateAsUpdate(table.doc))
  }
  expect(await read(text)).toBe(0)
  expect(await read('\ufeffHere it is.\r\n', text.replaceAll('\n', ' \r\n> '), 'Sent from my phone')).toBe(0)
  expect(await read(text.slice(0, -40))).toBe('fileDamaged')
  expect(await read(text.slice(0, 60), text[60] === 'A' ? 'B' : 'A', text.slice(61))).toBe('fileDamaged')
  expect(await read('')).toBe('notATableFile')
  expect(await read(text.replace('1:', '3:'))).toBe('fileNewer')
  expect(await readTableFile({ size: 513 * 1024 * 1024 })).toEqual({ refused: 'fileTooLarge' })
})
