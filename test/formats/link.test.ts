// A direct link, with a recorded phone at the other end.
import 'fake-indexeddb/auto'
import * as decoding from 'lib0/decoding'
import * as encoding from 'lib0/encoding'
import { afterEach, describe, expect, test, vi } from 'vitest'
import * as Y from 'yjs'
import { removeTable } from '#core/registry/tableRegistry.ts'
import { addConnection, networkOf } from '#net/network.ts'
import { pauseAt } from '#net/session/pause.ts'
import { FakeLink } from '../net/fakes.ts'
import { bytes, contentOf, stubBrowser, tableOf, VERSIONS, wireOf } from './golden.ts'

const channels = stubBrowser()
// The part before the recorded code says that this phone knows of port signals, and is not listening for one.
const OWN_CODE = `PORTS:00000${wireOf('6d31272').codes.newcomer}`
const [SYNC, AWARENESS, HEARTBEAT, MISSED, CONTROL, TOO_LARGE] = [0, 1, 2, 3, 4, 6]
const ASKS_FOR_EVERYTHING = Uint8Array.of(SYNC, 0, 1, 0)
const until = (check) => vi.waitFor(check, { timeout: 30_000, interval: 10 })

afterEach(() => void vi.useRealTimers())

/** The far end of a link: it says what it is given, and keeps what it is sent. */
function farEnd() {
  const [link, far] = FakeLink.pair()
  return {
    connection: { link, redial: () => undefined },
    say(...messages) {
      for (const message of messages)
        far.send(typeof message === 'string' ? new TextEncoder().encode(message) : message)
      far.deliver()
    },
    greeting: () => link.outbox.slice(0, 3).map((message) => JSON.parse(Buffer.from(message))),
    heard: (type) => link.outbox.slice(3).filter(([first]) => first === type),
  }
}

const bodyOf = (message) => decoding.createDecoder(message.subarray(1))

function statesIn(message) {
  const from = decoding.createDecoder(decoding.readVarUint8Array(bodyOf(message)))
  return Array.from({ length: decoding.readVarUint(from) }, () => {
    const [session] = [decoding.readVarUint(from), decoding.readVarUint(from)]
    return [session, JSON.parse(decoding.readVarString(from))]
  })
}

function awarenessOf(session, state) {
  const states = encoding.encode((out) => {
    for (const number of [1, session, 1]) encoding.writeVarUint(out, number)
    encoding.writeVarString(out, JSON.stringify(state))
  })
  return encoding.encode((out) => {
    encoding.writeVarUint(out, AWARENESS)
    encoding.writeVarUint8Array(out, states)
  })
}

describe.each(VERSIONS)('with a GM’s phone of %s', (version) => {
  const { link, table: recorded } = wireOf(version)
  const { gm } = recorded.seats

  test('a newcomer is seated, and follows its play, its pause and its receipts', async () => {
    const far = farEnd()
    far.say(...link.greeting, bytes(link.question))
    const table = await addConnection(far.connection, gm.table.slice(0, 5))
    const { member, deviceKeys, secret } = table.membership.value
    expect([table.id, secret]).toEqual([gm.table, gm.secret])
    expect(far.greeting()).toEqual([
      { member: { id: member, publicKey: deviceKeys.public } },
      { welcome: true },
      { session: table.doc.clientID },
    ])
    expect(far.heard(SYNC)[0]).toEqual(ASKS_FOR_EVERYTHING)

    // A page's first state is never taken for a pause.
    far.say(awarenessOf(link.sessions.gm, {}))
    far.say(...[link.whole, ...link.updates, link.stock, link.paused].map(bytes))
    await until(() => expect(pauseAt(table).on.value).toBe(true))
    expect(['name', 'age'].map((field) => table.texts.field('ann', field))).toEqual(['Ann', '16'])
    expect(table.peers.value.get(gm.member).present).toBe(true)
    const { door } = decoding.readAny(bodyOf(bytes(link.stock)))
    expect(JSON.parse(localStorage.getItem('porchlight:doors'))[0]).toEqual({
      table: gm.table,
      member: gm.member,
      card: door,
      at: expect.any(Number),
    })

    far.say(bytes(link.lifted))
    await until(() => expect(pauseAt(table).on.value).toBe(false))

    const asked = () => far.heard(SYNC).filter(([, step]) => step === 0).length
    const before = asked()
    far.say(Uint8Array.of(MISSED))
    await until(() => expect(asked()).toBe(before + 1))

    if (link.dismissal) {
      far.say(bytes(link.dismissal))
      await until(() => expect(table.membership.value.leftOut).toEqual({ why: 'removed', epoch: 2 }))
    }
    await removeTable(table.id)
  })
})

test('a GM’s phone says to a newcomer what the recorded one did', async () => {
  const { link, table: recorded } = wireOf('0.3.0')
  const { seats, stranger } = recorded
  vi.useFakeTimers({ toFake: ['setInterval'] })
  const table = tableOf(seats.gm, link.document)
  const far = farEnd()
  const hello = { member: { id: stranger.member, publicKey: stranger.deviceKeys.public } }
  far.say(
    ...[hello, { welcome: true }, { session: 1 }].map((said) => JSON.stringify(said)),
    ASKS_FOR_EVERYTHING,
  )
  await addConnection(far.connection, '', table)
  const session = table.doc.clientID
  expect(far.greeting()).toEqual([...link.greeting.slice(0, 2).map((said) => JSON.parse(said)), { session }])

  // The recorded phone answered with type 5. It reads this ordinary sync step 2 just as well.
  const answer = await until(() => bodyOf(far.heard(SYNC).find(([, step]) => step === 1)))
  decoding.readVarUint(answer)
  expect(contentOf(decoding.readVarUint8Array(answer))).toBe(link.document)

  // The phone with session 2 is heard only through the newcomer, so it is sent an offer by that way.
  far.say(
    awarenessOf(1, { member: stranger.member, stored: {}, rings: {} }),
    awarenessOf(2, { member: seats.ann.member, stored: {}, rings: {} }),
  )
  pauseAt(table).raise()
  await until(() => {
    vi.advanceTimersByTime(500)
    const states = new Map(far.heard(AWARENESS).flatMap(statesIn))
    expect(states.get(session)).toMatchObject({
      member: seats.gm.member,
      stored: { [seats.gm.member]: 10 },
      holds: statesIn(bytes(link.paused))[0][1].holds,
      pause: { up: [expect.any(String)], unsure: [], lifted: [] },
      rings: { 2: { round: 1, card: OWN_CODE } },
    })
    expect(decoding.readAny(bodyOf(far.heard(CONTROL)[0]))).toEqual({ spare: OWN_CODE, door: OWN_CODE })
    expect(far.heard(HEARTBEAT)[0]).toEqual(bytes(link.beat))
  })
  expect(channels[0]).toEqual(link.channel)

  table.texts.setField('ann', 'age', '17')
  await until(() => {
    const change = decoding.createDecoder(
      far
        .heard(SYNC)
        .findLast(([, step]) => step === 2)
        .subarray(2),
    )
    const doc = new Y.Doc()
    for (const update of [bytes(link.document), decoding.readVarUint8Array(change)])
      Y.applyUpdate(doc, update)
    expect(doc.getMap('words/ann').get('age')).toBe('17')
  })

  const { keyring, mesh } = networkOf(table)
  far.say(Uint8Array.of(TOO_LARGE))
  await until(() => expect(mesh.tooLarge.value).toBe(true))
  await keyring.remove(table.members.value.get(stranger.member))
  expect(far.heard(CONTROL).at(-1)).toEqual(bytes(link.dismissal))
  await table.close()
})
