import 'fake-indexeddb/auto'
import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import {
  appendFileSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest'
import { WebSocketServer } from 'ws'
import * as Y from 'yjs'
import { createTable } from '#core/registry/tableRegistry.ts'
import { LIMITS } from '#host/roomStore.ts'
import { LogReader } from '#net/relay/logReader.ts'
import { START } from '#net/relay/protocol.ts'
import { readRoom } from '#net/relay/relaySocket.ts'
import { Mesh } from '#net/transport/mesh.ts'
import { draft, joined, meet } from '../core/phones.ts'
import { BLANK_SITE, realHost } from '../support/meeting.ts'
import { seeded } from '../support/random.ts'
import { enterRelay, relayUrlOf } from '../support/relay.ts'
import { fc } from './seed.ts'

const until = (check) => vi.waitFor(check, { timeout: 40_000, interval: 20 })

let data = ''
let host = null
let gm = null
let ann = null
beforeEach(async () => {
  data = mkdtempSync(join(tmpdir(), 'porchlight-data-'))
  host = await realHost({ site: BLANK_SITE, data })
  gm = await createTable('town', 'Millbrook')
  ann = await joined(gm)
})
afterEach(async () => {
  host.stop()
  await Promise.all([gm.close(), ann.close()])
  rmSync(data, { recursive: true, force: true, maxRetries: 3 })
})

async function restart(meanwhile = () => {}) {
  host.stop()
  await sleep(100)
  meanwhile()
  host = await realHost({ site: BLANK_SITE, data, port: host.port })
}

const logFile = () =>
  join(
    data,
    'relay',
    readdirSync(join(data, 'relay')).find((file) => file.endsWith('.log')),
  )
const give = (table, points) => table.act(() => ({ open: draft('x', points) }))
const holds = (table, points) => until(() => expect(table.journal.pool('x')).toBe(points))
const sent = (relay) => until(() => expect(relay.hasMine.value).toBe(true))
const same = (...tables) =>
  until(() =>
    expect(tables.map(({ doc }) => Y.equalSnapshots(Y.snapshot(doc), Y.snapshot(gm.doc)))).not.toContain(
      false,
    ),
  )
const noise = (length) => Buffer.from(randomBytes(length)).toString('base64')

/** Acts, waits until the host has it, and goes. */
async function visit(table, act = () => {}) {
  const relay = enterRelay(host, table)
  await act()
  await sent(relay)
  relay.leave()
}

test('play waits for a phone that is away, through a restart of the host, which can read none of it', async () => {
  await visit(ann, async () => {
    await give(ann, 2)
    ann.texts.setProse('ann', 'notes', 'The mill turns at night')
  })
  await visit(ann, () => ann.texts.setProse('ann', 'notes', 'The mill turns'))
  await restart()
  await visit(gm)
  expect([gm.journal.pool('x'), gm.texts.prose('ann', 'notes')]).toEqual([2, 'The mill turns'])
  const stored = logFile() + readFileSync(logFile(), 'latin1')
  for (const secret of ['The mill', 'Millbrook', gm.id, gm.me.value, gm.membership.value.secret.key])
    expect(stored).not.toContain(secret)
})

test('phones that are both there see each other’s play and presence', async () => {
  const meshes = [gm, ann].map(({ doc }) => new Mesh(doc))
  for (const [n, table] of [gm, ann].entries()) {
    meshes[n].publish({ member: `m${n}` })
    enterRelay(host, table, { mesh: meshes[n] })
  }
  await Promise.all([give(gm, 1), give(ann, 10)])
  await Promise.all([holds(gm, 11), holds(ann, 11)])
  await until(() =>
    expect(meshes.map((mesh) => mesh.peerStates().map(([, { member }]) => member))).toEqual([['m1'], ['m0']]),
  )
})

test('a phone sends on the play of one that cannot reach the host, and nothing that is there already', async () => {
  const bea = await joined(gm)
  onTestFinished(() => bea.close())
  await sent(enterRelay(host, gm))
  await give(bea, 3)
  Y.applyUpdate(gm.doc, Y.encodeStateAsUpdate(bea.doc), 'a link')
  enterRelay(host, ann)
  await holds(ann, 3)
  const { size } = statSync(logFile())
  await visit(bea)
  expect(statSync(logFile()).size).toBe(size)
})

test('a phone that comes back reads only what is new', async () => {
  gm.texts.setProse('attic', 'notes', noise(200_000))
  await visit(gm)
  const first = enterRelay(host, ann)
  await same(ann)
  await sleep(3000)
  first.leave()
  await visit(gm, () => give(gm, 1))
  const mesh = new Mesh(ann.doc)
  enterRelay(host, ann, { mesh })
  await holds(ann, 1)
  expect(mesh.progress.value).toBeUndefined()
})

test('a log that has grown is replaced by a snapshot, and phones that were there or away lose nothing', async () => {
  const bea = await joined(gm)
  onTestFinished(() => bea.close())
  await visit(bea, () => sleep(2500))
  const relays = [gm, ann].map((table) => enterRelay(host, table))
  for (let n = 0; n < 20; n++) {
    gm.texts.setField('attic', 'picture', noise(50_000))
    await give(ann, 1)
    await Promise.all(relays.map(sent))
  }
  await holds(gm, 20)
  await same(ann)
  expect(statSync(logFile()).size).toBeLessThan(500_000)
  await visit(bea)
  await same(bea)
})

test.each([
  ['a crash cut its last record short', (file) => appendFileSync(file, Buffer.from([0, 0, 1, 0, 7, 7]))],
  ['it was erased', (file) => rmSync(file)],
  [
    'a record is damaged',
    (file) =>
      writeFileSync(
        file,
        readFileSync(file).map((byte, at) => (at === 40 ? byte ^ 1 : byte)),
      ),
  ],
])('the log is made whole again after %s', async (_what, spoil) => {
  await visit(gm, () => give(gm, 1))
  await visit(gm, () => give(gm, 2))
  await restart(() => spoil(logFile()))
  await visit(gm, () => give(gm, 4))
  const doc = new Y.Doc()
  for (const update of await readRoom(relayUrlOf(host), gm.membership.value.secret.key))
    Y.applyUpdate(doc, update)
  await same({ doc })
})

test('however phones and the host come and go, all end with every point', async () => {
  const random = seeded(7)
  const phones = [gm, ann, await joined(gm)]
  onTestFinished(() => phones[2].close())
  await meet(...phones)
  const relays = new Map()
  let points = 0
  for (let step = 0; step < 150; step++) {
    const phone = random.pick(phones)
    const what = random.pick(['give', 'give', 'give', 'erase', 'toggle', 'toggle', 'wake', 'wait'])
    if (what === 'give') points += (await give(phone, 1)) && 1
    else if (what === 'erase') phone.texts.setProse('town', 'notes', noise(random.int(0, 9)))
    else if (what === 'wake') relays.get(phone)?.reconnect()
    else if (what === 'wait') await (random.int(0, 4) ? sleep(random.int(1, 60)) : restart())
    else if (!relays.has(phone)) relays.set(phone, enterRelay(host, phone))
    else {
      relays.get(phone).leave()
      relays.delete(phone)
    }
  }
  for (const phone of phones) relays.get(phone)?.reconnect()
  for (const phone of phones) if (!relays.has(phone)) enterRelay(host, phone)
  for (const phone of phones) await holds(phone, points)
  await same(...phones)
})

test('once the table has moved, its old room takes nothing, and passes on the notice', async () => {
  const old = gm.membership.value.secret.key
  await visit(gm, () => give(gm, 1))
  const notices = []
  const removed = enterRelay(host, ann, {
    onNotice: (notice) => notices.push(Buffer.from(notice).toString()),
  })
  await holds(ann, 1)
  const { size } = statSync(logFile())
  const oldLog = logFile()
  await sent(
    enterRelay(host, gm, { secret: 'A'.repeat(43), notices: async () => [[old, Buffer.from('Moved')]] }),
  )
  await until(() => expect(notices).toContain('Moved'))
  await Promise.all([give(ann, 10), give(gm, 100)])

  // Nor can a room that the table never moved to change that notice.
  await sent(
    enterRelay(host, ann, { secret: 'E'.repeat(43), notices: async () => [[old, Buffer.from('Forged')]] }),
  )
  await restart()
  notices.length = 0
  removed.reconnect()
  await until(() => expect(notices).toContain('Moved'))
  expect([gm.journal.pool('x'), ann.journal.pool('x'), statSync(oldLog).size]).toEqual([101, 11, size])
})

test('a full host says so, and takes the play once it has room', async () => {
  const { totalBytes } = LIMITS
  onTestFinished(() => Object.assign(LIMITS, { totalBytes }))
  const relay = enterRelay(host, gm)
  await sent(relay)
  LIMITS.totalBytes = 0
  await give(gm, 1)
  await until(() => expect([relay.state.value, relay.hasMine.value]).toEqual(['full', false]))
  LIMITS.totalBytes = totalBytes
  await give(gm, 2)
  enterRelay(host, ann)
  await holds(ann, 3)
  await until(() => expect(relay.state.value).toBe('reached'))
})

test('a plain signaling server is told nothing', async () => {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 })
  onTestFinished(() => server.close())
  await once(server, 'listening')
  const relay = enterRelay({ url: `http://127.0.0.1:${server.address().port}/` }, gm)
  const [socket] = await once(server, 'connection')
  const heard = []
  socket.on('message', (message) => heard.push(message))
  await give(gm, 1)
  await sleep(500)
  expect([heard, relay.state.value]).toEqual([[], 'away'])
})

test('a log is read the same however it is cut up', () => {
  fc.assert(
    fc.property(
      fc.array(fc.uint8Array({ minLength: 1, maxLength: 40 })),
      fc.integer({ min: 1, max: 50 }),
      (records, step) => {
        const log = Uint8Array.from(records.flatMap((record) => [0, 0, 0, record.length, ...record]))
        const reader = new LogReader(START)
        const read = []
        for (let at = 0; at < log.length; at += step) read.push(...reader.read(log.subarray(at, at + step)))
        expect([read, reader.cursor.at]).toEqual([records, log.length])
      },
    ),
  )
})
