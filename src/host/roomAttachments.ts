import { setIfUndefined } from 'lib0/map'
import type { WebSocket } from 'ws'
import { hashOf } from '#core/attachments/hashes.ts'
import { Download } from '#net/attachments/download.ts'
import { writeMessage } from '#net/relay/protocol.ts'
import {
  type AttachmentMessage,
  hashesIn,
  type Piece,
  pieceOf,
  type Want,
} from '#net/transport/attachmentMessages.ts'
import type { AttachmentStore } from './attachmentStore.ts'
import { sendOrDrop } from './sockets.ts'

interface Phone {
  offers: string[]
  download?: Download
}

const send = (socket: WebSocket, message: AttachmentMessage): void =>
  sendOrDrop(socket, writeMessage({ type: 'attachment', message }))

/** Trades one room's attachments with its phones, as another phone would: it asks for what it lacks. */
export class RoomAttachments {
  /** Those that have spoken of attachments. */
  private readonly phones = new Map<WebSocket, Phone>()

  constructor(
    private readonly room: string,
    private readonly store: AttachmentStore,
  ) {}

  async receive(socket: WebSocket, message: AttachmentMessage): Promise<void> {
    if (!this.phones.has(socket)) this.tell(socket)
    const phone = setIfUndefined(this.phones, socket, (): Phone => ({ offers: [] }))
    if (message.type === 'want') await this.serve(socket, message)
    else if (message.type === 'piece') await this.take(socket, phone, message)
    else if (message.type === 'drop') await this.erase(hashesIn(message.hashes))
    else phone.offers = hashesIn(message.hashes)
    this.askForMore()
  }

  leave(socket: WebSocket): void {
    this.phones.delete(socket)
    this.askForMore()
  }

  /** Tells every phone what the room now has. */
  announce(): void {
    for (const socket of this.phones.keys()) this.tell(socket)
  }

  private tell(socket: WebSocket): void {
    send(socket, { type: 'has', hashes: this.store.hashesIn(this.room).join(' ') })
  }

  private async erase(hashes: string[]): Promise<void> {
    const held = this.store.hashesIn(this.room).filter((hash) => hashes.includes(hash))
    if (held.length === 0) return
    await this.store.erase(this.room, held)
    this.announce()
  }

  /** A file that the disk has damaged is erased, so that a phone sends it again. */
  private async serve(socket: WebSocket, want: Want): Promise<void> {
    const bytes = await this.store.read(this.room, want.hash)
    const isWhole = bytes && (want.at > 0 || (await hashOf(bytes)) === want.hash)
    if (!isWhole) await this.erase([want.hash])
    send(socket, pieceOf(want, isWhole ? bytes : undefined))
  }

  private async take(socket: WebSocket, phone: Phone, piece: Piece): Promise<void> {
    const { download } = phone
    if (!download?.expects(piece)) return
    const outcome = await download.add(piece)
    if (outcome === 'unfinished') return send(socket, download.next)
    const offers = phone.offers.filter((hash) => outcome !== 'failed' || hash !== download.hash)
    // If it cannot be stored, nothing more is asked of this phone until it next says what it has.
    phone.offers = []
    try {
      if (outcome !== 'failed' && !(await this.store.write(this.room, download.hash, outcome))) return
      phone.offers = offers
      this.announce()
    } finally {
      phone.download = undefined
    }
  }

  /** Each phone is asked for a different one. */
  private askForMore(): void {
    const taken = new Set(this.store.hashesIn(this.room))
    for (const { download } of this.phones.values()) if (download) taken.add(download.hash)
    for (const [socket, phone] of this.phones) {
      const hash = !phone.download && phone.offers.find((each) => !taken.has(each))
      if (!hash) continue
      taken.add(hash)
      phone.download = new Download(hash)
      send(socket, phone.download.next)
    }
  }
}
