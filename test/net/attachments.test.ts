import 'fake-indexeddb/auto'
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { effect } from '@preact/signals'
import * as decoding from 'lib0/decoding'
import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest'
import { attachmentsOf } from '#core/attachments/attachments.ts'
import { hashIn, readPicture } from '#core/attachments/pictures.ts'
import { picturesOnlyHere } from '#core/attachments/progress.ts'
import { createTable } from '#core/registry/tableRegistry.ts'
import { AttachmentSync } from '#net/attachments/attachmentSync.ts'
import { Mesh } from '#net/transport/mesh.ts'
import { draft, joined, meet } from '../core/phones.ts'
import { preparePicture } from '../core/preparedPictures.ts'
import { noiseJpeg } from '../support/jpegs.ts'
import { BLANK_SITE, realHost } from '../support/meeting.ts'
import { enterRelay } from '../support/relay.ts'
import { FakeLink } from './fakes.ts'

const until = (check) => vi.waitFor(check, { timeout: 40_000, interval: 10 })
const holds = (table, count) => until(() => expect(attachmentsOf(table).held.value.size).toBe(count))

let gm = null
beforeEach(async () => {
  gm = await createTable('town', 'Millbrook')
})

function online(table, { syncsAttachments = true } = {}) {
  const mesh = new Mesh(table.doc)
  if (syncsAttachments) new AttachmentSync(table, mesh.sideChannels)
  onTestFinished(() => table.close())
  return mesh
}

/** Gives what each end has sent about attachments. `change` may alter what the first sends. */
function link(one, other, change = (message) => message) {
  const ends = FakeLink.pair()
  const sent = [[], []]
  for (const [n, end] of ends.entries()) {
    end.send = (message) => {
      if (message[0] === 7)
        sent[n].push({
          ...decoding.readAny(decoding.createDecoder(message.subarray(1))),
          bytes: message.length,
        })
      end.outbox.push(n === 0 ? change(message) : message)
      end.deliver()
    }
  }
  one.add(ends[0])
  other.add(ends[1])
  return { sent, ends }
}

const ofType = (sent, wanted) => sent.filter(({ type }) => type === wanted)

describe('over links', () => {
  test('a sealed picture crosses a player’s phone in single frames, and moves nothing that they see', async () => {
    const { picture, jpeg } = await preparePicture(gm, noiseJpeg(40_000))
    const [ann, phone] = [await joined(gm), await joined(gm)]
    await Promise.all([meet(gm, ann, phone), attachmentsOf(gm).settled()])
    await ann.persistence.stored()
    const meshes = [gm, ann, phone].map((table) => online(table))
    const seen = []
    effect(
      () => void seen.push([meshes[1].progress.value, ann.persistence.state.value, ann.journal.revision]),
    )
    expect(picturesOnlyHere(gm)).toBe(1)
    const { sent } = link(meshes[0], meshes[1])
    link(meshes[1], meshes[2])
    await holds(phone, 1)
    expect(Buffer.compare(await readPicture(phone, picture), jpeg)).toBe(0)
    expect(ofType(sent[0], 'piece').map(({ at, bytes }) => [at, bytes < 16_384 - 5])).toEqual([
      [0, true],
      [15_360, true],
      [30_720, true],
    ])
    expect(seen).toHaveLength(1)
    await until(() => expect(picturesOnlyHere(gm)).toBe(0))
  })

  test('the picture that a screen waits for comes first, and play before any', async () => {
    const handouts = await Promise.all([1, 2, 3].map(() => preparePicture(gm)))
    const last = handouts.map(({ picture }) => picture).sort()[2]
    const ann = await joined(gm)
    expect(await readPicture(ann, last)).toBeUndefined()
    const meshes = [online(gm), online(ann)]
    const began = performance.now()
    await gm.act(() => ({ open: draft('x') }))
    let firstPiece = 0
    const { sent } = link(...meshes, (message) => {
      if (message[0] === 7) firstPiece ||= performance.now()
      return message
    })
    await holds(ann, 3)
    expect([ofType(sent[1], 'want')[0].hash, ann.journal.pool('x')]).toEqual([hashIn(last), 1])
    expect(firstPiece - began).toBeGreaterThan(290)
  })

  test('a picture that arrives changed is not stored, and is fetched from another phone', async () => {
    const { picture, jpeg } = await preparePicture(gm)
    const ann = await joined(gm)
    const meshes = [online(gm), online(ann)]
    const isPiece = (message) => Buffer.from(message).includes('piece')
    const { sent } = link(...meshes, (message) =>
      isPiece(message) ? message.with(-1, message.at(-1) ^ 1) : message,
    )
    await until(() => expect(ofType(sent[0], 'piece')).not.toEqual([]))
    expect(await readPicture(ann, picture)).toBeUndefined()
    link(...meshes)
    await holds(ann, 1)
    expect(await readPicture(ann, picture)).toEqual(jpeg)
  })

  test('a phone that is cut off is sent no more, and an earlier release is told only once', async () => {
    await preparePicture(gm, noiseJpeg(100_000))
    const [removed, earlier, ann] = [await joined(gm), await joined(gm), await joined(gm)]
    await meet(gm, removed, earlier, ann)
    const mesh = online(gm)
    const toEarlier = link(mesh, online(earlier, { syncsAttachments: false }))
    const toRemoved = link(mesh, online(removed), (message) => {
      if (Buffer.from(message).includes('piece')) mesh.remove(toRemoved.ends[0])
      return message
    })
    link(mesh, online(ann))
    await preparePicture(gm)
    await holds(ann, 2)
    await until(() => expect(ofType(toRemoved.sent[0], 'piece')).toHaveLength(1))
    expect(toEarlier.sent[0].map(({ type }) => type)).toEqual(['has'])
  })
})

describe('at the relay', () => {
  let data = ''
  let host = null
  beforeEach(async () => {
    data = mkdtempSync(join(tmpdir(), 'porchlight-data-'))
    host = await realHost({ site: BLANK_SITE, data })
  })
  afterEach(() => {
    host.stop()
    rmSync(data, { recursive: true, force: true, maxRetries: 3 })
  })

  const files = () => readdirSync(join(data, 'relay')).filter((file) => file.endsWith('.attachment'))
  const enter = (table, options) => enterRelay(host, table, { mesh: online(table), ...options })

  async function leaveAtRelay(jpeg) {
    const handout = await preparePicture(gm, jpeg)
    const mesh = online(gm)
    const relay = enterRelay(host, gm, { mesh })
    await until(() => expect([picturesOnlyHere(gm), relay.hasMine.value]).toEqual([0, true]))
    return { ...handout, relay }
  }

  test('a picture waits for a phone that is away, through a restart of the host and a change of secret', async () => {
    const ann = await joined(gm)
    const { picture, jpeg, relay } = await leaveAtRelay(noiseJpeg(20_000))
    relay.leave()
    const [before] = files()
    host.stop()
    host = await realHost({ site: BLANK_SITE, data })
    await meet(gm, ann)
    const notices = async () => [[gm.membership.value.secret.key, Buffer.from('Moved')]]
    enter(ann, { secret: 'A'.repeat(43), notices })
    await holds(ann, 1)
    expect(Buffer.compare(await readPicture(ann, picture), jpeg)).toBe(0)
    expect(files().map((file) => file === before)).toEqual([false])
  })

  test('a picture that the host’s disk has damaged is sent again, and one that is dropped is erased', async () => {
    const { picture, jpeg } = await leaveAtRelay()
    writeFileSync(join(data, 'relay', files()[0]), 'damaged')
    const ann = await joined(gm)
    enter(ann)
    await holds(ann, 1)
    expect(await readPicture(ann, picture)).toEqual(jpeg)
    attachmentsOf(gm).drop(hashIn(picture))
    await until(() => expect(files()).toEqual([]))
    await holds(ann, 0)
  })
})
