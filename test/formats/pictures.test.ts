// Format 2: attachments in a phone's database and in a backup, and the way there from format 1.
import 'fake-indexeddb/auto'
import { createHash } from 'node:crypto'
import { clear, createStore, delMany, entries, keys, set, setMany } from 'idb-keyval'
import { afterEach, expect, test, vi } from 'vitest'
import { attachmentsOf } from '#core/attachments/attachments.ts'
import { readPicture, storePicture } from '#core/attachments/pictures.ts'
import { writeBackup } from '#core/backup/backup.ts'
import { importBundle, readTableFile } from '#core/backup/bundle.ts'
import { openTable, removeTable } from '#core/registry/tableRegistry.ts'
import { preparedHandouts, shownHandouts } from '#core/rules/story/handouts.ts'
import { loadMemberships } from '#core/storage/localMembership.ts'
import { migrate } from '#core/storage/migrate.ts'
import { noiseJpeg } from '../support/jpegs.ts'
import { contentOf, decodeValue, decrypt, deriveKey, golden, phoneOf, VERSIONS } from './golden.ts'

const database = createStore('porchlight', 'tables')
const sha256 = (bytes, encoding) => createHash('sha256').update(bytes).digest(encoding)
const stored = async () => Object.fromEntries(await entries(database))

afterEach(async () => {
  vi.restoreAllMocks()
  for (const { table } of (await loadMemberships()).memberships) await removeTable(table)
  await clear(database)
})

const install = (version) => setMany(phoneOf(version).indexedDB, database)
const open = async () => openTable((await loadMemberships()).memberships[0])

const picturesIn = (table, handouts) =>
  Promise.all(
    handouts.map(async ({ name, picture }) => [
      name,
      sha256(await readPicture(table, picture), 'hex').slice(0, 12),
    ]),
  )
const MILL = ['The mill', 'ed551c3aa8a1']

test('a GM’s phone of 0.4.0 opens to the same pictures', async () => {
  await install('pictures-0.4.0')
  await migrate()
  const table = await open()
  expect(await picturesIn(table, preparedHandouts(table.ledger))).toEqual([
    MILL,
    ['The cellar', '7a22e1a3f753'],
  ])
  expect([attachmentsOf(table).listed.value.size, attachmentsOf(table).missing.value]).toEqual([2, []])
})

test('a backup of 0.4.0 restores the picture that was shown, and carries the sealed one', async () => {
  const table = await importBundle(await readTableFile(new Blob([golden('pictures-0.4.0.txt')])))
  expect(await picturesIn(table, shownHandouts(table.journal))).toEqual([MILL])
  expect([table.ledger, attachmentsOf(table).held.value.size]).toEqual([undefined, 2])
})

test('a backup with pictures is written the same', async () => {
  await install('pictures-0.4.0')
  const [now, then] = [await writeBackup(await open(), ''), String(golden('pictures-0.4.0.txt'))].map(
    (backup) => {
      const block = backup.split('PORCHTABLE2:\n')[1].replace(/[\n.]/g, '')
      const { update, ...rest } = decodeValue(Buffer.from(block, 'base64url'))
      return { ...rest, content: contentOf(update) }
    },
  )
  expect(now).toEqual(then)
  expect(await readTableFile(new Blob(['PORCHTABLE3:AAAA.']))).toEqual({ refused: 'fileNewer' })
})

test.each(VERSIONS)(
  'a phone of %s is migrated whole, and then stores a picture in format 2',
  async (version) => {
    await install(version)
    const before = await stored()
    await migrate()
    expect(await stored()).toEqual({ ...before, format: 2 })

    const [table, jpeg] = [await open(), noiseJpeg()]
    const [hash, key] = (await storePicture(table, jpeg)).picture.split('.')
    const after = await stored()
    const attachment = after[`attachment/${table.id}/${hash}`]
    expect(sha256(attachment, 'base64url')).toBe(hash)
    expect([...decrypt(attachment, deriveKey(Buffer.from(key, 'base64url'), 'picture').key)]).toEqual([
      ...jpeg,
    ])
    expect(table.doc.getMap('sealedAttachments').toJSON()).toEqual({ [hash]: true })
    // An earlier release in another tab must still find the table.
    expect(after[`seat/${table.id}`].format).toBe(1)
  },
)

test('a migration that fails changes nothing, and one that is done is not repeated', async () => {
  await install('0.3.0')
  await set('attachment/gone/hash', new Uint8Array(1), database)
  const before = await keys(database)
  const put = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function () {
    this.transaction.abort()
  })
  await expect(migrate()).rejects.toThrow()
  expect(await keys(database)).toEqual(before)
  put.mockRestore()
  await migrate()
  const again = vi.spyOn(IDBObjectStore.prototype, 'put')
  await migrate()
  expect(again).not.toHaveBeenCalled()
})

test.each([
  [2, 0],
  [3, 2],
])('in format %i, %i pictures outlast a table that an earlier release removed', async (format, left) => {
  await install('pictures-0.4.0')
  await set('format', format, database)
  await delMany(
    (await keys(database)).filter((key) => /^(seat|chunk|spare)\//.test(key)),
    database,
  )
  await migrate()
  const { format: after, ...rest } = await stored()
  expect([after, Object.keys(rest).length]).toEqual([format, left])
})
