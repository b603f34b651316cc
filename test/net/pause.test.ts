import { afterEach, expect, test, vi } from 'vitest'
import { applyAwarenessUpdate, encodeAwarenessUpdate } from 'y-protocols/awareness'
import * as Y from 'yjs'
import { Pause } from '#net/session/pause.ts'
import { HEARTBEAT_MS } from '#net/transport/link.ts'
import { Mesh } from '#net/transport/mesh.ts'
import { seeded } from '../support/random.ts'
import { FakeLink } from './fakes.ts'

// Before the imports, because lib0 keeps the clock that it first finds.
vi.hoisted(() => vi.useFakeTimers())

let ends = []
afterEach(() => {
  vi.clearAllTimers()
  ends = []
})

/** One open page. While it sleeps its timers stand still and what is sent to it waits. */
function page({ earlierVersion = false } = {}) {
  const phone = { doc: new Y.Doc(), pause: new Pause(), asleep: false }
  const every = setInterval
  vi.stubGlobal('setInterval', (job, ms) => every(() => phone.asleep || job(), ms))
  phone.mesh = new Mesh(phone.doc)
  if (!earlierVersion) phone.pause.attach(phone.mesh)
  vi.stubGlobal('setInterval', every)
  return phone
}

function link(...phones) {
  for (const [n, end] of FakeLink.pair().entries()) {
    phones[n].mesh.add(end)
    ends.push({ end, to: phones[1 - n] })
  }
}

async function flush() {
  const waiting = () => ends.filter(({ end, to }) => end.outbox.length && !to.asleep)
  for (let round = 0; waiting().length; round++) {
    expect(round).toBeLessThan(50)
    for (const { end } of waiting()) end.deliver()
    await vi.advanceTimersByTimeAsync(0)
  }
}

async function heartbeats(count) {
  for (let n = 0; n < count; n++) {
    await flush()
    await vi.advanceTimersByTimeAsync(HEARTBEAT_MS)
  }
  await flush()
}

async function chain(...phones) {
  for (const [n, phone] of phones.slice(1).entries()) link(phones[n], phone)
  await heartbeats(1)
  return phones
}

const paused = (...phones) => phones.map(({ pause }) => pause.on.value)

test('a pause crosses a chain at once, by way of an earlier version too, and anyone lifts it', async () => {
  const [ann, , ben, cal] = await chain(page(), page({ earlierVersion: true }), page(), page())
  ann.pause.raise()
  await flush()
  expect(paused(ann, ben, cal)).toEqual([true, true, true])
  cal.pause.lift()
  await flush()
  expect(paused(ann, ben, cal)).toEqual([false, false, false])
})

test('every phone says the same of it, and it never touches the document', async () => {
  const phones = await chain(page(), page(), page())
  phones[1].pause.raise()
  phones[2].pause.raise()
  await flush()
  const said = phones.map(({ mesh }) => mesh.awareness.getLocalState().pause)
  expect(said[0].up).toHaveLength(2)
  expect(said).toEqual([said[0], said[0], said[0]])
  expect(phones.map(({ doc }) => doc.store.clients.size)).toEqual([0, 0, 0])
})

test('it outlasts the phone that asked, and reaches one that wakes and one that links', async () => {
  const [ann, ben, cal] = await chain(page(), page(), page())
  cal.asleep = true
  await heartbeats(8)
  ann.pause.raise()
  await flush()
  ann.doc.destroy()
  await heartbeats(20)
  cal.asleep = false
  const dev = page()
  link(cal, dev)
  await heartbeats(3)
  expect(paused(ben, cal, dev)).toEqual([true, true, true])
})

test.each([
  ['before', 1],
  ['just after', 0],
])('one raised %s a phone slept stays lifted, even if all the others have reloaded', async (_, delay) => {
  const [ann, cal] = await chain(page(), page())
  ann.pause.raise()
  if (delay) await flush()
  cal.asleep = true
  await heartbeats(6)
  ann.pause.lift()
  await heartbeats(1)
  ann.doc.destroy()
  cal.asleep = false
  await heartbeats(1)
  const again = page()
  const seen = []
  again.pause.on.subscribe((on) => seen.push(on))
  link(again, cal)
  // As an earlier version does at a meeting point, the sleeper passes on the last that it heard from everyone.
  const { awareness } = cal.mesh
  applyAwarenessUpdate(
    again.mesh.awareness,
    encodeAwarenessUpdate(awareness, [...awareness.states.keys()]),
    'far',
  )
  await heartbeats(3)
  expect([seen, paused(cal)]).toEqual([[false], [false]])
})

test('it is still up when every phone has slept through it', async () => {
  const phones = await chain(page(), page())
  phones[0].pause.raise()
  await flush()
  for (const asleep of [true, false]) {
    for (const phone of phones) phone.asleep = asleep
    await heartbeats(8)
  }
  expect(paused(...phones)).toEqual([true, true])
  phones[1].pause.lift()
  await flush()
  expect(paused(...phones)).toEqual([false, false])
})

test('a phone that was out of reach neither brings back an old pause nor lifts a new one', async () => {
  const [ann, ben] = await chain(page(), page())
  ann.pause.raise()
  await flush()
  ends = []
  for (let n = 0; n < 40; n++) {
    ann.pause.lift()
    ann.pause.raise()
  }
  ann.pause.lift()
  await chain(ann, ben)
  expect(paused(ann, ben)).toEqual([false, false])
  const cal = page()
  cal.pause.raise()
  await chain(ben, cal)
  expect(paused(ann, ben, cal)).toEqual([true, true, true])
})

test('through any sleeping, every waking phone shows the last thing that was asked', async () => {
  for (let seed = 0; seed < 25; seed++) {
    const random = seeded(seed)
    const [hub, ...others] = [page(), page(), page(), page()]
    for (const other of others) link(hub, other)
    await heartbeats(1)
    let wanted = false
    for (let step = 0; step < 12; step++) {
      const awake = () => [hub, ...others].filter(({ asleep }) => !asleep)
      if (random.chance(0.5)) random.pick(others).asleep ^= true
      else {
        wanted = !wanted
        random.pick(awake()).pause[wanted ? 'raise' : 'lift']()
      }
      await heartbeats(random.int(3, 7))
      expect(paused(...awake())).toEqual(awake().map(() => wanted))
    }
    vi.clearAllTimers()
    ends = []
  }
})
