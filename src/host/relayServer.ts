import { appendFile } from 'node:fs/promises'
import { setIfUndefined } from 'lib0/map'
import type { WebSocket } from 'ws'
import { SerialQueue } from '#core/lib/serialQueue.ts'
import {
  BEAT_MS,
  type FromHost,
  FromPhone,
  MAX_RECORD_BYTES,
  PART_BYTES,
  readMessage,
  writeMessage,
} from '#net/relay/protocol.ts'
import type { AttachmentStore } from './attachmentStore.ts'
import { RelayRoom } from './relayRoom.ts'
import { RoomAttachments } from './roomAttachments.ts'
import { LIMITS, type RoomStore, roomName } from './roomStore.ts'
import { type Handler, POLICY_VIOLATION, sendOrDrop, TRY_LATER } from './sockets.ts'

interface Visit {
  socket: WebSocket
  room?: RelayRoom
  /** The parts so far of a long record. */
  draft?: string
  draftBytes: number
}

const REFUSED: FromHost = { type: 'receipt', stored: false, crowded: false }

/**
 * Stores each table's encrypted updates, and passes them on. A room is named by a token that comes from the
 * table's secret, so only its members can find it. The host has no key, and never looks inside a record.
 */
export class RelayServer {
  /** Those that someone is in. */
  private readonly rooms = new Map<string, RelayRoom>()

  constructor(
    private readonly store: RoomStore,
    private readonly attachments: AttachmentStore,
    private readonly onDiskError: (error: Error) => void,
  ) {}

  accept(socket: WebSocket): Handler {
    const visit: Visit = { socket, draftBytes: 0 }
    const queue = new SerialQueue()
    let waiting = 0
    const beat = (): void => sendOrDrop(socket, writeMessage({ type: 'beat', attachments: true }))
    const timer = setInterval(beat, BEAT_MS).unref()
    beat()
    return {
      receive: (data) => {
        const message = readMessage(FromPhone, data)
        // No more is read than the disk can take.
        waiting++
        socket.pause()
        queue
          .run(() => (socket.readyState === socket.OPEN ? this.receive(visit, message) : undefined))
          .catch((error: Error) => {
            this.onDiskError(error)
            socket.close(TRY_LATER, 'The host cannot store it')
          })
          .finally(() => --waiting === 0 && socket.resume())
        return message?.type === 'part' ? 'uncounted' : undefined
      },
      close: () => {
        clearInterval(timer)
        queue.run(() => this.leave(visit)).catch(this.onDiskError)
      },
    }
  }

  private async receive(visit: Visit, message: FromPhone | undefined): Promise<void> {
    const { socket, room } = visit
    if (!room && message?.type === 'enter') return this.enter(visit, message)
    if (!room || !message || message.type === 'enter')
      return socket.close(POLICY_VIOLATION, 'Not a relay message')
    switch (message.type) {
      case 'part':
        return this.addPart(visit, message.data)
      case 'record': {
        const upload = {
          draft: visit.draft,
          length: visit.draftBytes + message.data.length,
          end: message.data,
        }
        const fits = upload.length > 0 && upload.length <= MAX_RECORD_BYTES
        const receipt = fits ? await room.write(upload, message.replaces) : REFUSED
        await this.dropDraft(visit)
        return sendOrDrop(socket, writeMessage(receipt))
      }
      case 'say':
        return room.isClosed ? undefined : room.tell({ type: 'said', data: message.data }, socket)
      case 'attachment':
        // Play goes on over this socket, even if the disk refuses an attachment.
        return room.isClosed
          ? undefined
          : room.attachments.receive(socket, message.message).catch(this.onDiskError)
      case 'forward': {
        const [former, moved] = [roomName(message.token), { to: room.name, notice: message.data }]
        if (former === room.name || room.isClosed || !(await this.store.close(former, moved))) return
        this.rooms.get(former)?.close(moved)
        await this.attachments.move(former, room.name)
        room.attachments.announce()
      }
    }
  }

  private async enter(visit: Visit, { token, from }: FromPhone & { type: 'enter' }): Promise<void> {
    const name = roomName(token)
    const room = setIfUndefined(
      this.rooms,
      name,
      () => new RelayRoom(name, this.store, new RoomAttachments(name, this.attachments)),
    )
    if (room.readers.size >= LIMITS.phonesPerRoom) return visit.socket.close(TRY_LATER, 'The room is full')
    visit.room = room
    await room.enter(visit.socket, from)
  }

  private async addPart(visit: Visit, data: Uint8Array): Promise<void> {
    visit.draftBytes += data.length
    if (data.length < PART_BYTES || visit.draftBytes > MAX_RECORD_BYTES)
      return visit.socket.close(POLICY_VIOLATION, 'Too long a record, or too short a part')
    visit.draft ??= this.store.newDraft()
    if (!visit.draft) return visit.socket.close(TRY_LATER, 'Too many uploads')
    await appendFile(visit.draft, data, { mode: 0o600 })
  }

  private async dropDraft(visit: Visit): Promise<void> {
    if (visit.draft) await this.store.dropDraft(visit.draft)
    visit.draft = undefined
    visit.draftBytes = 0
  }

  private async leave(visit: Visit): Promise<void> {
    const { room, socket } = visit
    await room?.leave(socket)
    if (room?.readers.size === 0 && this.rooms.get(room.name) === room) this.rooms.delete(room.name)
    await this.dropDraft(visit)
  }
}
