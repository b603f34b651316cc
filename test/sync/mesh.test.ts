import { afterEach, expect, test, vi } from 'vitest'
import * as Y from 'yjs'
import { BEAT_MS } from '../../src/sync/link.ts'
import { Mesh } from '../../src/sync/mesh.ts'
import { seeded } from '../support/random.ts'
import { FakeLink } from './fakes.ts'
import { fc } from './seed.ts'

// Before the imports, because lib0 keeps the clock that it first finds.
vi.hoisted(() => vi.useFakeTimers())
afterEach(() => void vi.clearAllTimers())

function table(size) {
  const docs = Array.from({ length: size }, () => new Y.Doc())
  const meshes = docs.map((doc) => new Mesh(doc))
  const ends = []
  return {
    docs,
    meshes,
    ends,
    link(a, b) {
      const pair = FakeLink.pair()
      meshes[a].add(pair[0])
      meshes[b].add(pair[1])
      ends.push(...pair)
      return pair
    },
    /** Fails if messages never stop. */
    async flush(only = ends) {
      await vi.advanceTimersByTimeAsync(0)
      for (let round = 0; only.some(({ outbox }) => outbox.length); round++) {
        expect(round).toBeLessThan(50)
        for (const end of only) end.deliver()
        await vi.advanceTimersByTimeAsync(0)
      }
    },
    async beats(count, only) {
      for (let n = 0; n < count; n++) {
        await vi.advanceTimersByTimeAsync(BEAT_MS)
        await this.flush(only)
      }
    },
    sent: () => ends.reduce((sum, { sent }) => sum + sent, 0),
    lines: () => docs.map((doc) => doc.getArray('lines').toArray().sort()),
    close: () => docs.map((doc) => doc.destroy()),
  }
}

test('on any connected mesh, through delays, lost messages and replaced links, every line reaches every phone once', async () => {
  await fc.assert(
    fc.asyncProperty(fc.integer({ min: 2, max: 7 }), fc.nat(), async (size, seed) => {
      const random = seeded(seed)
      const room = table(size)
      const edges = room.docs.slice(1).map((_, n) => [n + 1, random.int(0, n)])
      for (let a = 0; a < size; a++) for (let b = 0; b < a; b++) if (random.chance(0.2)) edges.push([a, b])
      const pairs = edges.map((edge) => room.link(...edge))
      const written = []
      for (let step = 0; step < 60; step++) {
        const roll = random.int(0, 9)
        if (roll < 4) {
          written.push(`${step}`.padEnd(random.chance(0.05) ? 20_000 : 0, '.'))
          random
            .pick(room.docs)
            .getArray('lines')
            .push([written.at(-1)])
        } else if (roll < 7) random.pick(room.ends).deliver(random.int(1, 5))
        else if (roll < 8) random.pick(room.ends).outbox.shift()
        else if (roll < 9) await vi.advanceTimersByTimeAsync(random.int(0, 8000))
        else {
          const n = random.int(0, edges.length - 1)
          for (const end of pairs[n]) end.close()
          pairs[n] = room.link(...edges[n])
        }
        await vi.advanceTimersByTimeAsync(0)
      }
      await room.beats(12 * size)
      expect(room.lines()).toEqual(room.docs.map(() => written.toSorted()))
      room.close()
    }),
    { numRuns: 40 },
  )
})

test('an update crosses each link of a full mesh at most once each way', async () => {
  const room = table(6)
  for (let a = 0; a < 6; a++) for (let b = 0; b < a; b++) room.link(a, b)
  await room.flush()
  const before = room.sent()
  room.docs[0].getArray('lines').push(['one'])
  await room.flush()
  expect(room.sent() - before).toBe(5 + 5 * 4)
  expect(room.lines()).toEqual(Array(6).fill(['one']))
})

test('a phone at the far end of a chain is heard, until it stops beating', async () => {
  const room = table(3)
  const near = room.link(0, 1)
  room.link(1, 2)
  room.meshes[2].publish({ member: 'far' })
  await room.beats(1)
  const heard = () => room.meshes[0].voices().map(([, state]) => state.member)
  expect(heard()).toContain('far')
  await room.beats(4, near)
  expect(heard()).toEqual([undefined])
})

test('only beats queue up behind a sleeping phone, and it gets even a lone deletion when it wakes', async () => {
  const room = table(2)
  const [awake] = room.link(0, 1)
  room.docs[0].getArray('lines').push(['gone', 'kept'])
  await room.beats(1)
  await room.beats(3, [])
  const queued = awake.outbox.length
  room.docs[0].getArray('lines').delete(0)
  await room.beats(100, [])
  expect(awake.outbox.slice(queued).map(({ length }) => length)).toEqual(Array(100).fill(5))
  await room.beats(1)
  expect(room.lines()).toEqual([['kept'], ['kept']])
})

test('garbage and messages of unknown types are skipped, and sync goes on', async () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
  const room = table(2)
  const [end] = room.link(0, 1)
  for (const bytes of [[], [99, 1, 2], [0, 7], [1, 200], [2]]) end.send(Uint8Array.from(bytes))
  room.docs[0].getArray('lines').push(['after'])
  await room.flush()
  expect(room.lines()).toEqual([['after'], ['after']])
  expect(warn).toHaveBeenCalled()
})

test('a phone with nothing gets the foreword, then a copy made ready earlier and all since, in one go', async () => {
  const [full, empty] = [new Y.Doc(), new Y.Doc()]
  const seen = []
  const sender = new Mesh(full, { foreword: { write: () => 'totals', read() {} } })
  const receiver = new Mesh(empty, { foreword: { write: () => '', read: (words) => seen.push(words) } })
  empty.on('afterTransaction', ({ local }) => local || seen.push(empty.getArray('lines').toArray()))
  full.getArray('lines').push(['early', 'struck out'])
  sender.whole.prepare()
  full.getArray('lines').delete(1)
  full.getArray('lines').push(['late'])
  await vi.advanceTimersByTimeAsync(0)

  const ends = FakeLink.pair()
  sender.add(ends[0])
  receiver.add(ends[1])
  await table(0).flush(ends)
  expect(seen).toEqual(['totals', ['early', 'late']])
})

test.each([
  ['nothing', false],
  ['a line that came too soon', true],
])('what a phone holding %s stores of a whole copy is all that it then shows', async (_, early) => {
  const [full, empty, stored, other] = Array.from({ length: 4 }, () => new Y.Doc())
  const [sender, receiver] = [new Mesh(full), new Mesh(empty)]
  empty.on('update', (update) => Y.applyUpdate(stored, update))
  full.getArray('lines').push(['early', 'struck out'])
  sender.whole.prepare()
  full.getArray('lines').delete(1)
  full.getArray('lines').push(['late'])
  Y.applyUpdate(other, Y.encodeStateAsUpdate(full))
  if (early) other.on('update', (update) => Y.applyUpdate(empty, update))
  other.getArray('lines').push(['too soon'])
  await vi.advanceTimersByTimeAsync(0)

  const ends = FakeLink.pair()
  sender.add(ends[0])
  receiver.add(ends[1])
  await table(0).flush(ends)
  expect(stored.getArray('lines').toArray()).toEqual(['early', 'late', ...(early ? ['too soon'] : [])])
})

test('a phone can wait until it has answered the first question on a link, or the link has gone', async () => {
  const room = table(3)
  const [asked, dropped] = [room.link(0, 1), room.link(0, 2)]
  const done = []
  room.meshes[0].attended(asked[0]).then(() => done.push('asked'))
  room.meshes[0].attended(dropped[0]).then(() => done.push('dropped'))
  await vi.advanceTimersByTimeAsync(10)
  expect(done).toEqual([])

  await room.flush(asked)
  await vi.advanceTimersByTimeAsync(10)
  expect(done).toEqual(['asked'])

  dropped[0].close()
  await vi.advanceTimersByTimeAsync(10)
  expect(done).toEqual(['asked', 'dropped'])
})
