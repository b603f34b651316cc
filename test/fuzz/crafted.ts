// Previews backups that are under 64 MiB but made of millions of tiny parts, and prints what was said.
import 'fake-indexeddb/auto'
import { encode, writeVarUint } from 'lib0/encoding'
import * as v from 'valibot'
import * as Y from 'yjs'
import { additionsOf } from '#core/backup/backup.ts'
import { pack } from '#core/encoding/compression.ts'
import { decode } from '#core/encoding/encode.ts'

function repeated(head, times, part) {
  const start = encode((out) => {
    for (const number of head) writeVarUint(out, number)
  })
  return Buffer.concat([start, Buffer.alloc(times * part.length, Buffer.from(part))])
}

function updateWith(lines) {
  const doc = new Y.Doc()
  doc.getArray('journal/a/b').push(lines)
  return Y.encodeStateAsUpdate(doc)
}

const preview = async (update) => (await additionsOf({ table: 'crafted', update })).refused
const EMPTY_OBJECT = [118, 0]

const outcomes = {
  // In lib0's encoding, one long array.
  wideParcel: await decode(v.any(), await pack(repeated([117, 30e6], 30e6, EMPTY_OBJECT))).catch(
    ({ name }) => name,
  ),
  // One client's items, each of them the letter `a`.
  manyItems: await preview(repeated([1, 10e6, 1, 0], 10e6, [0x84, 1, 0, 1, 97])),
  manyDocuments: await preview(repeated([1, 5e6, 1, 0], 5e6, [0x89, 1, 0, 0, ...EMPTY_OBJECT])),
  // One item, in a root named `a`.
  manyValues: await preview(repeated([1, 1, 1, 0, 8, 1, 1, 97, 30e6], 30e6, EMPTY_OBJECT)),
  manyBrackets: await preview(
    updateWith(Array(100).fill(`{"id":"a","by":"b","at":1,"deed":[${'{},'.repeat(130_000)}0]}`)),
  ),
}
console.log(JSON.stringify(outcomes))
