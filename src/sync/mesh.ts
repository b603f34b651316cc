import { signal } from '@preact/signals'
import * as decoding from 'lib0/decoding'
import * as encoding from 'lib0/encoding'
import { Awareness, applyAwarenessUpdate, encodeAwarenessUpdate } from 'y-protocols/awareness'
import { messageYjsSyncStep2, readSyncMessage, writeUpdate } from 'y-protocols/sync'
import * as Y from 'yjs'
import { AT_ONCE } from './atOnce.ts'
import { type Bytes, FRAME_BYTES } from './frames.ts'
import { BEAT_MS, isLive, type Link } from './link.ts'
import { ASIDE, AWARENESS, BEAT, MISSED, message, question, SYNC, WHOLE } from './messages.ts'
import { type Foreword, WholeCopy } from './wholeCopy.ts'

// Each redraw takes time from the transfer.
const PROGRESS_STEP = 0.3
const PROGRESS_EVERY_MS = 500
const BEATS_TO_WAIT_FOR_AN_ANSWER = 8

type AwarenessChange = Record<'added' | 'updated' | 'removed', number[]>

interface Hooks {
  /** Another phone holds just what this one does. */
  onInStep?(): void
  foreword?: Foreword
}

interface Standing {
  /** How many more beats to wait before asking again for what we lack. */
  wait: number
  /** Something was not sent, because the link was down. */
  missed: boolean
  onAttended?(): void
}

/**
 * Keeps a document and its awareness in step over any number of links. A phone passes on only what
 * was news to it, so updates cross a partial mesh and then die out.
 */
export class Mesh {
  readonly awareness: Awareness
  readonly whole: WholeCopy
  /** How much has come of the long message that is arriving, or last arrived. */
  readonly progress = signal<number | undefined>(undefined)
  private readonly links = new Map<Link, Standing>()
  private state: object = {}
  private progressAt = -Infinity

  constructor(
    private readonly doc: Y.Doc,
    private readonly hooks: Hooks = {},
  ) {
    this.awareness = new Awareness(doc)
    this.whole = new WholeCopy(doc, hooks.foreword)
    doc.on('update', (update: Uint8Array, origin: unknown, _doc: Y.Doc, { local }: Y.Transaction) => {
      // Most phones have had a long update from its source. A beat makes the others ask for it.
      if (!local && update.length > FRAME_BYTES) return this.beat()
      const send = (): void =>
        this.broadcast(
          message(SYNC, (out) => writeUpdate(out, update)),
          origin,
        )
      if (origin === AT_ONCE) send()
      // After the update's own effects, which may close a link, and before this phone redraws.
      else queueMicrotask(send)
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

  /** Adds to what this phone tells all the others with each beat. */
  publish(fields: object): void {
    this.state = { ...this.state, ...fields }
    this.awareness.setLocalState(this.state)
  }

  /** What each other open page has said within the last three beats. */
  voices(): [session: number, state: unknown][] {
    const { clientID, meta } = this.awareness
    return [...this.awareness.getStates()].filter(
      ([client]) => client !== clientID && Date.now() - (meta.get(client)?.lastUpdated ?? 0) <= 3 * BEAT_MS,
    )
  }

  readonly noteProgress = (share: number): void => {
    const moved = Math.abs(share - (this.progress.peek() ?? 0))
    if (share < 1 && moved < PROGRESS_STEP && performance.now() - this.progressAt < PROGRESS_EVERY_MS) return
    this.progressAt = performance.now()
    this.progress.value = share
  }

  /** Settles when the link is gone. */
  async add(link: Link, onAside?: (words: unknown) => void): Promise<void> {
    const standing: Standing = { wait: 0, missed: false }
    this.links.set(link, standing)
    this.ask(link, standing)
    this.publish({})
    for (let bytes = await link.read(this.noteProgress); bytes; bytes = await link.read(this.noteProgress)) {
      try {
        if (!this.whole.attend(link, bytes))
          this.receive(link, standing, decoding.createDecoder(bytes), onAside)
      } catch (error) {
        console.warn('Skipped a message that could not be read', error)
      }
      if (bytes[0] === WHOLE) standing.wait = 0
      if (standing.missed) link.send(Uint8Array.of(MISSED))
      standing.missed = false
      standing.onAttended?.()
    }
    this.links.delete(link)
    standing.onAttended?.()
  }

  /** Settles when the link's next message has been dealt with, or the link is gone. */
  attended(link: Link): Promise<void> {
    const standing = this.links.get(link)
    return new Promise((done) => {
      if (!standing) return done()
      standing.onAttended = () => {
        standing.onAttended = undefined
        // A long answer takes a few microtasks to leave.
        setTimeout(done)
      }
    })
  }

  private receive(
    link: Link,
    standing: Standing,
    from: decoding.Decoder,
    onAside?: (words: unknown) => void,
  ): void {
    const type = decoding.readVarUint(from)
    if (type === SYNC) {
      const reply = message(SYNC, (out) => {
        if (readSyncMessage(from, out, this.doc, link) === messageYjsSyncStep2) standing.wait = 0
      })
      if (reply.length > 1) link.send(reply)
    } else if (type === AWARENESS) {
      applyAwarenessUpdate(this.awareness, decoding.readVarUint8Array(from), link)
    } else if (type === BEAT) {
      if (decoding.readUint32(from) === this.digest()) this.hooks.onInStep?.()
      else if (standing.wait > 0) standing.wait--
      else this.ask(link, standing)
    } else if (type === MISSED) {
      this.ask(link, standing)
    } else if (type === ASIDE) {
      onAside?.(decoding.readAny(from))
    }
  }

  /** Beats go down quiet links too: one that gets through is how a link is known to be back. */
  private beat(): void {
    this.publish({})
    const beat = message(BEAT, (out) => encoding.writeUint32(out, this.digest()))
    for (const link of this.links.keys()) link.send(beat)
  }

  /** Four bytes that differ when state vectors do, which grow with every visit to the table. */
  private digest(): number {
    let sum = 0
    for (const client of this.doc.store.clients.keys())
      sum += Math.imul(client | 1, Y.getState(this.doc.store, client))
    return sum >>> 0
  }

  private ask(link: Link, standing: Standing): void {
    standing.wait = BEATS_TO_WAIT_FOR_AN_ANSWER
    link.send(question(this.doc))
  }

  private statesOf(clients: number[]): Bytes {
    return message(AWARENESS, (out) =>
      encoding.writeVarUint8Array(out, encodeAwarenessUpdate(this.awareness, clients)),
    )
  }

  /** Nothing queues up behind a phone that sleeps for an hour. It asks when it wakes. */
  private broadcast(bytes: Bytes, except?: unknown): void {
    for (const [link, standing] of this.links) {
      if (link === except) continue
      if (isLive(link)) link.send(bytes)
      else standing.missed = true
    }
  }
}
