// What a released version stored must open in every later one. These files and numbers never change.
import 'fake-indexeddb/auto'
import { readdirSync, readFileSync } from 'node:fs'
import { gunzipSync } from 'node:zlib'
import { setMany } from 'idb-keyval'
import * as v from 'valibot'
import { afterEach, expect, test } from 'vitest'
import { Keyring } from '#core/access/keyring.ts'
import { codeStatus, receivedCodes } from '#core/access/ledgerCodes.ts'
import { unlock, unlockWithCode } from '#core/access/lock.ts'
import { importBundle, readTableFile } from '#core/backup/bundle.ts'
import { openTable, removeTable } from '#core/registry/tableRegistry.ts'
import { dayOf, sessionOf } from '#core/rules/calendar.ts'
import { characters } from '#core/rules/party.ts'
import { playedScenes, preparedScenes } from '#core/rules/story/scenes.ts'
import { loadChunks } from '#core/storage/chunks.ts'
import { store } from '#core/storage/database.ts'
import { loadMemberships } from '#core/storage/localMembership.ts'
import { STORED_FORMAT } from '#core/storage/migrate.ts'
import { Table } from '#core/table/table.ts'
import { gmPhones, TableEvent } from '#core/table/tableMeta.ts'
import { bandsHere } from '#games/hmice/rules/bands.ts'
import { conditionOf } from '#games/hmice/rules/condition.ts'
import { duesOf } from '#games/hmice/rules/dues.ts'
import { hmiceEvents } from '#games/hmice/rules/events.ts'
import { cardOf, healthOf } from '#games/hmice/rules/foes.ts'
import { writtenLore } from '#games/hmice/rules/lore.ts'
import * as mice from '#games/hmice/rules/mouse.ts'
import { heldXp } from '#games/town/rules/awards.ts'
import { townEvents } from '#games/town/rules/events.ts'
import { secretsOf, trueCreep } from '#games/town/rules/ledger.ts'
import { xpOf } from '#games/town/rules/levels.ts'
import { knownThings } from '#games/town/rules/things.ts'
import { creepOf, trackOf } from '#games/town/rules/town.ts'

const FOLDER = new URL('../golden/', import.meta.url)
const golden = (name) => readFileSync(new URL(name, FOLDER))

function summaryOf({ journal, ledger, texts, meta, membership, persistence }) {
  const gm = { journal, ledger }
  const sheetOf = (who) => {
    const [hp, sp] = ['hp', 'sp'].map((kind) => trackOf(journal, kind, who))
    return `${texts.field(who, 'name')}: HP ${hp.now}/${hp.max}, SP ${sp.now}/${sp.max}, creep ${creepOf(journal, who)}. ${texts.prose(who, 'notes')}`
  }
  return {
    name: meta.value.name,
    epoch: membership.value.secret.epoch,
    day: dayOf(journal),
    session: sessionOf(journal),
    xp: xpOf(journal),
    sheets: [...characters(journal).keys()].map(sheetOf),
    things: knownThings(journal).length,
    creepInThings: knownThings(journal).reduce((sum, { id }) => sum + trueCreep(gm, id), 0),
    barn: trueCreep(gm, 'barn'),
    heldXp: heldXp(gm),
    note: secretsOf(gm, 'chapel').note,
    unreadable: journal.unreadable + ledger.unreadable + persistence.damaged,
  }
}

const FORMAT_1 = {
  name: 'Millbrook 灯',
  epoch: 2,
  day: 15,
  session: 5,
  xp: 3400,
  sheets: ['Ben: HP 8/8, SP 8/8, creep 4. ', 'Ann: HP 8/8, SP 8/8, creep 4. Afraid of the barn. 🕯'],
  things: 12,
  creepInThings: 40,
  barn: 4,
  heldXp: 70,
  note: 'A note on The Drowned Chapel.',
  unreadable: 0,
}

afterEach(() => removeTable('golden'))

test('a database of format 1 opens, by its PIN, to the same campaign with and without its checkpoints', async () => {
  const stored = JSON.parse(gunzipSync(golden('database-1.json.gz')))
  await setMany(
    stored.map(([key, value]) => [
      key,
      value.bytes ? new Uint8Array(Buffer.from(value.bytes, 'base64')) : value,
    ]),
    store,
  )
  const table = await openTable((await loadMemberships()).memberships[0])
  expect([table.isGm.value, table.ledger]).toEqual([true, undefined])
  await unlock(table, '2468')
  expect(summaryOf(table)).toEqual(FORMAT_1)
  const again = new Table(
    table.membership.value,
    await loadChunks(table.id),
    await table.store.freshCheckpoints(50),
  )
  await again.store.openLedger(table.membership.value.recoveryCodes)
  expect(summaryOf(again)).toEqual(FORMAT_1)

  const events = [...table.journal.entries, ...table.ledger.entries].map((entry) => entry.event)
  expect([events.length, new Set(events.map(({ kind }) => kind)).size]).toEqual([1087, 79])
  expect(events.filter((event) => !v.is(townEvents.schema, event) && !v.is(TableEvent, event))).toEqual([])
})

test('a backup of format 1 opens, by its recovery code, to the same campaign', async () => {
  const table = await importBundle(await readTableFile(new Blob([golden('backup-1.txt')])))
  expect(await unlockWithCode(table, 'B5CVXSB175BEPPJFJ5ZKSZBHXVA0')).toBeUndefined()
  expect(summaryOf(table)).toEqual(FORMAT_1)
})

test('a backup of an HMice table of format 1 opens to the same mice, foes, dues and lore', async () => {
  const table = await importBundle(await readTableFile(new Blob([golden('hmice-1.txt')])))
  await unlockWithCode(table, 'CSBAC5ZCTEBBG8JAM7FBAPRY1SFG')
  const { journal, ledger } = table
  const mouse = (who) => {
    const { now, max } = mice.trackOf(journal, 'hp', who)
    const { stats } = mice.buildOf(journal, who)
    return `${Object.values(stats)}: HP ${now}/${max}, ${conditionOf(journal, who).fate}, ${duesOf(journal, who).length} due`
  }
  const foes = ({ id, name }) =>
    `${name}: armour ${cardOf({ ledger }, id).armour}, HP ${healthOf({ ledger }, id).map(({ now }) => now)}`
  const events = [...journal.entries, ...ledger.entries].map((entry) => entry.event)
  expect(events.filter((event) => !v.is(hmiceEvents.schema, event) && !v.is(TableEvent, event))).toEqual([])
  expect({
    mice: [...characters(journal).keys()].map(mouse),
    foes: bandsHere(journal).map(foes),
    counts: [
      playedScenes(journal),
      writtenLore(journal),
      [...writtenLore(ledger), ...preparedScenes(ledger)],
      events,
    ].map(({ length }) => length),
    kinds: new Set(events.map(({ kind }) => kind)).size,
  }).toEqual({
    counts: [29, 6, 26, 1018],
    foes: ['Shrew cultists: armour 0, HP 0,0,2,5', 'Shrew cultists: armour 0, HP 0,5,5,5'],
    kinds: 48,
    mice: [
      '1,0,1,1,4: HP -11/10, dead, 0 due',
      '3,-1,1,4,0: HP -14/9, dead, 0 due',
      '2,4,1,1,-1: HP 2/14, up, 1 due',
      '1,2,1,-1,4: HP -11/12, dead, 0 due',
      '1,0,1,1,4: HP 7/9, up, 0 due',
    ],
  })
  await removeTable(table.id)
})

test('a backup made after a removal, a new code and a hand-over and back keeps every key in its place', async () => {
  const codes = [
    '2TRS904KY4QDV3H2WQD0QESGTPD0',
    'B0KT2CXW7MSRANCG9SSDAVG21X4G',
    'A3FQA6MSX6A922X93X1A8B00FBV0',
    '0N3FGNN0EFAE8FCWV584YX0KDVQ0',
    'PAJ654VGDXVS4VAXK8XPXHS31C00',
  ]
  const file = await readTableFile(new Blob([golden('keys-1.txt')]))
  const table = await importBundle(file)
  expect(await Promise.all(codes.map((code) => codeStatus(table, code)))).toEqual([
    'replaced',
    'replaced',
    'earlier',
    'earlier',
    'present',
  ])
  const removed = [...table.members.value.values()].map(({ removed = false }) => removed)
  expect([removed, gmPhones(table.journal).length]).toEqual([[false, true, false, false], 1])

  await unlockWithCode(table, codes[4])
  expect(['mill', 'well', 'barn', 'chapel', 'bridge'].map((thing) => secretsOf(table, thing).note)).toEqual([
    'At the start.',
    'After the removal.',
    'After the change of code.',
    'By the heir.',
    'Once it was handed back.',
  ])

  // The next GM's phone still opens what was encrypted for it alone.
  await table.changeMembership({
    member: '6CwIW29pZ3PB',
    deviceKeys: {
      public: 'BFfKIrxXpRU0tmjfT0Tto9PLd7O1wphudS3KXHN3pZCBe0SkrbWdGDj6jCjwValyOrM9jFKf60sZg3izP3vMDgY',
      private:
        'MIGHAgEAMBMGByqGSM49AgEGCCqGSM49AwEHBG0wawIBAQQgft-2XJlwXGZWqfhrJ9dOs57WJSeaHa2XB4elvNKhluGhRANCAARXyiK8V6UVNLZo309E7aPTy3eztcKYbnUtylxzd6WQgXtEpK21nRg4-owo8FWpcjqzPYxSn-tLGYN4sz97zA4G',
    },
    secret: { epoch: 1, key: 'A'.repeat(43) },
  })
  const keyring = new Keyring(table)
  await keyring.adopt(keyring.newestCopies())
  expect(table.membership.value.secret).toEqual({ epoch: 2, key: file.secret.key })
  expect(await receivedCodes(table, ({ offered }) => offered)).toEqual([codes[2]])
  expect(await receivedCodes(table, ({ offered }) => !offered)).toEqual([codes[3]])
  await removeTable(table.id)
})

test('the format that this version writes has its golden files', () => {
  const files = {
    1: ['backup-1.txt', 'database-1.json.gz', 'hmice-1.txt'],
    2: ['pictures-0.4.0.txt', 'phone-pictures-0.4.0.json.gz'],
  }
  expect(Object.keys(files).at(-1)).toBe(String(STORED_FORMAT))
  expect(readdirSync(FOLDER)).toEqual(expect.arrayContaining(Object.values(files).flat()))
})
