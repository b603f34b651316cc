import { signal } from '@preact/signals'
import * as decoding from 'lib0/decoding'
import * as encoding from 'lib0/encoding'
import { Awareness, applyAwarenessUpdate, encodeAwarenessUpdate } from 'y-protocols/awareness'
import { messageYjsSyncStep2, readSyncMessage, writeSyncStep1, writeUpdate } from 'y-protocols/sync'
import * as Y from 'yjs'
import type { Bytes } from '#core/encoding/bytes.ts'
import { MAX_MESSAGE_BYTES, metered } from '#core/encoding/limits.ts'
import { FRAME_BYTES } from './frames.ts'
import { HEARTBEAT_MS, isLive, type Link } from './link.ts'
import {
  ATTACHMENT,
  AWARENESS,
  CONTROL,
  encodeMessage,
  HEARTBEAT,
  MISSED,
  SYNC,
  TOO_LARGE,
  WHOLE_DOCUMENT,
} from './messages.ts'
import { RecentUpdates } from './recentUpdates.ts'
import { type SideChannel, SideChannels } from './sideChannels.ts'

const RETRY_AFTER_HEARTBEATS = 8
const PRESENT_MS = 3 * HEARTBEAT_MS
/** Leaves a phone idle for most of the time that attachments are being sent. */
const SIDE_GAP_MS = 20

interface LinkState {
  /** While a sync request is unanswered, how many heartbeats to let pass before repeating it. */
  retryIn: number
  /** A sync request is waiting for another link's to be answered. */
  deferred: boolean
  /** A message was held back because the link was down. */
  missed: boolean
  side: SideChannel
  onControl?(message: unknown): void
}

/**
 * Syncs a document and its awareness over any number of links, by y-protocols. A phone forwards only
 * what was new to it, so an update crosses a partial mesh and then stops. Heartbeats find what was lost.
 */
export class Mesh {
  readonly awareness: Awareness
  readonly recentUpdates: RecentUpdates
  /** How much has arrived of the latest long message, from 0 to 1, in steps of 1%. */
  readonly progress = signal<number | undefined>(undefined)
  /** A phone has answered that its table is too large to send. */
  readonly tooLarge = signal(false)
  readonly sideChannels = new SideChannels()
  private readonly links = new Map<Link, LinkState>()
  private localState: object = {}

  constructor(private readonly doc: Y.Doc) {
    this.awareness = new Awareness(doc)
    this.recentUpdates = new RecentUpdates(doc)
    doc.on('update', (update: Uint8Array, origin: unknown) => {
      // Forwarding a long update would send it over every link of the mesh. A phone that did not get it
      // from its source asks at the next heartbeat.
      if (this.links.has(origin as Link) && update.length > FRAME_BYTES) return
      const message = encodeMessage(SYNC, (out) => writeUpdate(out, update))
      // If the update removes a phone, an effect closes its link first, and it is not sent the update.
      queueMicrotask(() => this.broadcast(message, origin))
    })
    this.awareness.on(
      'update',
      ({ added, updated }: Record<'added' | 'updated', number[]>, origin: unknown) => {
        // Removals are not forwarded: the others may still reach a phone that this one has lost.
        if (added.length + updated.length === 0) return
        const update = encodeAwarenessUpdate(this.awareness, [...added, ...updated])
        const message = encodeMessage(AWARENESS, (out) => encoding.writeVarUint8Array(out, update))
        this.broadcast(message, origin)
      },
    )
    const timer = setInterval(() => this.sendHeartbeat(), HEARTBEAT_MS)
    doc.on('destroy', () => {
      clearInterval(timer)
      for (const link of this.links.keys()) link.close()
    })
  }

  /** Merges fields into this phone's awareness state, which is sent again with each heartbeat. */
  publish(fields: object = {}): void {
    this.localState = { ...this.localState, ...fields }
    this.awareness.setLocalState(this.localState)
  }

  /** The awareness state of each other open page that was heard from lately. */
  peerStates(withinMs = PRESENT_MS): [clientId: number, state: unknown][] {
    const { clientID, meta } = this.awareness
    return [...this.awareness.getStates()].filter(
      ([client]) => client !== clientID && Date.now() - (meta.get(client)?.lastUpdated ?? 0) <= withinMs,
    )
  }

  /** Syncs over an open link. Settles when the link has closed. */
  async add(link: Link, onControl?: (message: unknown) => void): Promise<void> {
    const side: SideChannel = {
      send: (message) => link.send(encodeMessage(ATTACHMENT, (out) => encoding.writeAny(out, message))),
      isLive: () => isLive(link),
      gapMs: SIDE_GAP_MS,
    }
    const state: LinkState = { retryIn: 0, deferred: false, missed: false, side, onControl }
    const read = (): Promise<Bytes | undefined> =>
      link.read((share) => {
        this.progress.value = Math.floor(100 * share) / 100
      })
    this.links.set(link, state)
    this.requestSync(link, state)
    this.publish()
    this.sideChannels.add(side)
    for (let message = await read(); message && this.links.has(link); message = await read()) {
      try {
        this.receive(link, state, decoding.createDecoder(message))
      } catch (error) {
        console.warn('Skipped a message that could not be read', error)
      }
      for (const [other, itsState] of this.links) if (itsState.deferred) this.requestSync(other, itsState)
      if (state.missed) link.send(encodeMessage(MISSED))
      state.missed = false
    }
    this.remove(link)
  }

  /** Stops syncing over a link, and leaves it open. */
  remove(link: Link): void {
    this.sideChannels.remove(this.links.get(link)?.side)
    this.links.delete(link)
  }

  private receive(link: Link, state: LinkState, from: decoding.Decoder): void {
    switch (decoding.readVarUint(from)) {
      case SYNC: {
        const reply = encodeMessage(SYNC, (out) => {
          if (readSyncMessage(from, out, this.doc, link) === messageYjsSyncStep2) state.retryIn = 0
        })
        if (reply.length > 1) link.send(reply.length > MAX_MESSAGE_BYTES ? encodeMessage(TOO_LARGE) : reply)
        break
      }
      case AWARENESS:
        applyAwarenessUpdate(this.awareness, decoding.readVarUint8Array(from), link)
        break
      case HEARTBEAT:
        if (decoding.readUint32(from) === this.checksum()) this.recentUpdates.clear()
        else if (state.retryIn > 0) state.retryIn--
        else this.requestSync(link, state)
        break
      case MISSED:
        this.requestSync(link, state)
        break
      case CONTROL:
        state.onControl?.(decoding.readAny(from))
        break
      case WHOLE_DOCUMENT:
        decoding.readVarString(from)
        while (decoding.hasContent(from)) Y.applyUpdate(this.doc, decoding.readVarUint8Array(from), link)
        state.retryIn = 0
        break
      case ATTACHMENT:
        this.sideChannels.onMessage?.(
          state.side,
          decoding.readAny(metered(decoding.readTailAsUint8Array(from))),
        )
        break
      case TOO_LARGE:
        this.tooLarge.value = true
    }
  }

  private requestSync(link: Link, state: LinkState): void {
    // A phone with an empty document asks one phone at a time, or each would send it the whole table.
    state.deferred =
      this.doc.store.clients.size === 0 &&
      [...this.links].some(([other, { retryIn }]) => other !== link && retryIn > 0 && isLive(other))
    if (state.deferred) return
    state.retryIn = RETRY_AFTER_HEARTBEATS
    link.send(encodeMessage(SYNC, (out) => writeSyncStep1(out, this.doc)))
  }

  /** Skips links that are down, so that nothing piles up for a phone that sleeps. It catches up on waking. */
  private broadcast(message: Bytes, except?: unknown): void {
    for (const [link, state] of this.links) {
      if (link === except) continue
      if (isLive(link)) link.send(message)
      else state.missed = true
    }
  }

  /** Also goes to links that are down: its arrival is how the other phone learns that one is back. */
  private sendHeartbeat(): void {
    this.publish()
    const heartbeat = encodeMessage(HEARTBEAT, (out) => encoding.writeUint32(out, this.checksum()))
    for (const link of this.links.keys()) link.send(heartbeat)
  }

  /** Stands in for the state vector, which grows each time that a phone opens the table. */
  private checksum(): number {
    let sum = 0
    for (const client of this.doc.store.clients.keys())
      sum += Math.imul(client | 1, Y.getState(this.doc.store, client))
    return sum >>> 0
  }
}
