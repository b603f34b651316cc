import 'fake-indexeddb/auto'
import { afterEach, expect, test, vi } from 'vitest'
import { loadCheckpoints, saveCheckpoints } from '../../src/storage/checkpoints.ts'
import { chunkKeys, loadChunks } from '../../src/storage/chunks.ts'
import { writeBackup } from '../../src/table/backup.ts'
import { newIdentity } from '../../src/table/founding.ts'
import { newRecoveryCode } from '../../src/table/recoveryCode.ts'
import { openEarly, openTable, readEnough, removeTable } from '../../src/table/shelf.ts'
import { Table } from '../../src/table/table.ts'
import { keepCheckpoints, keepLatest } from '../../src/table/tidying.ts'

const ID = 'long'
const point = () => ({ open: { deed: { kind: 'test' }, moves: [['dice', 'x', 1]] } })

afterEach(async () => {
  await removeTable(ID)
  vi.useRealTimers()
})

async function rest(table) {
  await table.keeper.stored()
  await vi.advanceTimersByTimeAsync(2600)
  await table.books.settled()
  await vi.advanceTimersByTimeAsync(600)
  await table.keeper.stored()
}

/** 300 points behind a checkpoint and 5 after it, on a phone that then had a quiet moment. */
async function played(recoveryCodes = []) {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  const seat = { format: 1, table: ID, ...(await newIdentity()), recoveryCodes, openedAt: 0 }
  const table = new Table(seat, new Map())
  const stops = [keepCheckpoints(table), keepLatest(table)]
  const first = await table.act(point)
  for (let n = 1; n < 300; n++) await table.act(point)
  table.words.setField('ann', 'name', 'Ann')
  table.words.setProse('ann', 'notes', 'Afraid of the mill')
  await rest(table)
  for (let n = 0; n < 5; n++) await table.act(point)
  await rest(table)
  for (const stop of stops) stop()
  return { seat, table, first, start: () => openEarly(seat, readEnough(ID)) }
}

const pagesIn = ({ doc }) => [...doc.share.keys()].filter((root) => root.startsWith('journal/')).length

test('a start shows the totals and names, and stores an action, before it reads the document', async () => {
  const { seat, start } = await played()
  const chunks = (await chunkKeys(ID)).length
  const table = await start()
  expect([pagesIn(table), table.journal.pool('x'), table.words.field('ann', 'name')]).toEqual([0, 305, 'Ann'])

  await table.act(point)
  await table.keeper.stored()
  expect([pagesIn(table), table.journal.pool('x')]).toEqual([1, 306])
  expect(new Table(seat, await loadChunks(ID)).journal.pool('x')).toBe(306)

  await table.whole()
  await table.keeper.stored()
  expect([pagesIn(table), table.journal.pool('x'), table.written.value]).toEqual([3, 306, 306])
  expect([table.words.prose('ann', 'notes'), table.keeper.damaged]).toEqual(['Afraid of the mill', 0])
  // The old lines are not news, and are not stored a second time.
  expect([table.books.recent.value.length, (await chunkKeys(ID)).length]).toEqual([1, chunks + 1])

  await rest(table)
  const next = new Table(seat, ...(await readEnough(ID)))
  expect([pagesIn(next), next.journal.pool('x')]).toEqual([0, 306])
})

test.each([
  ['an action', (table) => table.act(point), [306, 'Ann']],
  ['a new name', (table) => table.words.setField('ann', 'name', 'Annie'), [305, 'Annie']],
  ['a cache that was cut short', () => saveCheckpoints(ID, { latest: '{"after":' }), [305, 'Ann']],
  ['a checkpoint that was cut short', () => saveCheckpoints(ID, { open: '{"version":2' }), [305, 'Ann']],
  [
    'a checkpoint from another tab',
    async ({ seat }) =>
      saveCheckpoints(ID, await new Table(seat.value, await loadChunks(ID)).books.freshCheckpoints()),
    [305, 'Ann'],
  ],
])('after %s with no quiet moment since, a start reads the document first', async (_, change, expected) => {
  const { table, start } = await played()
  await change(table)
  await table.close()
  const again = await start()
  expect([again.journal.pool('x'), again.words.field('ann', 'name')]).toEqual(expected)
  expect(pagesIn(again)).toBe(2)
})

test('what looks far back, or copies the table, waits for the document', async () => {
  const { seat, start } = await played()
  const [looking, checkpointing] = [0, 1].map(async () => new Table(seat, ...(await readEnough(ID))))
  await (await looking).books.readWhole()
  expect((await looking).journal.lines.length).toBe(305)
  await (await checkpointing).books.freshCheckpoints()
  expect(pagesIn(await checkpointing)).toBe(2)

  await start()
  const backup = await writeBackup(await openTable(seat), '')
  expect(backup.match(/"kind":"test"/g).length).toBe(305)
})

test('undoing an early line before the document is read wipes nothing', async () => {
  const { first, start } = await played()
  const table = await start()
  await table.act(() => ({ open: { deed: { kind: 'undo' }, undoes: [first.id] } }))
  expect(table.journal.pool('x')).toBe(305)
  await table.whole()
  expect(table.journal.pool('x')).toBe(304)
})

test('a phone with a ledger to open keeps no such cache', async () => {
  await played([await newRecoveryCode()])
  const { open, latest } = await loadCheckpoints(ID)
  expect([typeof open, latest]).toEqual(['string', undefined])
})
