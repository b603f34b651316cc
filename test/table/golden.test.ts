// What a released version stored must open in every later one. These files and numbers never change.
import 'fake-indexeddb/auto'
import { readdirSync, readFileSync } from 'node:fs'
import { gunzipSync } from 'node:zlib'
import { setMany } from 'idb-keyval'
import * as v from 'valibot'
import { afterEach, expect, test } from 'vitest'
import { heldXp } from '../../src/games/town/rules/awards.ts'
import { TownDeed } from '../../src/games/town/rules/deeds.ts'
import { secretsOf, trueCreep } from '../../src/games/town/rules/ledger.ts'
import { xpOf } from '../../src/games/town/rules/levels.ts'
import { creepOf, knownThings, trackOf } from '../../src/games/town/rules/town.ts'
import { dayOf, sessionOf } from '../../src/rules/calendar.ts'
import { characters } from '../../src/rules/party.ts'
import { store } from '../../src/storage/database.ts'
import { loadSeats, STORED_FORMAT } from '../../src/storage/seats.ts'
import { readTableFile, takeIn } from '../../src/table/bundle.ts'
import { TableDeed } from '../../src/table/charter.ts'
import { unlock, unlockWithCode } from '../../src/table/lock.ts'
import { openTable, removeTable } from '../../src/table/shelf.ts'

const FOLDER = new URL('../golden/', import.meta.url)
const golden = (name) => readFileSync(new URL(name, FOLDER))

function summaryOf({ journal: town, ledger, words, charter, seat, keeper }) {
  const gm = { town, ledger }
  const sheetOf = (who) => {
    const [hp, sp] = ['hp', 'sp'].map((kind) => trackOf(town, kind, who))
    return `${words.field(who, 'name')}: HP ${hp.now}/${hp.max}, SP ${sp.now}/${sp.max}, creep ${creepOf(town, who)}. ${words.prose(who, 'notes')}`
  }
  return {
    name: charter.value.name,
    epoch: seat.value.secret.epoch,
    day: dayOf(town),
    session: sessionOf(town),
    xp: xpOf(town),
    sheets: [...characters(town).keys()].map(sheetOf),
    things: knownThings(town).length,
    creepInThings: knownThings(town).reduce((sum, { id }) => sum + trueCreep(gm, id), 0),
    barn: trueCreep(gm, 'barn'),
    heldXp: heldXp(gm),
    note: secretsOf(gm, 'chapel').note,
    unreadable: town.unreadable + ledger.unreadable + keeper.damaged,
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
  const table = await openTable((await loadSeats()).seats[0])
  expect([table.isGm.value, table.ledger]).toEqual([true, undefined])
  await unlock(table, '2468')
  expect(summaryOf(table)).toEqual(FORMAT_1)
  await table.books.readWhole()
  expect(summaryOf(table)).toEqual(FORMAT_1)

  const deeds = [...table.journal.lines, ...table.ledger.lines].map(({ entry }) => entry.deed)
  expect([deeds.length, new Set(deeds.map(({ kind }) => kind)).size]).toEqual([1087, 79])
  expect(deeds.filter((deed) => !v.is(TownDeed, deed) && !v.is(TableDeed, deed))).toEqual([])
})

test('a backup of format 1 opens, by its recovery code, to the same campaign', async () => {
  const table = await takeIn(await readTableFile(new Blob([golden('backup-1.txt')])))
  expect(await unlockWithCode(table, 'B5CVXSB175BEPPJFJ5ZKSZBHXVA0')).toBeUndefined()
  expect(summaryOf(table)).toEqual(FORMAT_1)
})

test('the format that this version writes has its golden files', () => {
  expect(readdirSync(FOLDER)).toEqual(
    expect.arrayContaining([`backup-${STORED_FORMAT}.txt`, `database-${STORED_FORMAT}.json.gz`]),
  )
})
