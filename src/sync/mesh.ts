import * as decoding from 'lib0/decoding'
import * as encoding from 'lib0/encoding'
import { Awareness, applyAwarenessUpdate, encodeAwarenessUpdate } from 'y-protocols/awareness'
import { messageYjsSyncStep2, readSyncMessage, writeSyncStep1, writeUpdate } from 'y-protocols/sync'
import * as Y from 'yjs'
import type { Link } from './link.ts'

// A message of any other type is ignored, so that a later release can add one.
const SYNC = 0
const AWARENESS = 1
const BEAT = 2

export const BEAT_MS = 2500
const BEATS_TO_WAIT_FOR_AN_ANSWER = 8

type AwarenessChange = Record<'added' | 'updated' | 'removed', number[]>

const message = (type: number, write: (out: encoding.Encoder) => void): Uint8Array<ArrayBuffer> =>
  encoding.encode((out) => {
    encoding.writeVarUint(out, type)
    write(out)
  })

/**
 * Keeps a document and its awareness in step over any number of links. A phone passes on only what
 * was news to it, so updates cross a partial mesh and then die out.
 */
export class Mesh {
  readonly awareness: Awareness
  /** Each link, and how many more beats to wait before asking it again for what we lack. */
  private readonly links = new Map<Link, number>()

  constructor(private readonly doc: Y.Doc) {
    this.awareness = new Awareness(doc)
    doc.on('update', (update: Uint8Array, origin: unknown) => {
      this.broadcast(
        message(SYNC, (out) => writeUpdate(out, update)),
        origin,
      )
    })
    this.awareness.on('update', ({ added, updated }: AwarenessChange, origin: unknown) => {
      // One phone's losing sight of another is not passed on: the rest may still hear it.
      if (added.length + updated.length) this.broadcast(this.statesOf([...added, ...updated]), origin)
    })
    const timer = setInterval(() => this.beat(), BEAT_MS)
    doc.on('destroy', () => {
      clearInterval(timer)
      for (const link of this.links.keys()) link.close()
    })
  }

  /** Settles when the link is gone. */
  async add(link: Link): Promise<void> {
    this.ask(link)
    link.send(this.statesOf([this.awareness.clientID]))
    for (let bytes = await link.read(); bytes; bytes = await link.read()) {
      try {
        this.receive(link, decoding.createDecoder(bytes))
      } catch (error) {
        console.warn('Skipped a message that could not be read', error)
      }
    }
    this.links.delete(link)
  }

  private receive(link: Link, from: decoding.Decoder): void {
    const type = decoding.readVarUint(from)
    if (type === SYNC) {
      const reply = message(SYNC, (out) => {
        if (readSyncMessage(from, out, this.doc, link) === messageYjsSyncStep2) this.links.set(link, 0)
      })
      if (reply.length > 1) link.send(reply)
    } else if (type === AWARENESS) {
      applyAwarenessUpdate(this.awareness, decoding.readVarUint8Array(from), link)
    } else if (type === BEAT) {
      const wait = this.links.get(link) ?? 0
      if (wait > 0) this.links.set(link, wait - 1)
      else if (decoding.readUint32(from) !== this.digest()) this.ask(link)
    }
  }

  private beat(): void {
    if (this.links.size === 0) return
    this.awareness.setLocalState(this.awareness.getLocalState())
    this.broadcast(message(BEAT, (out) => encoding.writeUint32(out, this.digest())))
  }

  /** Four bytes that differ when state vectors do, which grow with every visit to the table. */
  private digest(): number {
    let sum = 0
    for (const client of this.doc.store.clients.keys())
      sum += Math.imul(client | 1, Y.getState(this.doc.store, client))
    return sum >>> 0
  }

  private ask(link: Link): void {
    this.links.set(link, BEATS_TO_WAIT_FOR_AN_ANSWER)
    link.send(message(SYNC, (out) => writeSyncStep1(out, this.doc)))
  }

  private statesOf(clients: number[]): Uint8Array<ArrayBuffer> {
    return message(AWARENESS, (out) =>
      encoding.writeVarUint8Array(out, encodeAwarenessUpdate(this.awareness, clients)),
    )
  }

  private broadcast(bytes: Uint8Array<ArrayBuffer>, except?: unknown): void {
    for (const link of this.links.keys()) if (link !== except) link.send(bytes)
  }
}
