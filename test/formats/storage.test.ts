// A GM's phone as its browser held it: the database, and localStorage.
import 'fake-indexeddb/auto'
import { createHash, pbkdf2Sync } from 'node:crypto'
import { clear, createStore, entries, setMany } from 'idb-keyval'
import { afterEach, expect, test, vi } from 'vitest'
import * as Y from 'yjs'
import { lock, setPin, unlock } from '#core/access/lock.ts'
import { draftsAt } from '#core/content/drafts.ts'
import { sealPendingEdits } from '#core/content/sealedText.ts'
import { followOtherTabs } from '#core/registry/otherTabs.ts'
import { createTable, openTable, removeTable } from '#core/registry/tableRegistry.ts'
import { loadMemberships } from '#core/storage/localMembership.ts'
import { prepare, secretsOf, unrevealed } from '#games/town/rules/ledger.ts'
import { nameThing } from '#games/town/rules/things.ts'
import { creepOf, trackOf } from '#games/town/rules/town.ts'
import { loadRejoinOffers } from '#net/pairing/rejoinOffers.ts'
import { codeSecretOf, decrypt, deriveKey, phoneOf, stubBrowser, VERSIONS, wireOf } from './golden.ts'

const database = createStore('porchlight', 'tables')
const until = (check) => vi.waitFor(check, { timeout: 30_000, interval: 20 })

afterEach(async () => {
  vi.restoreAllMocks()
  for (const { table } of (await loadMemberships()).memberships) await removeTable(table)
})

async function restore(version) {
  const phone = phoneOf(version)
  await setMany(phone.indexedDB, database)
  Object.assign(localStorage, phone.localStorage)
  const { memberships } = await loadMemberships()
  expect(memberships).toEqual([phone.indexedDB.find(([key]) => key.startsWith('seat/'))[1]])
  return openTable(memberships[0])
}

test.each([
  ['6d31272', ['Mr. Pike', 'Well 179', 'Well 180']],
  ['0.3.0', ['Mr. Pike', 'Well 9', 'Well 10']],
])('a phone of %s opens to the same table, whatever its checkpoints hold', async (version, prepared) => {
  const table = await restore(version)
  const gm = { journal: table.journal, ledger: table.ledger }
  expect({
    hp: trackOf(gm.journal, 'hp', 'ann').now,
    creep: creepOf(gm.journal, 'ann'),
    notes: table.doc.getText('prose/ann/notes').toString(),
    alias: secretsOf(gm, 'mill').alias,
    prepared: unrevealed(gm).map(({ name }) => name),
    damaged: table.persistence.damaged,
  }).toEqual({ hp: 2, creep: 2, notes: 'Afraid of the barn.', alias: 'a mouth', prepared, damaged: 0 })

  await lock(table)
  expect(await unlock(table, '1357')).toEqual({ refused: 'wrongPin' })
  expect(await unlock(table, '2468')).toBeUndefined()
})

test('every field of a stored seat is still checked under its name', async () => {
  const seats = VERSIONS.map(
    (version) => phoneOf(version).indexedDB.find(([key]) => key.startsWith('seat/'))[1],
  )
  // Unknown fields are let through, so a field is known only if a wrong value in it is refused.
  const spoil = (stored) =>
    Object.entries(stored).flatMap(([name, value]) => [
      [name, { ...stored, [name]: [0] }],
      ...(value?.constructor === Object ? spoil(value) : []).map(([inner, spoilt]) => [
        `${name}.${inner}`,
        { ...stored, [name]: spoilt },
      ]),
    ])
  const spoilt = seats.flatMap(spoil)
  await setMany(
    spoilt.map(([path, seat], n) => [`seat/${n}`, { ...seat, path }]),
    database,
  )
  const accepted = (await loadMemberships()).memberships.map(({ path }) => path)
  await clear(database)
  expect(accepted).toEqual([])
})

test('drafts and typing that was not yet sealed outlast an update', async () => {
  const table = await restore('0.3.0')
  expect(draftsAt(table).get('spend/mill')).toBe('The lamps go out.')
  await sealPendingEdits(table)
  expect(secretsOf(table, 'mill').note).toBe('The broken wheel turns at night.')
})

test('wrong PINs are counted on from where they stood', async () => {
  const table = await restore('0.3.0')
  await unlock(table, '1357')
  expect(JSON.parse(localStorage.getItem(`porchlight:misses:${table.id}`))).toEqual({
    misses: 2,
    missedAt: expect.any(Number),
  })
})

test('the codes for rejoining other phones outlast an update', () => {
  const { 'porchlight:doors': stored } = wireOf('6d31272').localStorage
  const [{ table, at }] = JSON.parse(stored)
  localStorage.setItem('porchlight:doors', stored)
  vi.spyOn(Date, 'now').mockReturnValue(at)
  expect([...loadRejoinOffers(table, () => true).values()].map(({ ufrag }) => ufrag)).toEqual(['uF2+'])
})

test('a phone’s preferences outlast an update', async () => {
  stubBrowser()
  Object.assign(localStorage, wireOf('6d31272').localStorage)
  const { theme } = await import('#ui/theme.ts')
  const { shortcutsOn } = await import('#ui/shortcuts.ts')
  const { keepsAwake } = await import('#features/connect/wakeLock.ts')
  const { realDice } = await import('#play/dice.tsx')
  expect([theme, shortcutsOn, keepsAwake, realDice].map(({ value }) => value)).toEqual([
    'day',
    false,
    false,
    true,
  ])
})

test('a new table is stored under the same keys, with its secrets sealed the same way', async () => {
  const table = await createTable('town', 'Millbrook')
  const { id } = await table.act(() => prepare({ id: 'pike', name: 'Mr. Pike', kind: 'person' }))
  await table.act(() => nameThing({ id: 'mill', name: 'The mill', kind: 'place' }))
  await setPin(table, '2468')
  await table.persistence.stored()
  const stored = new Map(await entries(database))

  const seat = stored.get(`seat/${table.id}`)
  const { salt, hash } = seat.lock
  expect(hash).toBe(
    pbkdf2Sync('2468', Buffer.from(salt, 'base64url'), 10_000, 32, 'sha256').toString('base64url'),
  )
  expect([
    stored.get(`unlocked/${table.id}`),
    localStorage.getItem(`porchlight:unlocked:${table.id}`),
  ]).toEqual([true, 'yes'])

  const doc = new Y.Doc()
  for (const [key, chunk] of stored) {
    if (!key.startsWith('chunk/')) continue
    const checksum = createHash('sha256').update(chunk).digest().readUint32BE()
    expect(key).toMatch(new RegExp(`^chunk/${table.id}/[\\w-]{12}\\.${checksum}$`))
    expect(stored.get(`spare/${key}`)).toEqual(chunk)
    Y.applyUpdate(doc, chunk)
  }
  const linesIn = (book) =>
    [...doc.share.keys()]
      .filter((root) => new RegExp(`^${book}/${seat.member}/[\\w-]{12}$`).test(root))
      .flatMap((root) => doc.getArray(root).toArray())

  const { name, key } = deriveKey(codeSecretOf(seat), 'ledger')
  expect(JSON.parse(linesIn('journal')[0]).facts[0]).toEqual([
    'table',
    'table',
    { game: 'town', name: 'Millbrook', ledger: name },
  ])
  const [keyName, ...parts] = linesIn('sealed')[0].split('.')
  const plain = decrypt(Buffer.concat(parts.map((part) => Buffer.from(part, 'base64url'))), key)
  expect([keyName, plain.length]).toEqual([name, 384])
  expect(JSON.parse(plain)).toEqual({
    id,
    by: seat.member,
    at: 1,
    facts: [['thing', 'pike', expect.objectContaining({ name: 'Mr. Pike', kind: 'person' })]],
    deed: { v: 1, time: expect.any(Number), after: 1, kind: 'prepare', thing: 'pike' },
  })
})

test('a tab tells the others, which may run an earlier version, in the same words', async () => {
  const table = await createTable('town', 'Millbrook')
  const otherTab = new BroadcastChannel(`porchlight/${table.id}`)
  const heard = new Set()
  otherTab.onmessage = ({ data }) => heard.add(data)
  followOtherTabs(table, () => undefined)
  await setPin(table, '2468')
  await lock(table)
  await removeTable(table.id)
  await until(() => expect([...heard].sort()).toEqual(['locked', 'removed', 'stored']))
  otherTab.close()
})
