import assert from 'node:assert/strict'
import { createDecipheriv, createECDH, createPrivateKey, hkdfSync } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { gunzipSync, inflateSync } from 'node:zlib'
import { base32crockford } from '@scure/base'
import * as decoding from 'lib0/decoding'
import { vi } from 'vitest'
import * as Y from 'yjs'
import { Table } from '#core/table/table.ts'

export const golden = (name) => readFileSync(new URL(`../golden/${name}`, import.meta.url))
export const bytes = (base64) => new Uint8Array(Buffer.from(base64, 'base64'))

/** The released version, and the next commit whose formats were recorded. */
export const VERSIONS = ['6d31272', '0.3.0']

export const wireOf = (version) => JSON.parse(golden(`wire-${version}.json`))

export function phoneOf(version) {
  const { indexedDB, localStorage } = JSON.parse(gunzipSync(golden(`phone-${version}.json.gz`)))
  return {
    localStorage,
    indexedDB: indexedDB.map(([key, value]) => [key, value.bytes ? bytes(value.bytes) : value]),
  }
}

export const entriesOf = (game) =>
  VERSIONS.flatMap((version) =>
    String(golden(`${game}-entries-${version}.jsonl`))
      .trim()
      .split('\n'),
  )

/** Millbrook as one of its recorded phones held it. */
export const tableOf = (seat, document) => new Table(seat, new Map([['golden', bytes(document)]]))

// The formats, written again without the app's code, to check what it writes.

export function deriveKey(secret, purpose, nameBytes = 6) {
  const derive = (part, length) =>
    Buffer.from(hkdfSync('sha256', secret, 'porchlight', `${purpose} ${part}`, length))
  return { name: derive('name', nameBytes).toString('base64url'), key: derive('key', 32) }
}

export const secretOf = (seat) => Buffer.from(seat.secret.key, 'base64url')
export const codeSecretOf = (seat) => base32crockford.decode(seat.recoveryCodes.at(-1)).slice(0, 16)

/** AES-GCM, with the 12-byte nonce first and the tag last. */
export function decrypt(message, key) {
  const cipher = createDecipheriv('aes-256-gcm', key, message.subarray(0, 12)).setAuthTag(
    message.subarray(-16),
  )
  return Buffer.concat([cipher.update(message.subarray(12, -16)), cipher.final()])
}

/** The same, after the sender's one-time P-256 public key. */
export function decryptFor({ deviceKeys }, message) {
  const { d } = createPrivateKey({
    key: Buffer.from(deviceKeys.private, 'base64url'),
    format: 'der',
    type: 'pkcs8',
  }).export({ format: 'jwk' })
  const mine = createECDH('prime256v1')
  mine.setPrivateKey(d, 'base64url')
  return decrypt(message.subarray(65), deriveKey(mine.computeSecret(message.subarray(0, 65)), 'box').key)
}

/** A flag for compression, the length, and lib0's encoding of any value. */
export function decodeValue(message) {
  const whole = Buffer.from(message)
  assert.deepEqual([whole[0], whole.readUint32BE(1)], [1, whole.length - 5])
  return decoding.readAny(decoding.createDecoder(new Uint8Array(inflateSync(whole.subarray(5)))))
}

/** What a Yjs update holds, whichever way it was encoded. */
export function contentOf(...updates) {
  const doc = new Y.Doc()
  for (const update of updates) Y.applyUpdate(doc, update)
  return Buffer.from(Y.encodeStateAsUpdate(doc)).toString('base64')
}

/** As much of a browser as an open table's network needs. Every connection has the same description. */
export function stubBrowser() {
  const channels = []
  class Connection extends EventTarget {
    static generateCertificate = async () => ({})
    localDescription = { sdp: wireOf(VERSIONS[0]).codes.offer }
    createDataChannel(...options) {
      channels.push(options)
      return new EventTarget()
    }
    createOffer = async () => ({})
    async setLocalDescription() {
      this.dispatchEvent(new Event('icecandidate'))
    }
    async setRemoteDescription() {}
    async addIceCandidate() {}
    close() {}
  }
  const ignore = () => undefined
  vi.stubGlobal('RTCPeerConnection', Connection)
  vi.stubGlobal('addEventListener', ignore)
  vi.stubGlobal('document', {
    addEventListener: ignore,
    querySelector: ignore,
    documentElement: { dataset: {} },
  })
  return channels
}
