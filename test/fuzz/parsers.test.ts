import 'fake-indexeddb/auto'
import Papa from 'papaparse'
import * as v from 'valibot'
import { expect, test } from 'vitest'
import * as Y from 'yjs'
import { hashOf } from '#core/attachments/hashes.ts'
import { checkPicture } from '#core/attachments/pictures.ts'
import { additionsOf, writeBackup } from '#core/backup/backup.ts'
import { readTableFile } from '#core/backup/bundle.ts'
import { newRecoveryCode, readRecoveryCode } from '#core/crypto/recoveryCode.ts'
import { readJpeg } from '#core/encoding/jpeg.ts'
import { parseEntry } from '#core/journal/entry.ts'
import { Journal } from '#core/journal/journal.ts'
import { createTable } from '#core/registry/tableRegistry.ts'
import { tidyName } from '#core/rules/input.ts'
import { readList } from '#features/import/readList.ts'
import { vocabulary } from '#games/town/content/vocabulary.ts'
import { t } from '#games/town/messages.ts'
import { Download } from '#net/attachments/download.ts'
import { AttachmentMessage, pieceOf } from '#net/transport/attachmentMessages.ts'
import { csvFile } from '#ui/files/csv.ts'
import { draft } from '../core/phones.ts'
import { fc } from '../net/seed.ts'
import { hollowJpeg, LATITUDE, withMetadata } from '../support/jpegs.ts'
import { seeded, withSeededIds } from '../support/random.ts'

const RUNS = { numRuns: 400 }
const holds = (...parts) => fc.assert(fc.asyncProperty(...parts), RUNS)

const anyText = fc.string({ unit: 'binary' })
/** A few characters replaced, added or cut. */
const mangled = (original, insert = anyText) =>
  fc
    .array(fc.tuple(fc.nat(original.length), fc.nat(3), insert), { minLength: 1, maxLength: 3 })
    .map((edits) =>
      edits.reduce((now, [at, cut, added]) => now.slice(0, at) + added + now.slice(at + cut), original),
    )

const account = fc.constantFrom('dice', 'x', 'now/hp:a', 'max/hp:a', '__proto__')
const envelope = fc.record(
  {
    id: fc.string({ minLength: 1 }),
    by: fc.constant('ann'),
    at: fc.integer({ min: 1 }),
    key: fc.constantFrom('once', 'twice'),
    moves: fc.array(fc.tuple(account, account, fc.integer({ min: 1, max: 1e9 }))),
    deed: fc.jsonValue(),
  },
  { requiredKeys: ['id', 'by', 'at'] },
)

test('an entry is read whatever its deed and whatever fields a later version adds', () =>
  holds(envelope, fc.jsonValue(), async (entry, later) => {
    const { deed, ...rest } = JSON.parse(JSON.stringify(entry))
    expect(parseEntry(JSON.stringify({ ...entry, later }))).toEqual({ ...rest, event: deed })
  }))

test('no garbage among entries unbalances the books, or makes their order of arrival matter', () => {
  const field = fc.constantFrom('id', 'at', 'key', 'undoes', 'moves', 'facts')
  const line = fc.oneof(
    envelope.chain((entry) => mangled(JSON.stringify(entry))),
    fc
      .tuple(envelope, field, fc.jsonValue())
      .map(([entry, name, value]) => JSON.stringify({ ...entry, [name]: value })),
    envelope.map((entry) => JSON.stringify(entry)),
    fc.anything(),
  )
  return holds(fc.array(line), async (lines) => {
    const [one, other] = [new Journal(), new Journal()]
    one.add(lines)
    for (const each of lines.toReversed()) other.add([each])
    expect(one.balances()).toEqual(other.balances())
    expect([...one.balances().values()].reduce((sum, points) => sum + points, 0)).toBe(0)
  })
})

const gm = await createTable('town', 'Millbrook')
await gm.act(() => ({ open: draft('x', 3), sealed: draft('y') }))
const backup = await writeBackup(gm, 'Preface')
const bundle = await readTableFile(new Blob([backup]))

test('a changed backup is the same table or is refused, and is never another table', () =>
  holds(mangled(backup, fc.oneof(anyText, fc.base64String())), async (changed) => {
    const read = await readTableFile(new Blob([changed]))
    if (read.refused) expect(['fileDamaged', 'fileNewer', 'notATableFile']).toContain(read.refused)
    else expect(read).toEqual(bundle)
  }))

test('looking at a backup that holds any bytes at all leaves the table as it was', () => {
  const before = Y.encodeStateAsUpdate(gm.doc)
  const changed = mangled(Buffer.from(bundle.update).toString('latin1')).map((bytes) =>
    Buffer.from(bytes, 'latin1'),
  )
  return holds(fc.oneof(changed, fc.uint8Array()), fc.constantFrom(gm.id, 'new'), async (update, table) => {
    const added = await additionsOf({ ...bundle, table, update: new Uint8Array(update) })
    expect(added.refused ?? added.isNew).toBeOneOf(['fileDamaged', table === 'new'])
    expect(Buffer.compare(Y.encodeStateAsUpdate(gm.doc), before)).toBe(0)
  })
})

test('a changed JPEG is refused, or claims a size within the limit and has no metadata', () => {
  const jpeg = withMetadata(hollowJpeg(1600, [1, 2, 3, 0xff, 0xd9])).toString('latin1')
  return holds(mangled(jpeg), async (changed) => {
    const bytes = new Uint8Array(Buffer.from(changed, 'latin1'))
    const refusal = checkPicture(bytes)
    if (refusal) return void expect(refusal.refused).toBeOneOf(['notAJpeg', 'pictureTooLarge'])
    const { width, height, bare } = readJpeg(bytes)
    expect(Math.max(width, height)).toBeLessThanOrEqual(1600)
    expect(readJpeg(bare)).toEqual({ width, height, bare })
    expect(Buffer.from(bare).includes(LATITUDE)).toBe(false)
  })
})

test('no pieces add up to an attachment but its own', async () => {
  const whole = new Uint8Array(20_000).fill(7)
  const hash = await hashOf(whole)
  const change = fc.record(
    { size: fc.oneof(fc.nat(400_000), fc.anything()), at: fc.nat(30_000), data: fc.uint8Array() },
    { requiredKeys: [] },
  )
  await holds(fc.array(change, { minLength: 2, maxLength: 2 }), async (changes) => {
    const download = new Download(hash)
    for (const changed of changes) {
      const piece = { ...pieceOf(download.next, whole), ...changed }
      if (!v.is(AttachmentMessage, piece) || !download.expects(piece)) continue
      const outcome = await download.add(piece)
      if (typeof outcome !== 'string') expect(Buffer.compare(outcome, whole)).toBe(0)
    }
  })
})

const readThings = (typed) => readList(typed, vocabulary)
const piece = fc.oneof(
  fc.constantFrom(
    ...',;|\t\n"=-#:( ',
    'Name',
    'person',
    'People',
    '\n- ',
    'Kind',
    'Monsters',
    'Scene',
    '\n> ',
  ),
  fc.string({ unit: 'grapheme', maxLength: 3 }),
)
const words = (most) => fc.array(piece, { maxLength: most }).map((pieces) => pieces.join(''))
const cell = words(4).map((typed) => typed.trim())
const rows = fc.array(
  fc.tuple(
    cell.map((name) => tidyName(`${name}x`.slice(-60).toWellFormed())),
    fc.constantFrom('person', 'place', 'item'),
    cell,
  ),
  { minLength: 1 },
)
const entriesIn = (typed) =>
  readThings(typed)
    .entries?.filter(({ skipped }) => !skipped)
    .map(({ name, kind, note }) => [name, kind, note])

test('any list that a spreadsheet saves reads back as it was typed', () =>
  holds(
    // A name cell that holds a note too is parted, and an apostrophe before a formula is taken off.
    rows.map((listed) =>
      listed.map(([name, kind, note]) => [name.replace(/\P{L}/gu, ''), kind, note.replaceAll("'", '')]),
    ),
    fc.constantFrom(',', ';', '\t'),
    fc.constantFrom('\n', '\r\n'),
    fc.constantFrom([], [['Our town'], []]),
    async (listed, delimiter, newline, title) => {
      const saved = Papa.unparse([...title, ['NAME', 'Type', 'Notes'], ...listed], { delimiter, newline })
      expect(entriesIn(saved)).toEqual(listed)
    },
  ))

test('no exported cell is a formula, and each reads back as it was', () =>
  holds(rows, async (listed) => {
    const saved = await csvFile('list.csv', [
      ['Name', 'Kind', 'Note', 'Ties', 'Creep held', 'Creep spent'],
      ...listed,
    ]).text()
    for (const each of [',', ';', '\t'].flatMap((delimiter) => Papa.parse(saved, { delimiter }).data.flat()))
      expect(each).not.toMatch(/^\s*[=+\-@]/)
    expect(entriesIn(saved)).toEqual(listed)
  }))

test('any text at all gives names that were in it, or a message', () =>
  holds(fc.oneof(words(60), anyText), async (typed) => {
    const list = readThings(typed)
    if (list.refused) expect(t(`list-flaw-${list.refused}`, list)).not.toMatch(/list-flaw|[{}]/)
    for (const { name, note } of list.entries ?? []) {
      expect(name + note).not.toBe('')
      for (const letter of name.replaceAll(' ', '')) expect(typed).toContain(letter)
    }
  }))

const anyCode = fc.nat().map((seed) => () => withSeededIds(seeded(seed), newRecoveryCode))

test('a recovery code is read however it is spaced or cased', () => {
  const hand = fc.array(fc.tuple(fc.boolean(), fc.constantFrom('', ' ', '-', '\r\n', ' – ', '\u00a0', '.')), {
    minLength: 28,
    maxLength: 28,
  })
  return holds(anyCode, hand, async (make, ways) => {
    const code = await make()
    const typed = ways.map(([small, gap], n) => (small ? code[n].toLowerCase() : code[n]) + gap).join('')
    expect(await readRecoveryCode(typed)).toEqual({ code })
  })
})

test('a mistyped code is refused, or is plainly another code', () =>
  holds(anyCode, fc.nat(27), anyText, async (make, at, typo) => {
    const code = await make()
    const typed = code.slice(0, at) + typo + code.slice(at + 1)
    const read = await readRecoveryCode(typed)
    if (read.refused) expect(['codeLength', 'codeTypo']).toContain(read.refused)
    else
      expect([read.code.slice(0, at), read.code.slice(at + 1)]).toEqual([
        code.slice(0, at),
        code.slice(at + 1),
      ])
  }))
