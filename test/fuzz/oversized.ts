// Feeds each reader something past a limit, or just inside one, and prints what it said.
import { deflateSync } from 'node:zlib'
import { encode, writeAny } from 'lib0/encoding'
import { checkPicture } from '#core/attachments/pictures.ts'
import { readTableFile } from '#core/backup/bundle.ts'
import { readRecoveryCode } from '#core/crypto/recoveryCode.ts'
import { parseEntry } from '#core/journal/entry.ts'
import { MAX_LIST_BYTES, readList } from '#features/import/readList.ts'
import { openAdventure } from '#features/story/adventure/adventureFile.ts'
import { vocabulary } from '#games/town/content/vocabulary.ts'
import { townShare } from '#games/town/rules/adventure.ts'
import { textOf } from '#ui/files/fileText.ts'
import { noiseJpeg } from '../support/jpegs.ts'

const MB = 1024 * 1024

function backupHolding(bytes) {
  const body = deflateSync(bytes, { level: 1 })
  const header = Buffer.of(1, 0, 0, 0, 0)
  header.writeUint32BE(body.length, 1)
  return readTableFile(new Blob([`PORCHTABLE1:${Buffer.concat([header, body]).toString('base64url')}.`]))
}
const list = (typed) => readList(typed, vocabulary)
const adventure = (rest) =>
  openAdventure(
    new Blob(['{"format":"porchlight-adventure","version":1,"game":"town","name":"a",', rest, '}']),
    { game: 'town', schema: townShare.schema },
  )
const filledWith = (piece) => piece.repeat(999_000 / piece.length)
const nested = (depth) => '['.repeat(depth) + ']'.repeat(depth)
const entry = (rest) => ({
  refused: parseEntry(`{"id":"a","by":"b","at":1,${rest}}`) ? undefined : 'unreadable',
})

const outcomes = {
  hugeBackup: await readTableFile(new Blob(Array(513).fill(new Blob([new Uint8Array(MB)])))),
  inflatingBackup: await backupHolding(Buffer.alloc(300 * MB)),
  // In lib0's encoding, an array of one array of one array…
  nestedBackup: await backupHolding(Buffer.alloc(2 * MB, Buffer.of(117, 1))),
  prefixesOnly: await readTableFile(new Blob(['PORCHTABLE'.repeat(MB)])),
  hugeList: await textOf(new Blob([new Uint8Array(2 * MB)]), MAX_LIST_BYTES),
  manyRows: list(`Name,Kind\n${filledWith('a,\n')}`),
  manyColumns: list(`Name${filledWith(',')}\n`),
  manyNameColumns: list(`${'People,'.repeat(70_000)}\n${',,\n'.repeat(100_000)}`),
  manyQuotes: list(`Name,Note\n${filledWith('"a"b')}`),
  manyTabs: list(filledWith('a\t')),
  longLine: list(`a${filledWith(' ')}b`),
  manyLines: list(filledWith('- a\n')),
  manyStrayQuotes: list(`Name,Note\n${filledWith('"a"b\n')}`),
  manyBrackets: list(filledWith('[[*<!--')),
  manySessions: list('# Session 1\n## Scenes\n### a\n'.repeat(9000)),
  manyMonsters: list(`Monsters: ${filledWith('a,')}`),
  manyClues: list(`Clues\n${'- It is wet.\n'.repeat(29_000)}`),
  hugeAdventure: await adventure(new Blob(Array(58).fill(new Blob([new Uint8Array(MB)])))),
  manyNumbers: await adventure(`"clues":[${'0,'.repeat(10 * MB)}0]`),
  nestedAdventure: await adventure(`"scenes":${nested(400_000)}`),
  longEntry: entry(`"deed":"${'a'.repeat(400_000)}"`),
  nestedFacts: entry(`"facts":${nested(190_000)}`),
  nestedDeed: entry(`"deed":${nested(190_000)}`),
  hugePicture: checkPicture(new Uint8Array(64 * MB)),
  gigapixels: checkPicture(noiseJpeg(100, 65_535)),
  manySegments: checkPicture(
    Buffer.concat([Buffer.of(0xff, 0xd8), Buffer.alloc(299_996, Buffer.of(0xff, 0xdb, 0, 2))]),
  ),
  manyAttachments: await backupHolding(
    encode((out) =>
      writeAny(out, {
        table: 'table',
        secret: { epoch: 1, key: 'A'.repeat(43) },
        update: new Uint8Array(2),
        attachments: Array(1e6).fill(new Uint8Array()),
      }),
    ),
  ),
  longCode: await readRecoveryCode('A'.repeat(MB)),
}
console.log(
  JSON.stringify(
    Object.fromEntries(Object.entries(outcomes).map(([name, { refused = 'read' }]) => [name, refused])),
  ),
)
