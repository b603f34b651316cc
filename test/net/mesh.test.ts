import * as encoding from 'lib0/encoding'
import { afterEach, expect, test, vi } from 'vitest'
import * as Y from 'yjs'
import { HEARTBEAT_MS } from '#net/transport/link.ts'
import { Mesh } from '#net/transport/mesh.ts'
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
    async heartbeats(count, only) {
      for (let n = 0; n < count; n++) {
        await vi.advanceTimersByTimeAsync(HEARTBEAT_MS)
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
      await room.heartbeats(12 * size)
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

test('a phone at the far end of a chain is heard, until it stops sending heartbeats', async () => {
  const room = table(3)
  const near = room.link(0, 1)
  room.link(1, 2)
  room.meshes[2].publish({ member: 'far' })
  await room.heartbeats(1)
  const heard = () => room.meshes[0].peerStates().map(([, state]) => state.member)
  expect(heard()).toContain('far')
  await room.heartbeats(4, near)
  expect(heard()).toEqual([undefined])
})

test('only heartbeats queue up behind a sleeping phone, and it gets even a lone deletion when it wakes', async () => {
  const room = table(2)
  const [awake] = room.link(0, 1)
  room.docs[0].getArray('lines').push(['gone', 'kept'])
  await room.heartbeats(1)
  await room.heartbeats(3, [])
  const queued = awake.outbox.length
  room.docs[0].getArray('lines').delete(0)
  await room.heartbeats(100, [])
  expect(awake.outbox.slice(queued).map(({ length }) => length)).toEqual(Array(100).fill(5))
  await room.heartbeats(1)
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

const LONG = 'x'.repeat(20_000)
const longMessages = (ends) =>
  ends.flatMap(({ send }) => send.mock.calls).filter(([{ length }]) => length > LONG.length)

/** Phones 1 to 3 hold a long table, and phone 0 has just been linked to them all. */
function newcomer() {
  const room = table(4)
  room.docs[1].getArray('lines').push([LONG])
  for (const doc of room.docs.slice(2)) Y.applyUpdate(doc, Y.encodeStateAsUpdate(room.docs[1]))
  return Object.assign(room, { linkAll: () => [1, 2, 3].map((n) => room.link(0, n)) })
}

test('a newcomer with several links is sent the table once, and does not send it on', async () => {
  const room = newcomer()
  await room.flush()
  room.linkAll()
  for (const end of room.ends) vi.spyOn(end, 'send')
  await room.heartbeats(3)
  expect(room.lines()).toEqual(Array(4).fill([LONG]))
  expect(longMessages(room.ends)).toHaveLength(1)
})

test.each([
  ['closes', (end) => end.close(), 1],
  ['goes silent', () => undefined, 4],
])('a newcomer asks another phone if the first %s', async (_, fail, heartbeats) => {
  const room = newcomer()
  await room.flush()
  const [first, ...others] = room.linkAll()
  fail(first[0])
  await room.heartbeats(heartbeats, others.flat())
  expect(room.lines()[0]).toEqual([LONG])
})

test.each([
  ['nothing', false],
  ['a line that came too soon', true],
])('a phone holding %s stores all of the whole table that version 0.2 sends', async (_, early) => {
  const [full, empty, stored, other] = Array.from({ length: 4 }, () => new Y.Doc())
  empty.on('update', (update) => Y.applyUpdate(stored, update))
  full.getArray('lines').push(['early', 'struck out'])
  const [base, stateVector] = [Y.encodeStateAsUpdate(full), Y.encodeStateVector(full)]
  full.getArray('lines').delete(1)
  full.getArray('lines').push(['late'])
  Y.applyUpdate(other, Y.encodeStateAsUpdate(full))
  if (early) other.on('update', (update) => Y.applyUpdate(empty, update))
  other.getArray('lines').push(['too soon'])

  const [near, far] = FakeLink.pair()
  new Mesh(empty).add(near)
  far.send(
    encoding.encode((out) => {
      encoding.writeVarUint(out, 5)
      encoding.writeVarString(out, 'totals, which are not believed')
      for (const update of [base, Y.encodeStateAsUpdate(full, stateVector)])
        encoding.writeVarUint8Array(out, update)
    }),
  )
  await table(0).flush([far])
  expect(stored.getArray('lines').toArray()).toEqual(['early', 'late', ...(early ? ['too soon'] : [])])
})
