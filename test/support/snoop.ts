import { inflateSync } from 'node:zlib'

// What a curious player could dig out of their own phone, found without the app's own code.

/** Keeps every frame that a data channel receives. Call it before the phone links. */
export function tapTheWire(phone) {
  return phone.page.evaluate(() => {
    window.wires = []
    const create = RTCPeerConnection.prototype.createDataChannel
    RTCPeerConnection.prototype.createDataChannel = function (...args) {
      const channel = create.apply(this, args)
      const frames = []
      window.wires.push(frames)
      channel.addEventListener('message', ({ data }) => frames.push([...new Uint8Array(data)]))
      return channel
    }
  })
}

export async function receivedBy(phone) {
  const messages = []
  for (const frames of await phone.page.evaluate(() => window.wires)) {
    const bytes = Buffer.from(frames.flat())
    for (let at = 0; at < bytes.length; at += 5 + bytes.readUInt32BE(at + 1)) {
      const body = bytes.subarray(at + 5, at + 5 + bytes.readUInt32BE(at + 1))
      messages.push(bytes[at] ? inflateSync(body) : body)
    }
  }
  return decoded(Buffer.concat(messages).toString('latin1'))
}

export async function storedOn(phone) {
  const stored = await phone.page.evaluate(async () => {
    const result = (request) =>
      new Promise((done) => request.addEventListener('success', () => done(request.result)))
    const found = [JSON.stringify([{ ...localStorage }, { ...sessionStorage }, document.cookie])]
    for (const { name } of await indexedDB.databases()) {
      const database = await result(indexedDB.open(name))
      for (const store of database.objectStoreNames) {
        for (const value of await result(database.transaction(store).objectStore(store).getAll())) {
          found.push(
            value instanceof Uint8Array ? new TextDecoder('latin1').decode(value) : JSON.stringify(value),
          )
        }
      }
      database.close()
    }
    return found.join('\n')
  })
  return decoded(stored)
}

/** Base64 is no secret, so every run of it is added in decoded form. */
const decoded = (text) =>
  [
    text,
    ...(text.match(/[\w-]{24,}/g) ?? []).map((run) => Buffer.from(run, 'base64url').toString('latin1')),
  ].join('\n')
