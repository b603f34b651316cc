import type { WebSocket } from 'ws'
import { SerialQueue } from '#core/lib/serialQueue.ts'
import { type Cursor, type FromHost, writeMessage } from '#net/relay/protocol.ts'
import type { RoomAttachments } from './roomAttachments.ts'
import type { RoomLog, Upload } from './roomLog.ts'
import type { Moved, RoomStore } from './roomStore.ts'
import { sendOrDrop } from './sockets.ts'

interface Reader {
  /** How much of the log it has been sent. Undefined until its cursor has been checked. */
  at?: number
  sending: boolean
}

/** The phones that are in one room now. Each is sent the log from where it had got to, as fast as it reads. */
export class RelayRoom {
  readonly readers = new Map<WebSocket, Reader>()
  /** Orders all use of the log. */
  private readonly queue = new SerialQueue()
  private log: RoomLog | undefined
  private moved: Moved | undefined

  constructor(
    readonly name: string,
    private readonly store: RoomStore,
    readonly attachments: RoomAttachments,
  ) {}

  async enter(socket: WebSocket, from: Cursor): Promise<void> {
    const reader: Reader = { sending: false }
    this.readers.set(socket, reader)
    await this.withLog(async (log) => {
      if (this.moved) socket.send(writeMessage({ type: 'moved', data: this.moved.notice }))
      reader.at = (await log.has(from)) ? from.at : 0
    })
    this.catchUp(socket, reader)
  }

  /** Settles when the room has no write in progress. */
  leave(socket: WebSocket): Promise<unknown> {
    this.readers.delete(socket)
    this.attachments.leave(socket)
    return this.queue.settled()
  }

  /** A closed room takes no writes, so a phone that was removed can add nothing. */
  write(upload: Upload, replaces?: Cursor): Promise<FromHost> {
    return this.withLog(async (log) => {
      const stored = !this.moved && (await this.store.write(this.name, log, upload, replaces))
      for (const [socket, reader] of stored ? this.readers : []) {
        if (reader.at === undefined) continue
        if (replaces) reader.at = 0
        this.catchUp(socket, reader)
      }
      return { type: 'receipt', stored, crowded: !this.moved && log.crowded }
    })
  }

  get isClosed(): boolean {
    return this.moved !== undefined
  }

  close(moved: Moved): void {
    this.moved = moved
    this.tell({ type: 'moved', data: moved.notice })
  }

  tell(message: FromHost, except?: WebSocket): void {
    const data = writeMessage(message)
    for (const socket of this.readers.keys()) if (socket !== except) sendOrDrop(socket, data)
  }

  private withLog<T>(work: (log: RoomLog) => Promise<T>): Promise<T> {
    return this.queue.run(async () => {
      if (!this.log) {
        const moved = await this.store.moved(this.name)
        this.moved ??= moved
        this.log = await this.store.openLog(this.name)
      }
      return work(this.log)
    })
  }

  private async catchUp(socket: WebSocket, reader: Reader): Promise<void> {
    if (reader.sending) return
    reader.sending = true
    try {
      do {
        // The wait for the socket is outside the queue, so a slow phone holds up no other.
        const { sent } = await this.withLog(async (log) => {
          const at = reader.at ?? 0
          const data = await log.read(at)
          reader.at = at + data.length
          const message = writeMessage({ type: 'log', at, size: log.size, data })
          return { sent: new Promise((resolve) => socket.send(message, resolve)) }
        })
        await sent
      } while (reader.at !== this.log?.size && this.readers.has(socket))
    } catch {
      socket.terminate()
    }
    reader.sending = false
  }
}
