import * as v from 'valibot'
import type { WebSocket } from 'ws'
import { type Handler, POLICY_VIOLATION, sendOrDrop } from './sockets.ts'

export const LIMITS = {
  /** A table has two, and one more for each of its last four secrets. */
  rooms: 2048,
  roomsPerConnection: 32,
  phonesPerRoom: 48,
}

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

interface Client {
  socket: WebSocket
  rooms: Set<string>
}

/** Passes signaling between the phones in a room. It stores nothing, and lists no rooms. */
export class SignalingServer {
  private readonly rooms = new Map<string, Set<Client>>()

  accept(socket: WebSocket): Handler {
    const client: Client = { socket, rooms: new Set() }
    return {
      receive: (data) => {
        const violation = this.receive(client, String(data))
        if (violation) socket.close(POLICY_VIOLATION, violation)
        return undefined
      },
      close: () => {
        for (const name of client.rooms) this.unsubscribe(client, name)
      },
    }
  }

  /** Returns the reason to close the connection, if there is one. */
  private receive(client: Client, data: string): string | undefined {
    const { success, output: message } = v.safeParse(Message, data)
    if (!success) return 'Not a signaling message'
    if (message.type === 'ping') {
      sendOrDrop(client.socket, JSON.stringify({ type: 'pong' }))
    } else if (message.type === 'publish') {
      for (const other of this.rooms.get(message.topic) ?? [])
        if (other !== client) sendOrDrop(other.socket, JSON.stringify(message))
    } else {
      for (const name of message.topics) {
        if (message.type === 'unsubscribe') this.unsubscribe(client, name)
        else if (!this.subscribe(client, name)) return 'Too many rooms, or a full one'
      }
    }
    return undefined
  }

  private subscribe(client: Client, name: string): boolean {
    if (client.rooms.has(name)) return true
    const room = this.rooms.get(name)
    const full = room ? room.size >= LIMITS.phonesPerRoom : this.rooms.size >= LIMITS.rooms
    if (full || client.rooms.size >= LIMITS.roomsPerConnection) return false
    this.rooms.set(name, (room ?? new Set<Client>()).add(client))
    client.rooms.add(name)
    return true
  }

  private unsubscribe(client: Client, name: string): void {
    const room = this.rooms.get(name)
    client.rooms.delete(name)
    room?.delete(client)
    if (room?.size === 0) this.rooms.delete(name)
  }
}
