import 'fake-indexeddb/auto'
import { expect, test, vi } from 'vitest'
import * as Y from 'yjs'
import { addBoundary, boundariesAt, removeBoundary } from '#core/content/boundaries.ts'
import { createTable, removeTable } from '#core/registry/tableRegistry.ts'
import { loadChunks } from '#core/storage/chunks.ts'
import { draft, joined, meet } from './phones.ts'

const own = (kind, about) => ({ kind, about, common: false })
const listed = (table) =>
  boundariesAt(table)
    .value.map(({ kind, about }) => `${kind}: ${about}`)
    .sort()

async function two() {
  const gm = await createTable('town', 'Millbrook')
  const phones = [gm, await joined(gm)]
  phones.forEach(boundariesAt)
  return phones
}

test('the same subject added apart is listed once, as a line, and one removal takes it off', async () => {
  const [gm, ann] = await two()
  addBoundary(gm, own('veil', 'Drowning'))
  addBoundary(ann, own('line', '  drowning '))
  await meet(gm, ann)
  expect([gm, ann].map(listed)).toEqual([['line: drowning'], ['line: drowning']])
  removeBoundary(gm, own('line', 'drowning'))
  await meet(gm, ann)
  expect([gm, ann].map(listed)).toEqual([[], []])
  expect(Buffer.from(Y.encodeStateAsUpdate(ann.doc)).includes('rowning')).toBe(false)
})

test('adding a subject again changes its kind', async () => {
  const [gm] = await two()
  addBoundary(gm, own('line', 'Fire'))
  addBoundary(gm, own('veil', 'Fire'))
  expect(listed(gm)).toEqual(['veil: Fire'])
})

test('no words, too many words and a full list are refused, and rubbish is not listed', async () => {
  const [gm] = await two()
  gm.doc.getMap('words/safety/odd').set('boundary', { kind: 'wall', about: 7 })
  const refusalOf = (about) => addBoundary(gm, own('line', about))?.refused
  expect([' ', 'x'.repeat(81)].map(refusalOf)).toEqual(['badLength', 'badLength'])
  for (let n = 0; n < 60; n++) refusalOf(`Subject ${n}`)
  expect([refusalOf('One more'), refusalOf('Subject 3'), listed(gm).length]).toEqual([
    'tooMany',
    undefined,
    60,
  ])
})

test('the asker’s phone says nothing of saving, and has written nothing under its own name', async () => {
  const [, ann] = await two()
  await ann.persistence.stored()
  const { clientID } = ann.doc
  const states = []
  ann.persistence.state.subscribe((state) => states.push(state))
  addBoundary(ann, own('line', 'Fire'))
  removeBoundary(ann, own('line', 'Fire'))
  await ann.persistence.stored()
  expect([states, ann.doc.clientID, Y.getState(ann.doc.store, clientID)]).toEqual([['saved'], clientID, 0])
})

test('a line that comes with a phone’s backlog is not left in a chunk with that phone’s play', async () => {
  const [gm, ann] = await two()
  await ann.act(() => ({ open: draft('x') }))
  addBoundary(ann, own('line', 'Fire'))
  await meet(gm, ann)
  const whole = [Y.encodeStateAsUpdate(gm.doc)]
  await vi.waitFor(async () => {
    for (const { id } of [gm, ann]) expect([...(await loadChunks(id)).values()]).toEqual(whole)
  })
  await gm.act(() => ({ open: draft('x') }))
  await gm.persistence.stored()
  expect([...(await loadChunks(gm.id)).keys()].sort()).toEqual(gm.persistence.keys.toSorted())
})

test('a table that is removed just after a line is added leaves nothing in storage', async () => {
  const gm = await createTable('town', 'Millbrook')
  await gm.persistence.stored()
  // The line's own chunk is summed first, and then the whole table, which takes its time.
  const digest = crypto.subtle.digest.bind(crypto.subtle)
  const remove = vi.fn(() => removeTable(gm.id))
  const slow = vi
    .spyOn(crypto.subtle, 'digest')
    .mockImplementationOnce(digest)
    .mockImplementationOnce(async (...what) => {
      remove()
      await new Promise((done) => setTimeout(done, 100))
      return digest(...what)
    })
  addBoundary(gm, own('line', 'Fire'))
  await vi.waitFor(() => expect(remove).toHaveBeenCalled())
  await Promise.all([remove.mock.results[0].value, slow.mock.results[1].value])
  slow.mockRestore()
  await new Promise((done) => setTimeout(done))
  expect([...(await loadChunks(gm.id)).keys()]).toEqual([])
})
