import type { Server } from 'node:http'
import * as v from 'valibot'
import { type WebSocket, WebSocketServer } from 'ws'

export const MEETING_PATH = 'meet'

export const LIMITS = {
  messageBytes: 32 * 1024,
  /** For one connection. Eight phones that all arrive at once send about 60 each. */
  messagesPerWindow: 500,
  windowMs: 10_000,
  rooms: 256,
  roomsPerConnection: 32,
  phonesPerRoom: 48,
  connections: 512,
  connectionsPerAddress: 32,
  /** Waiting to go to a phone that does not read. */
  queuedBytes: 1024 * 1024,
}

const POLICY_VIOLATION = 1008
const TRY_LATER = 1013

const Topic = v.pipe(v.string(), v.maxLength(128))

/** y-webrtc's signaling protocol. What is published is ciphertext, under a key that never comes here. */
const Message = v.pipe(
  v.string(),
  v.parseJson(),
  v.variant('type', [
    v.object({ type: v.picklist(['subscribe', 'unsubscribe']), topics: v.array(Topic) }),
    v.object({ type: v.literal('publish'), topic: Topic, data: v.string() }),
    v.object({ type: v.literal('ping') }),
  ]),
)

interface Guest {
  socket: WebSocket
  address: string | undefined
  rooms: Set<string>
  sent: number
  /** Windows since it last answered a ping. */
  silent: number
}

/** Passes messages between the phones in a room. It stores nothing, and lists no rooms. */
export class MeetingPoint {
  private readonly guests = new Set<Guest>()
  private readonly rooms = new Map<string, Set<Guest>>()
  private readonly timer = setInterval(() => this.sweep(), LIMITS.windowMs).unref()

  constructor(server: Server) {
    const sockets = new WebSocketServer({
      noServer: true,
      path: `/${MEETING_PATH}`,
      maxPayload: LIMITS.messageBytes,
    })
    server.on('upgrade', (request, stream, head) =>
      sockets.handleUpgrade(request, stream, head, (socket) =>
        this.welcome(socket, request.socket.remoteAddress),
      ),
    )
  }

  close(): void {
    clearInterval(this.timer)
    for (const { socket } of this.guests) socket.terminate()
  }

  private welcome(socket: WebSocket, address: string | undefined): void {
    // The library has already closed the connection, with the reason.
    socket.on('error', () => undefined)
    const neighbours = [...this.guests].filter((guest) => guest.address === address)
    if (this.guests.size >= LIMITS.connections || neighbours.length >= LIMITS.connectionsPerAddress) {
      socket.close(TRY_LATER, 'Too many connections')
      return
    }
    const guest: Guest = { socket, address, rooms: new Set(), sent: 0, silent: 0 }
    this.guests.add(guest)
    socket.on('pong', () => {
      guest.silent = 0
    })
    socket.on('message', (data) => {
      const objection = socket.readyState === socket.OPEN && this.hear(guest, String(data))
      if (objection) socket.close(POLICY_VIOLATION, objection)
    })
    socket.on('close', () => {
      this.guests.delete(guest)
      for (const name of guest.rooms) this.leave(guest, name)
    })
  }

  /** Returns what is wrong, if anything. */
  private hear(guest: Guest, data: string): string | undefined {
    if (++guest.sent > LIMITS.messagesPerWindow) return 'Too many messages'
    const { success, output: message } = v.safeParse(Message, data)
    if (!success) return 'Not a signaling message'
    if (message.type === 'ping') {
      this.send(guest, { type: 'pong' })
    } else if (message.type === 'publish') {
      for (const other of this.rooms.get(message.topic) ?? []) if (other !== guest) this.send(other, message)
    } else {
      for (const name of message.topics) {
        if (message.type === 'unsubscribe') this.leave(guest, name)
        else if (!this.enter(guest, name)) return 'Too many rooms, or a full one'
      }
    }
    return undefined
  }

  private enter(guest: Guest, name: string): boolean {
    if (guest.rooms.has(name)) return true
    const room = this.rooms.get(name)
    const full = room ? room.size >= LIMITS.phonesPerRoom : this.rooms.size >= LIMITS.rooms
    if (full || guest.rooms.size >= LIMITS.roomsPerConnection) return false
    this.rooms.set(name, (room ?? new Set<Guest>()).add(guest))
    guest.rooms.add(name)
    return true
  }

  private leave(guest: Guest, name: string): void {
    const room = this.rooms.get(name)
    guest.rooms.delete(name)
    room?.delete(guest)
    if (room?.size === 0) this.rooms.delete(name)
  }

  private send({ socket }: Guest, message: object): void {
    if (socket.bufferedAmount > LIMITS.queuedBytes) socket.terminate()
    else socket.send(JSON.stringify(message))
  }

  private sweep(): void {
    for (const guest of this.guests) {
      guest.sent = 0
      if (++guest.silent > 3) guest.socket.terminate()
      else guest.socket.ping()
    }
  }
}
