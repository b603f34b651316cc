// What passes through a host: the names of rooms, the notice left in a former one, and the GM's copy.
import 'fake-indexeddb/auto'
import { once } from 'node:events'
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { WebSocket } from 'ws'
import { Keyring } from '#core/access/keyring.ts'
import { openLedger } from '#core/access/ledgerCodes.ts'
import { removeTable } from '#core/registry/tableRegistry.ts'
import { serve } from '#host/server.ts'
import { keepHostCopy, restoreHostCopy } from '#net/meeting/hostCopy.ts'
import { exchangeNotices, roomsOf } from '#net/meeting/rooms.ts'
import { enterRelay, relayUrlOf } from '../support/relay.ts'
import {
  bytes,
  codeSecretOf,
  decodeValue,
  decrypt,
  decryptFor,
  deriveKey,
  secretOf,
  tableOf,
  VERSIONS,
  wireOf,
} from './golden.ts'

const until = (check) => vi.waitFor(check, { timeout: 30_000, interval: 20 })

/** Runs the table's forwarding notices over a socket that keeps what is sent. */
async function noticesOf(table) {
  const said = []
  const socket = { send: (message) => said.push(message), listeners: new Set() }
  const rooms = await roomsOf(table)
  const stop = exchangeNotices(socket, rooms, table, new Keyring(table))
  return { said, rooms, stop, listener: [...socket.listeners][0] }
}

/** The real host on loopback, with these files in its folder of tables. */
async function hostWith(files = []) {
  const folder = mkdtempSync(join(tmpdir(), 'porchlight-formats-'))
  mkdirSync(join(folder, 'tables'))
  writeFileSync(join(folder, 'index.html'), '<title>')
  for (const [name, body] of files) writeFileSync(join(folder, 'tables', name), body)
  const { port, stop } = await serve({ site: folder, data: folder, port: 0 })
  onTestFinished(() => {
    stop()
    rmSync(folder, { recursive: true })
  })
  return { url: `http://127.0.0.1:${port}`, read: (name) => readFileSync(join(folder, 'tables', name)) }
}

const fileOf = (path) => path.replace('/kept/', '').replace('/', '.')

describe.each(VERSIONS)('beside a phone of %s', (version) => {
  const { meetingPoint, hostCopy, table: recorded } = wireOf(version)
  const { seats } = recorded
  const [subscribe, publish, unsubscribe] = meetingPoint.said
  const copies = hostCopy.filter(({ body }) => body)

  test('the table meets in the same room, and leaves the same notice in the former one', async () => {
    const table = tableOf(seats.gm, recorded.document)
    const { said, rooms, stop } = await noticesOf(table)
    expect([rooms.current.name, rooms.secret]).toEqual([meetingPoint.room, meetingPoint.password])
    await until(() => expect(said).toHaveLength(2))
    stop()
    expect(said).toEqual([subscribe, { ...publish, data: expect.any(String) }, unsubscribe])

    const { key } = deriveKey(secretOf(seats.annAway), 'room')
    const [now, then] = [said[1], publish].map(({ data }) =>
      decodeValue(decrypt(Buffer.from(data, 'base64url'), key)),
    )
    expect(now).toEqual({ ...then, removed: [seats.removed.member] })
    await table.close()
  })

  test('a player who was away at a removal learns the new secret from that notice', async () => {
    const table = tableOf(seats.annAway, recorded.beforeRemoval)
    const { listener, stop } = await noticesOf(table)
    listener.onPublish(publish.topic, publish.data)
    await until(() =>
      expect(table.membership.value).toMatchObject({
        secret: seats.gm.secret,
        formerKeys: [seats.annAway.secret.key],
      }),
    )
    stop()
    await table.close()
  })

  test('a removal puts the next secret in the keyring, under the same kind of name', async () => {
    const table = tableOf(seats.gm, recorded.beforeRemoval)
    await new Keyring(table).remove(table.members.value.get(seats.removed.member))
    const [name, message] = [...table.doc.getMap('keyring')].find(([name]) => name.endsWith(seats.ann.member))
    expect(name).toBe(
      `000000002.${deriveKey(decryptFor(seats.ann, message), 'label').name}/${seats.ann.member}`,
    )
    await table.close()
  })

  test('the copy that it left on a host is brought back', async () => {
    const host = await hostWith(copies.map(({ path, body }) => [fileOf(path), bytes(body)]))
    await removeTable(seats.gm.table)
    const table = await restoreHostCopy(`${host.url}/kept`, relayUrlOf(host), seats.gm.recoveryCodes[0])
    expect([table.isGm.value, table.texts.field('ann', 'age')]).toEqual([true, '17'])
    await removeTable(table.id)
  })
})

const { hostCopy, table: recorded } = wireOf('6d31272')
const { gm } = recorded.seats

test('a copy that version 0.2 left is merged with what the relay has had since', async () => {
  const host = await hostWith(
    hostCopy.filter(({ body }) => body).map(({ path, body }) => [fileOf(path), bytes(body)]),
  )
  const table = tableOf(gm, recorded.document)
  await openLedger(table)
  table.texts.setField('ann', 'job', 'Miller')
  const relay = enterRelay(host, table)
  keepHostCopy(`${host.url}/kept`, table, {})
  const { key } = deriveKey(codeSecretOf(gm), 'host copy')
  const part = fileOf(hostCopy[0].path).replace(/-base$/, '-key')
  const { update, ...rest } = await until(() => decodeValue(decrypt(host.read(part), key)))
  expect([rest, [...update]]).toEqual([{ table: gm.table, secret: gm.secret, by: gm.member }, [0, 0]])
  await until(() => expect(relay.hasMine.value).toBe(true))
  relay.leave()
  await table.close()
  await removeTable(gm.table)

  const back = await restoreHostCopy(`${host.url}/kept`, relayUrlOf(host), gm.recoveryCodes[0])
  expect([back.texts.field('ann', 'age'), back.texts.field('ann', 'job')]).toEqual(['17', 'Miller'])
  await removeTable(back.id)
})

test('a copy that is marked as retired is not brought back', async () => {
  const [{ path, body }] = hostCopy
  const host = await hostWith([
    [fileOf(path), bytes(body)],
    [fileOf(path).replace(/\..*/, '.retired'), ''],
  ])
  expect(await restoreHostCopy(`${host.url}/kept`, relayUrlOf(host), gm.recoveryCodes[0])).toEqual({
    refused: 'codeRetired',
  })
})

test('a host names its services in the page, and relays y-webrtc’s signaling', async () => {
  const { url } = await hostWith()
  const page = await (await fetch(url)).text()
  expect(page).toContain('<meta name="porchlight-meeting-point" content="meet" />')
  expect(page).toContain('<meta name="porchlight-kept-tables" content="kept" />')

  const [subscribe, publish] = wireOf('6d31272').meetingPoint.said
  const [one, other] = [0, 1].map(() => new WebSocket(`${url.replace('http', 'ws')}/meet`))
  await Promise.all([one, other].map((socket) => once(socket, 'open')))
  const heardBy = async (socket) => JSON.parse((await once(socket, 'message'))[0])
  for (const said of [{ ...subscribe, topics: [publish.topic] }, { type: 'ping' }])
    one.send(JSON.stringify(said))
  expect(await heardBy(one)).toEqual({ type: 'pong' })
  other.send(JSON.stringify(publish))
  expect(await heardBy(one)).toMatchObject(publish)
})
