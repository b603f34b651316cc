import type { IncomingMessage, Server } from 'node:http'
import { type WebSocket, WebSocketServer } from 'ws'
import { RELAY_PROTOCOL } from '#net/relay/protocol.ts'

export const MEETING_PATH = 'meet'

export const LIMITS = {
  messageBytes: 32 * 1024,
  /** For one connection. Eight phones that all arrive at once send about 60 each. */
  messagesPerWindow: 500,
  windowMs: 10_000,
  /** A phone has two: one for signaling, and one for the relay. */
  connections: 4096,
  connectionsPerAddress: 128,
  /** Unsent to one connection. */
  queuedBytes: 1024 * 1024,
}

export const POLICY_VIOLATION = 1008
export const TRY_LATER = 1013

/** What a service does with one connection. */
export interface Handler {
  /** A message that has a limit of its own is `uncounted`. */
  receive(data: Buffer): 'uncounted' | undefined
  close(): void
}

interface Client {
  address: string | undefined
  /** Messages in this window. */
  received: number
  missedPings: number
}

/** Behind a proxy on this computer, the address is the one that the proxy adds. */
function addressOf({ socket, headers }: IncomingMessage): string | undefined {
  const isProxied = /^(::1|(::ffff:)?127\..*)$/.test(socket.remoteAddress ?? '')
  return (
    (isProxied &&
      String(headers['x-forwarded-for'] ?? '')
        .split(',')
        .at(-1)
        ?.trim()) ||
    socket.remoteAddress
  )
}

/** A phone that does not read is dropped. It asks again for what it missed. */
export function sendOrDrop(socket: WebSocket, data: string | Uint8Array): void {
  if (socket.bufferedAmount > LIMITS.queuedBytes) socket.terminate()
  else socket.send(data)
}

/** Accepts the meeting point's WebSockets, holds each to its limits, and hands it to a service. */
export class SocketServer {
  private readonly clients = new Map<WebSocket, Client>()
  private readonly timer = setInterval(() => this.startWindow(), LIMITS.windowMs).unref()

  constructor(
    server: Server,
    private readonly services: Record<'signaling' | 'relay', { accept(socket: WebSocket): Handler }>,
  ) {
    const sockets = new WebSocketServer({
      noServer: true,
      path: `/${MEETING_PATH}`,
      maxPayload: LIMITS.messageBytes,
    })
    server.on('upgrade', (request, stream, head) =>
      sockets.handleUpgrade(request, stream, head, (socket) => this.accept(socket, addressOf(request))),
    )
  }

  close(): void {
    clearInterval(this.timer)
    for (const socket of this.clients.keys()) socket.terminate()
  }

  private accept(socket: WebSocket, address: string | undefined): void {
    // The library has already closed the connection, with the reason.
    socket.on('error', () => undefined)
    const fromSameAddress = [...this.clients.values()].filter((client) => client.address === address)
    if (this.clients.size >= LIMITS.connections || fromSameAddress.length >= LIMITS.connectionsPerAddress) {
      socket.close(TRY_LATER, 'Too many connections')
      return
    }
    const client: Client = { address, received: 0, missedPings: 0 }
    const handler = this.services[socket.protocol === RELAY_PROTOCOL ? 'relay' : 'signaling'].accept(socket)
    this.clients.set(socket, client)
    socket.on('pong', () => {
      client.missedPings = 0
    })
    socket.on('message', (data: Buffer) => {
      if (socket.readyState !== socket.OPEN) return
      // A pong waits behind a long upload.
      client.missedPings = 0
      if (client.received >= LIMITS.messagesPerWindow) socket.close(POLICY_VIOLATION, 'Too many messages')
      else if (handler.receive(data) !== 'uncounted') client.received++
    })
    socket.on('close', () => {
      this.clients.delete(socket)
      handler.close()
    })
  }

  private startWindow(): void {
    for (const [socket, client] of this.clients) {
      client.received = 0
      if (++client.missedPings > 3) socket.terminate()
      else socket.ping()
    }
  }
}
