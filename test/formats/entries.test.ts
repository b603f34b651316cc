// Nothing fails loudly when a stored name changes: the record is dropped, or the account starts again
// from 0. So each name in the recorded entries, of every kind that a version wrote, is checked here.
import 'fake-indexeddb/auto'
import { readdirSync, readFileSync } from 'node:fs'
import * as v from 'valibot'
import { describe, expect, test, vi } from 'vitest'
import { codeStatus } from '#core/access/ledgerCodes.ts'
import { unlockWithCode } from '#core/access/lock.ts'
import { importBundle, readTableFile } from '#core/backup/bundle.ts'
import { parseEntry, serializeEntry } from '#core/journal/entry.ts'
import { Journal } from '#core/journal/journal.ts'
import { dayOf, sessionOf } from '#core/rules/calendar.ts'
import { inForce } from '#core/rules/houseRules.ts'
import { lastGap } from '#core/rules/ledgerGap.ts'
import { characters, formerlyOf } from '#core/rules/party.ts'
import { editsOf } from '#core/rules/sealedNotes.ts'
import { playedAs, playedScenes, preparedScenes, sceneNumber } from '#core/rules/story/scenes.ts'
import { tablesMeetingPoint } from '#core/table/meeting.ts'
import { handoverAt, TableEvent } from '#core/table/tableMeta.ts'
import { PREGENS } from '#games/hmice/content/pregens.ts'
import { bands } from '#games/hmice/rules/bands.ts'
import { isTaken, makeMouse } from '#games/hmice/rules/building.ts'
import { conditionOf } from '#games/hmice/rules/condition.ts'
import { bracesDue, everythingDue } from '#games/hmice/rules/dues.ts'
import { hmiceEvents } from '#games/hmice/rules/events.ts'
import { cardOf } from '#games/hmice/rules/foes.ts'
import { HOUSE_NUMBERS } from '#games/hmice/rules/houseRules.ts'
import { hurt } from '#games/hmice/rules/injuries.ts'
import { formerNames, writtenLore } from '#games/hmice/rules/lore.ts'
import { buildOf } from '#games/hmice/rules/mouse.ts'
import { reportsOf } from '#games/hmice/rules/priests.ts'
import { unsealedLore } from '#games/hmice/rules/revealing.ts'
import { placeOfAttacker } from '#games/hmice/rules/steps.ts'
import { hasActed, turnOf } from '#games/hmice/rules/turns.ts'
import { roundOf } from '#games/town/rules/calendar.ts'
import { casts } from '#games/town/rules/casting.ts'
import { markDue, whoConfidedIn } from '#games/town/rules/confiding.ts'
import { afflictionsOf, memorials } from '#games/town/rules/corruption.ts'
import { creatures } from '#games/town/rules/creatures.ts'
import { duesOf } from '#games/town/rules/dues.ts'
import { townEvents } from '#games/town/rules/events.ts'
import { answerBlow } from '#games/town/rules/fighting.ts'
import { targetOf } from '#games/town/rules/houseRules.ts'
import { answerStir } from '#games/town/rules/interacting.ts'
import { openRequests } from '#games/town/rules/requests.ts'
import { namerOf } from '#games/town/rules/things.ts'
import {
  unsealedCreatures,
  unsealedEvents,
  unsealedPages,
  unsealedRituals,
  unsealedTotals,
  unsealLedger,
} from '#games/town/rules/unsealing.ts'
import { tallyClaims } from '#games/town/rules/xpClaims.ts'
import { practiceBegan } from '#games/town/ui/Coach.tsx'
import { Replica } from '../games/town/replica.ts'
import { entriesOf, golden } from './golden.ts'

async function readTable(table) {
  const { journal, ledger } = table
  for (const read of [dayOf, sessionOf, lastGap, handoverAt, characters, formerlyOf, inForce]) read(journal)
  editsOf(ledger, { of: '' })
  tablesMeetingPoint(table)
  await codeStatus(table, '000G40R40M30E209185GR38E1YZ0')
}

function readTown({ journal, ledger }) {
  for (const read of [practiceBegan, roundOf, memorials, targetOf, openRequests, casts, namerOf, creatures])
    read(journal)
  for (const read of [tallyClaims, answerBlow, answerStir, markDue, unsealLedger]) read({ journal, ledger })
  for (const read of [unsealedPages, unsealedCreatures, unsealedRituals, unsealedEvents, unsealedTotals])
    read(journal)
  for (const read of [afflictionsOf, whoConfidedIn]) read(journal, '')

  // Some records are read only while a loss is being grieved, or a ritual is being cast.
  const midway = new Replica()
  const facts = [
    ['character', 'ann', { player: 'one' }],
    ['grief', 'pike:1', { thing: 'pike' }],
    ['ritual', 'binding', { name: '', effect: '', who: 'ann', creature: 'dog' }],
    ['casting', 'first', { ritual: 'binding', endsAt: 9 }],
  ]
  midway.play({
    open: {
      event: {},
      facts,
      moves: [
        ['ties:pike', 'grief:pike:1', 1],
        ['dice', 'max/sp:ann', 3],
        ['dice', 'now/sp:ann', 3],
        ['dice', 'max/hp:ann', 3],
        ['dice', 'now/hp:ann', 3],
      ],
    },
  })
  Array.from(duesOf(midway.journal, 'ann'))
  casts(midway.journal)
}

function readTale({ journal, ledger }) {
  for (const read of [bands, writtenLore, playedScenes, sceneNumber, turnOf, unsealedLore, everythingDue])
    read(journal)
  for (const read of [buildOf, bracesDue, conditionOf, reportsOf, hasActed, isTaken, placeOfAttacker])
    read(journal, '')
  for (const read of [cardOf, playedAs]) read({ journal, ledger }, '')
  HOUSE_NUMBERS.baseHp.get(journal)
  formerNames(ledger, '')
  preparedScenes(ledger)
}

const GAMES = [
  {
    id: 'town',
    Event: townEvents.schema,
    read: readTown,
    backups: {
      'town-play-1.txt': 'HR5SX6Z3WQF114C509XVEC80V650',
      'backup-1.txt': 'B5CVXSB175BEPPJFJ5ZKSZBHXVA0',
    },
  },
  {
    id: 'hmice',
    Event: hmiceEvents.schema,
    read: readTale,
    backups: { 'hmice-play-1.txt': 'XC6RY9SVKMBEBT057AEE5XXAVKC0' },
  },
]

/** Prefixes that the source spells without their colon. */
const JOINED_LATER =
  /^([hs]p|fatigue|focus|hero|\w+Points|mutation|delusion|re(count|lease)\w+|investigating|surviving|ritual)$/

/** Only an earlier version reads these, so the last test checks that they are still written. */
const WRITTEN_ONLY = ['injury.left', 'injury.lost']

const familyOf = (name) => name.split(':')[0].replace(/^(now|min|max)\//, '')
const distinct = (names) => [...new Set(names)].sort()

/** Each record type that the app asks for, with the schema that it is read by. */
async function schemasUsedBy({ read, backups }) {
  const spies = ['record', 'records'].map((name) => vi.spyOn(Journal.prototype, name))
  for (const [name, code] of Object.entries(backups)) {
    const table = await importBundle(await readTableFile(new Blob([golden(name)])))
    await unlockWithCode(table, code)
    await readTable(table)
    read(table)
  }
  const calls = spies.flatMap(({ mock }) => mock.calls)
  vi.restoreAllMocks()
  return (type) => new Set(calls.filter(([asked]) => familyOf(asked) === type).map((call) => call.at(-1)))
}

/** Whether all that was stored came through. A schema may add defaults. */
const survives = (stored, read) =>
  stored && typeof stored === 'object'
    ? Boolean(read) && Object.entries(stored).every(([name, value]) => survives(value, read[name]))
    : stored === read

function keeps(schema, field, value) {
  if (!schema.entries) return v.is(schema, { [field]: value })
  const { success, output } = v.safeParse(schema.entries[field] ?? v.never(), value)
  // A null only clears the field, or the record.
  if (value === null) return field in schema.entries
  return success && survives(field === 'json' ? JSON.parse(value) : value, output)
}

function sourceOf(game) {
  const src = new URL('../../src/', import.meta.url)
  return readdirSync(src, { recursive: true })
    .filter((file) => file.endsWith('.ts') && (!file.startsWith('games') || file.includes(game)))
    .map((file) => readFileSync(new URL(file, src), 'utf8'))
    .join()
}

describe.each(GAMES)('the entries that earlier versions of $id wrote', (game) => {
  const texts = entriesOf(game.id)
  const entries = texts.map((text) => JSON.parse(text))

  test('are read and written back whole', () => {
    expect(texts.map((text) => JSON.parse(serializeEntry(parseEntry(text))))).toEqual(entries)
  })

  test('have events whose every kind, field and choice is still known', () => {
    const events = entries.map(({ deed: { v: _, time, after, ...event } }) => event)
    const Known = v.union([game.Event, TableEvent])
    expect(
      events.filter((event) => !survives(event, v.safeParse(Known, event).output) || !v.is(Known, event)),
    ).toEqual([])
  })

  test('have records whose every field is still read', async () => {
    const schemasOf = await schemasUsedBy(game)
    const lost = entries
      .flatMap(({ facts = [] }) => facts)
      .flatMap(([name, , fields]) => {
        const type = familyOf(name)
        const schemas = [...schemasOf(type)]
        if (schemas.length === 0) return [type]
        return Object.entries(fields)
          .filter(([field]) => !WRITTEN_ONLY.includes(`${type}.${field}`))
          .filter(([field, value]) => !schemas.some((schema) => keeps(schema, field, value)))
          .map(([field, value]) => `${type}.${field} = ${value}`)
      })
    expect(distinct(lost)).toEqual([])
  })

  // Many are written only in rare play and never read by name, so the source is searched for them.
  test('have accounts and once-only keys that the rules still spell the same', () => {
    const source = sourceOf(game.id)
    const names = entries.flatMap(({ key = [], moves = [] }) =>
      [key, ...moves.flatMap((move) => move.slice(0, 2))].flat(),
    )
    const spellingOf = (name) => {
      const family = familyOf(name)
      return name.includes(':') && !JOINED_LATER.test(family) ? `[\`']${family}:` : `'${family}'`
    }
    expect(distinct(names.map(spellingOf)).filter((spelling) => !new RegExp(spelling).test(source))).toEqual(
      [],
    )
  })
})

test('an injury still says what it left and what it took', () => {
  const replica = new Replica()
  replica.play(makeMouse(replica.journal, { who: 'ash', player: 'one', build: PREGENS[0].build }))
  const { now } = replica.journal.track('hp:ash')
  expect(hurt(replica.journal, { of: 'fall', who: 'ash', points: 2 }).open.facts).toContainEqual([
    'injury',
    'ash',
    { of: 'fall', left: now - 2, lost: 2 },
  ])
})
