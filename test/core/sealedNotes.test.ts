import { playMerge } from '#games/town/ui/gm/merging.tsx'
import 'fake-indexeddb/auto'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import * as Y from 'yjs'
import { acceptTable, offerTable } from '#core/access/succession.ts'
import { draftsAt } from '#core/content/drafts.ts'
import { sealedText, sealPendingEdits, typingState } from '#core/content/sealedText.ts'
import { createTable } from '#core/registry/tableRegistry.ts'
import { editedText, editFacts } from '#core/rules/sealedNotes.ts'
import { noteOn, secretsOf, writeNote } from '#games/town/rules/ledger.ts'
import { merge } from '#games/town/rules/merging.ts'
import { nameThing } from '#games/town/rules/things.ts'
import { millbrook } from '../games/town/replica.ts'
import { joined, meet } from './phones.ts'

let runs = 0

/** Types in the private note on a thing, and seals it. */
function type(replica, thing, index, remove, insert) {
  const note = noteOn(replica.ledger, thing, 'note')
  const edit = editedText(replica.ledger, note).editFor({ index, remove, insert }, `run${++runs}`)
  return replica.play({
    sealed: { event: { kind: 'note', thing }, facts: editFacts(replica.ledger, note, edit) },
  })
}

/** As the first release saved every note. */
const writeWhole = (replica, thing, note) =>
  replica.play({ sealed: { event: { kind: 'note', thing }, facts: [['secret', thing, { note }]] } })
const read = (replica, thing = 'mill') => secretsOf(replica, thing).note

test('two GM phones that are apart type in one private note, and both are kept', () => {
  const one = millbrook()
  writeWhole(one, 'mill', 'The wheel turns at night.')
  const other = one.apart()
  type(one, 'mill', 4, 0, 'broken ')
  type(one, 'mill', 32, 0, ' Ask Pike.')
  type(other, 'mill', 19, 5, 'noon')
  one.meet(other)
  expect([read(one), read(other)]).toEqual(Array(2).fill('The broken wheel turns at noon. Ask Pike.'))
})

test('a phone on the first release saves the note whole, and neither its words nor the edits are lost', () => {
  const replica = millbrook()
  writeWhole(replica, 'mill', 'Damp.')
  type(replica, 'mill', 0, 0, 'Cold. ')
  writeWhole(replica, 'mill', 'Damp. Rats.')
  expect(read(replica)).toBe('Cold. Damp. Rats.')
  type(replica, 'mill', 12, 1, 'Big r')
  writeWhole(replica, 'mill', 'Damp. Rats. A key.')
  expect(read(replica)).toBe('Cold. Damp. Big rats. A key.')
})

test.each([
  ['typed', (replica, thing, words) => type(replica, thing, 0, 0, words)],
  ['written whole', writeWhole],
])('a merge joins notes that were %s, and undoing it keeps what was typed since', (_, write) => {
  const replica = millbrook()
  replica.play(nameThing({ id: 'twin', name: 'Mill', kind: 'place' }))
  write(replica, 'mill', 'Damp.')
  write(replica, 'twin', 'Rats.')
  const merged = replica.play(merge(replica, { thing: 'twin', into: 'mill' }))
  expect([read(replica), read(replica, 'twin')]).toEqual(['Damp.\n\nRats.', ''])
  type(replica, 'mill', 12, 0, ' A key.')
  replica.undo(merged)
  expect([read(replica), read(replica, 'twin')]).toEqual(['Damp. A key.', 'Rats.'])
})

test('two phones that each make the same merge join the notes once', () => {
  const one = millbrook()
  type(one, 'mill', 0, 0, 'Damp.')
  type(one, 'pike', 0, 0, 'Rats.')
  const other = one.apart()
  for (const replica of [one, other]) replica.play(merge(replica, { thing: 'pike', into: 'mill' }))
  expect(read(one.meet(other))).toBe('Damp.\n\nRats.')
})

test('a note that has been typed in can still be replaced', () => {
  const replica = millbrook()
  type(replica, 'mill', 0, 0, 'Damp.')
  replica.play(writeNote(replica, { thing: 'mill', note: 'Dry.' }))
  expect(read(replica)).toBe('Dry.')
})

const spliced = (text, { index, remove, insert }) =>
  text.slice(0, index) + insert + text.slice(index + remove)

test('whatever three phones type and whenever they meet, they agree, and lose only what someone deleted', () => {
  const step = fc.tuple(fc.nat(2), fc.nat(2), fc.nat(), fc.nat(3), fc.nat(4))
  fc.assert(
    fc.property(fc.array(step, { maxLength: 25 }), (steps) => {
      const first = millbrook()
      writeWhole(first, 'mill', 'abcdef')
      const replicas = [first, first.apart(), first.apart()]
      const standing = new Set('abcdef')
      let letter = 0x4e00
      for (const [who, met, at, most, count] of steps) {
        const [replica, before] = [replicas[who], read(replicas[who])]
        const index = at % (before.length + 1)
        const remove = Math.min(most, before.length - index)
        const insert = Array.from({ length: count }, () => String.fromCharCode(letter++)).join('')
        for (const each of before.slice(index, index + remove)) standing.delete(each)
        for (const each of insert) standing.add(each)
        type(replica, 'mill', index, remove, insert)
        expect(read(replica)).toBe(spliced(before, { index, remove, insert }))
        const text = () => editedText(replica.ledger, noteOn(replica.ledger, 'mill', 'note'))
        const apart = text()
        replica.meet(replicas[met])
        expect(text().changesSince(apart).reduceRight(spliced, apart.toString())).toBe(read(replica))
      }
      first.meet(replicas[1]).meet(replicas[2]).meet(replicas[1])
      expect(replicas.map((replica) => read(replica))).toEqual(Array(3).fill(read(first)))
      expect([...read(first)].sort()).toEqual([...standing].sort())
    }),
    { seed: 1, numRuns: 200 },
  )
})

const fieldAt = (table) =>
  sealedText(table, (ledger) => noteOn(ledger, 'the-old-mill', 'note'), {
    kind: 'note',
    thing: 'the-old-mill',
  })
const noteAt = (table) => read({ ledger: table.ledger }, 'the-old-mill')
const add = (field, insert) => field.change([{ index: field.read().length, remove: 0, insert }])

test.each([
  [3000, 45_000],
  [50_000, 750_000],
])('a note of %i characters, typed with a pause every 40, takes under %i bytes', async (length, most) => {
  const table = await createTable('town', 'Millbrook')
  const field = fieldAt(table)
  const sentence = 'The wheel turns when the river is dry.  '
  for (let index = 0; index < length; index += 40) {
    field.change([{ index, remove: 0, insert: sentence }])
    field.flush()
    await table.store.settled()
  }
  expect(noteAt(table)).toBe(sentence.repeat(length / 40))
  expect(Y.encodeStateAsUpdate(table.doc).length).toBeLessThan(most)
})

test('a sentence with its typos mended is one sealed entry, and until then the phone is still saving', async () => {
  const table = await createTable('town', 'Millbrook')
  const field = fieldAt(table)
  for (const key of 'Rasy←←ts hree←←←ere') {
    if (key === '←') field.change([{ index: field.read().length - 1, remove: 1, insert: '' }])
    else add(field, key)
  }
  expect([typingState(table), noteAt(table)]).toEqual(['saving', ''])
  field.flush()
  await table.store.settled()
  expect([typingState(table), noteAt(table), table.ledger.entries.length]).toEqual(['saved', 'Rats here', 1])
  await expect.poll(() => draftsAt(table).under('')).toEqual([])
})

test('words that a lock came too soon for are sealed when the ledger opens again', async () => {
  const table = await createTable('town', 'Millbrook')
  const field = fieldAt(table)
  add(field, 'Rats.')
  await table.store.closeLedger()
  field.flush()
  await sealPendingEdits(table)
  await table.store.settled()
  expect(typingState(table)).toBe('saved')
  await table.store.openLedger(table.membership.value.recoveryCodes)
  await sealPendingEdits(table)
  expect([noteAt(table), typingState(table), draftsAt(table).under('')]).toEqual(['Rats.', 'saved', []])
})

test('a second tab that seals half a sentence, while the first goes on typing it, doubles nothing', async () => {
  const table = await createTable('town', 'Millbrook')
  const field = fieldAt(table)
  add(field, 'Rats ')
  await sealPendingEdits(table)
  add(field, 'here.')
  field.flush()
  await table.store.settled()
  expect(noteAt(table)).toBe('Rats here.')
})

test('a merge keeps the players’ notes on both things, and what each really is', async () => {
  const table = await createTable('town', 'Millbrook')
  const gm = { journal: table.journal, ledger: table.ledger }
  const play = (rule, alongside) => table.act(rule, alongside)
  for (const [id, alias, notes] of [
    ['mill', 'a mouth', 'It hums.'],
    ['twin', 'a door', 'Keep out.'],
  ]) {
    await play(() => nameThing({ id, name: id, kind: 'place' }))
    await play(() => writeNote(gm, { thing: id, alias }))
    table.texts.setProse(id, 'notes', notes)
  }
  await playMerge({ table, play, gm }, { thing: 'twin', into: 'mill' })
  expect([table.texts.prose('mill', 'notes'), secretsOf(gm, 'mill').alias]).toEqual([
    'It hums.\n\nKeep out.',
    'a mouth / a door',
  ])
})

test('words that are being typed as the next GM accepts the table reach the next GM', async () => {
  const gm = await createTable('town', 'Millbrook')
  const ann = await joined(gm)
  await offerTable(gm, gm.members.value.get(ann.me.value))
  await meet(gm, ann)
  const note = sealedText(gm, (ledger) => noteOn(ledger, 'mill', 'note'), { kind: 'note', thing: 'mill' })
  await acceptTable(ann)
  note.change([{ index: 0, remove: 0, insert: 'Mind the wheel.' }])
  await meet(gm, ann)
  note.flush()
  await gm.store.settled()
  await meet(gm, ann)
  expect([gm.ledger, read(ann)]).toEqual([undefined, 'Mind the wheel.'])
})
