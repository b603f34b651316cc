// y-webrtc finds the phones in a room and connects to them. Its provider is given an empty document, and
// each data channel is taken over as a Link, so that the Mesh is all that syncs a table. y-webrtc's own
// sync sends an update as one message, and a browser drops those over 256 KiB without an error.
//
// Only this file uses y-webrtc and simple-peer. Each INTERNAL marks something outside their documented
// API, as of the exact versions in package.json: check them all against the source before upgrading.

import { fromBase64 } from 'lib0/buffer'
import * as decoding from 'lib0/decoding'
import * as v from 'valibot'
import { type SignalingConn, type WebrtcConn, WebrtcProvider } from 'y-webrtc'
import * as Y from 'yjs'
import type { Bytes } from '#core/encoding/bytes.ts'
import { SerialQueue } from '#core/lib/serialQueue.ts'
import { channelLink, type Link } from '#net/transport/link.ts'
import { HEARTBEAT } from '#net/transport/messages.ts'

// y-webrtc waits for ever on an offer that is not answered, and makes no other to that phone.
const CONNECT_TIMEOUT_MS = 12_000

/** y-webrtc's signaling protocol. */
interface SignalingMessage {
  type: string
  topic?: string
  topics?: string[]
  data?: string
}

interface TopicListener {
  onConnect(): void
  /** For what is published and is not y-webrtc's. */
  onPublish(topic: string, data: string): void
}

/** The WebSocket to one meeting point, for topics other than y-webrtc's room. */
export interface SignalingSocket {
  /** Dropped while the socket is not open. */
  send(message: SignalingMessage): void
  listeners: Set<TopicListener>
}

interface RoomOptions {
  urls: string[]
  name: string
  /** Encrypts the signaling, so only a phone that has it can connect. */
  password: string
  onLink(link: Link): void
  /** Reports whether any of the meeting points is connected. */
  onStatus?(connected: boolean): void
}

/** Stays in one room, at one or more meeting points. A page cannot be in a room twice. */
export class RoomClient {
  readonly sockets: SignalingSocket[]
  private readonly provider: WebrtcProvider
  private readonly links = new Set<Link>()
  private left = false

  constructor(private readonly options: RoomOptions) {
    this.provider = new WebrtcProvider(options.name, new Y.Doc(), {
      signaling: options.urls,
      password: options.password,
      // Tabs of one browser get a link too. y-webrtc's BroadcastChannel carries only the empty document.
      filterBcConns: false,
      // By default simple-peer asks public STUN servers.
      peerOpts: { config: { iceServers: [] }, channelConfig: { negotiated: true, id: 0 } },
    })
    // INTERNAL: `_beforeUnloadHandler` leaves every room for good, even if the user then stays on the page.
    this.provider.key.then(() => {
      const { room } = this.provider
      if (room) removeEventListener('beforeunload', room._beforeUnloadHandler)
    })
    // INTERNAL: `signalingConns`, which the constructor has filled.
    const { signalingConns } = this.provider
    this.sockets = signalingConns.map(guardSocket)
    for (const socket of signalingConns) {
      socket.on('connect', this.reportStatus)
      socket.on('disconnect', this.reportStatus)
    }
    this.reportStatus()
    this.provider.on('peers', ({ added }) => {
      for (const id of added) {
        // INTERNAL: `room.webrtcConns`. The event comes before the connection opens.
        const connection = this.provider.room?.webrtcConns.get(id)
        if (connection) this.takeOver(connection)
      }
    })
  }

  /** Nothing is sent after the call. Settles when the room can be entered again. */
  async leave(): Promise<void> {
    this.left = true
    for (const link of this.links) link.close()
    for (const socket of this.provider.signalingConns) {
      socket.off('connect', this.reportStatus)
      socket.off('disconnect', this.reportStatus)
    }
    this.provider.disconnect()
    // This destroys the provider, and stops the timer of its awareness.
    this.provider.doc.destroy()
    // INTERNAL: the provider frees the room's name once `key` has resolved.
    await this.provider.key
  }

  private readonly reportStatus = (): void =>
    this.options.onStatus?.(this.provider.signalingConns.some(({ connected }) => connected))

  private takeOver({ peer }: WebrtcConn): void {
    // INTERNAL: simple-peer's constructor sets `_pc`, and `_channel` too if that is negotiated.
    const channel: RTCDataChannel = peer._channel
    const link = channelLink(peer._pc, channel)
    // INTERNAL: y-webrtc receives only through this handler of simple-peer's, and sends only through `send`.
    channel.onmessage = null
    peer.send = (): void => undefined

    const close = (): void => {
      link.close()
      // Safari fires no event at the channel when its own connection is closed, so each side closes the other.
      peer.destroy()
    }
    const timer = setTimeout(close, CONNECT_TIMEOUT_MS)
    // An earlier version hands each message on this link to y-webrtc, which logs an error for a heartbeat.
    // None is needed: simple-peer closes a connection that fails, so the link counts as live until then.
    const roomLink: Link = {
      read: async (onProgress) => (await link.read(onProgress)) ?? void close(),
      send: (message) => message[0] === HEARTBEAT || link.send(message),
      silence: () => 0,
      close,
    }
    this.links.add(roomLink)
    peer.on('connect', () => {
      clearTimeout(timer)
      this.options.onLink(roomLink)
    })
    peer.on('close', () => {
      clearTimeout(timer)
      link.close()
      this.links.delete(roomLink)
    })
    if (this.left) close()
  }
}

const Published = v.object({ type: v.literal('publish'), topic: v.string(), data: v.string() })
const SdpAnswer = v.object({ from: v.string(), signal: v.object({ type: v.literal('answer') }) })

/**
 * y-webrtc has an unhandled rejection on a message that it cannot decrypt, and on an answer to an offer
 * that it has dropped. This finds both first.
 */
async function isSafe(
  { topic, data }: v.InferOutput<typeof Published>,
  socket: SignalingConn,
): Promise<boolean> {
  // INTERNAL: `providers`, `room.key`, and the format that `encryptJson` writes in y-webrtc's crypto.js.
  const room = [...socket.providers].find(({ roomName }) => roomName === topic)?.room
  if (!room?.key) return false
  try {
    const from = decoding.createDecoder(fromBase64(data))
    const algorithm = { name: decoding.readVarString(from), iv: decoding.readVarUint8Array(from) as Bytes }
    const plain = await crypto.subtle.decrypt(algorithm, room.key, decoding.readVarUint8Array(from) as Bytes)
    const signal: unknown = decoding.readAny(decoding.createDecoder(new Uint8Array(plain)))
    return !v.is(SdpAnswer, signal) || room.webrtcConns.has(signal.from)
  } catch {
    return false
  }
}

// Tables that use the same meeting point share its socket.
const guarded = new WeakMap<SignalingConn, SignalingSocket>()

/** INTERNAL: wraps `send` and `emit` of lib0's WebsocketClient, through which all of y-webrtc's signaling goes. */
function guardSocket(socket: SignalingConn): SignalingSocket {
  const known = guarded.get(socket)
  if (known) return known
  const [rawSend, rawEmit] = [socket.send.bind(socket), socket.emit.bind(socket)]
  const listeners = new Set<TopicListener>()
  // y-webrtc also sends while the WebSocket is connecting, which throws.
  const send = (message: SignalingMessage): unknown =>
    socket.ws?.readyState === WebSocket.OPEN && rawSend(message)

  // y-webrtc names every open table's room at every meeting point. Each is told only of its own.
  const ownRooms = new Set<string>()
  socket.send = (message: SignalingMessage): void => {
    for (const { roomName } of socket.providers) ownRooms.add(roomName)
    const topics = message.topics?.filter((topic) => ownRooms.has(topic))
    if (topics?.length !== 0 && (!message.topic || ownRooms.has(message.topic))) send({ ...message, topics })
  }

  const arrivals = new SerialQueue()
  socket.emit = (event: string, args: unknown[]): void => {
    const [message] = args
    if (event !== 'message') {
      rawEmit(event, args)
      if (event === 'connect') for (const listener of listeners) listener.onConnect()
    } else if (v.is(Published, message)) {
      arrivals.run(async () => {
        if (await isSafe(message, socket)) rawEmit(event, args)
        else for (const listener of listeners) listener.onPublish(message.topic, message.data)
      })
    }
  }
  const guard = { send, listeners }
  guarded.set(socket, guard)
  return guard
}
