// What a released version stored must open in every later one. These files and numbers never change.
import 'fake-indexeddb/auto'
import { readdirSync, readFileSync } from 'node:fs'
import { gunzipSync } from 'node:zlib'
import { setMany } from 'idb-keyval'
import * as v from 'valibot'
import { afterEach, expect, test } from 'vitest'
import { bandsHere } from '../../src/games/hmice/rules/bands.ts'
import { conditionOf } from '../../src/games/hmice/rules/condition.ts'
import { MouseDeed } from '../../src/games/hmice/rules/deeds.ts'
import { duesOf } from '../../src/games/hmice/rules/dues.ts'
import { cardOf, healthOf } from '../../src/games/hmice/rules/foes.ts'
import { written } from '../../src/games/hmice/rules/lore.ts'
import * as mice from '../../src/games/hmice/rules/mouse.ts'
import { scenes } from '../../src/games/hmice/rules/scenes.ts'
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

test('a backup of an HMice table of format 1 opens to the same mice, foes, dues and lore', async () => {
  const table = await takeIn(await readTableFile(new Blob([golden('hmice-1.txt')])))
  await unlockWithCode(table, 'CSBAC5ZCTEBBG8JAM7FBAPRY1SFG')
  const { journal: tale, ledger } = table
  const mouse = (who) => {
    const { now, max } = mice.trackOf(tale, 'hp', who)
    const { stats } = mice.buildOf(tale, who)
    return `${Object.values(stats)}: HP ${now}/${max}, ${conditionOf(tale, who).fate}, ${duesOf(tale, who).length} due`
  }
  const foes = ({ id, name }) =>
    `${name}: armour ${cardOf({ ledger }, id).armour}, HP ${healthOf({ ledger }, id).map(({ now }) => now)}`
  const deeds = [...tale.lines, ...ledger.lines].map(({ entry }) => entry.deed)
  expect(deeds.filter((deed) => !v.is(MouseDeed, deed) && !v.is(TableDeed, deed))).toEqual([])
  expect({
    mice: [...characters(tale).keys()].map(mouse),
    foes: bandsHere(tale).map(foes),
    counts: [scenes(tale), written(tale), written(ledger), deeds].map(({ length }) => length),
    kinds: new Set(deeds.map(({ kind }) => kind)).size,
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

test('the format that this version writes has its golden files', () => {
  expect(readdirSync(FOLDER)).toEqual(
    expect.arrayContaining([
      `backup-${STORED_FORMAT}.txt`,
      `database-${STORED_FORMAT}.json.gz`,
      `hmice-${STORED_FORMAT}.txt`,
    ]),
  )
})
