import { type DerivedKey, decrypt, encrypt, keyFrom } from '#core/crypto/encryption.ts'
import { type Bytes, splitBytes, toBytes } from '#core/encoding/bytes.ts'
import { pack, unpack } from '#core/encoding/compression.ts'
import { SerialQueue } from '#core/lib/serialQueue.ts'
import type { AttachmentMessage } from '#net/transport/attachmentMessages.ts'
import { LogReader } from './logReader.ts'
import {
  BEAT_MS,
  type Cursor,
  FromHost,
  type FromPhone,
  PART_BYTES,
  RELAY_PROTOCOL,
  readMessage,
  START,
  writeMessage,
} from './protocol.ts'

const SILENCE_MS = 2.5 * BEAT_MS

/** Its name is the token that opens the table's room, and it encrypts all that goes there. */
const relayKey = (secret: string): Promise<DerivedKey> => keyFrom(toBytes(secret), 'relay', 256)

export interface Receipt {
  stored: boolean
  crowded: boolean
}

export interface RoomEvents {
  /** The log has been replaced, and is read again from its start. */
  onRestart?(): void
  onRecord(update: Bytes): void
  /** How much has arrived, from 0 to 1, of a log that takes several messages. */
  onProgress?(share: number): void
  /** Every record up to here has been read, and there are no more just now. */
  onCurrent(cursor: Cursor): void
  onSaid?(said: Bytes): void
  onMoved?(notice: Bytes): void
  onAttachment?(message: AttachmentMessage): void
}

/** One connection to a table's room at a relay. It encrypts what it sends, and skips what it cannot decrypt. */
export class RelaySocket {
  readonly closed: Promise<void>
  /** The address has a relay. A plain signaling server accepts the socket and says nothing, and is told nothing. */
  greeted = false
  /** The host is of a release that stores them. */
  takesAttachments = false
  private readonly socket: WebSocket
  private readonly key: Promise<DerivedKey>
  private readonly arrivals = new SerialQueue()
  private log: LogReader
  private onReceipt: ((receipt: Receipt) => void) | undefined
  private timer: ReturnType<typeof setTimeout> | undefined
  private ended = false
  private onClosed = (): void => undefined

  constructor(
    url: string,
    secret: string,
    private readonly from: Cursor,
    private readonly events: RoomEvents,
  ) {
    this.key = relayKey(secret)
    this.log = new LogReader(from)
    this.closed = new Promise((resolve) => {
      this.onClosed = resolve
    })
    this.socket = new WebSocket(url, RELAY_PROTOCOL)
    this.socket.binaryType = 'arraybuffer'
    this.socket.onerror = this.socket.onclose = () => this.close()
    this.socket.onmessage = ({ data }) => {
      this.expectMore()
      const message = readMessage(FromHost, new Uint8Array(data))
      if (message)
        this.arrivals.run(() => (this.ended ? undefined : this.receive(message))).catch(() => this.close())
    }
    this.expectMore()
  }

  /** One at a time. It is stored once the host has it on disk. */
  async upload(update: Bytes, replaces?: Cursor): Promise<Receipt> {
    const parts = splitBytes(await encrypt(await pack(update), await this.key), PART_BYTES)
    const last = parts.pop() as Bytes
    for (const data of parts) this.send({ type: 'part', data })
    this.send({ type: 'record', data: last, replaces })
    return new Promise((resolve) => {
      this.onReceipt = resolve
      if (this.ended) resolve({ stored: false, crowded: false })
    })
  }

  async say(said: Bytes): Promise<void> {
    const data = await encrypt(said, await this.key)
    if (data.length <= PART_BYTES) this.send({ type: 'say', data })
  }

  /** An attachment is ciphertext already, and the host checks it against its hash. */
  sendAttachment(message: AttachmentMessage): void {
    this.send({ type: 'attachment', message })
  }

  async forward(formerSecret: string, notice: Bytes): Promise<void> {
    this.send({ type: 'forward', token: (await relayKey(formerSecret)).name, data: notice })
  }

  /** Takes effect at once. A dead socket would take a long time to report that it has closed. */
  close(): void {
    if (this.ended) return
    this.ended = true
    clearTimeout(this.timer)
    this.socket.close()
    this.onReceipt?.({ stored: false, crowded: false })
    this.onClosed()
  }

  private send(message: FromPhone): void {
    if (!this.ended) this.socket.send(writeMessage(message))
  }

  private expectMore(): void {
    clearTimeout(this.timer)
    if (!this.ended) this.timer = setTimeout(() => this.close(), SILENCE_MS)
  }

  private async receive(message: FromHost): Promise<void> {
    const key = await this.key
    switch (message.type) {
      case 'beat':
        if (!this.greeted) this.send({ type: 'enter', token: key.name, from: this.from })
        this.greeted = true
        this.takesAttachments = message.attachments === true
        break
      case 'attachment':
        return this.events.onAttachment?.(message.message)
      case 'log':
        return this.readLog(message, key)
      case 'receipt':
        return this.onReceipt?.(message)
      case 'moved':
        return this.events.onMoved?.(message.data)
      case 'said':
        return decrypt(message.data, key)
          .then((said) => this.ended || this.events.onSaid?.(said))
          .then(ignore, ignore)
    }
  }

  private async readLog({ at, size, data }: FromHost & { type: 'log' }, key: DerivedKey): Promise<void> {
    if (at !== this.log.at) {
      this.log = new LogReader(START)
      this.events.onRestart?.()
    }
    for (const record of this.log.read(data)) {
      // Whoever has what a damaged record held uploads it again.
      await decrypt(record, key)
        .then(unpack)
        .then((update) => this.ended || this.events.onRecord(update))
        .catch(ignore)
    }
    if (this.ended) return
    if (this.log.at === size) this.events.onCurrent(this.log.cursor)
    else this.events.onProgress?.(this.log.at / size)
  }
}

const ignore = (): void => undefined

/** Every update in a room, even a closed one. Undefined if the relay is out of reach. */
export async function readRoom(url: string, secret: string): Promise<Bytes[] | undefined> {
  const updates: Bytes[] = []
  let isWhole = false
  const socket: RelaySocket = new RelaySocket(url, secret, START, {
    onRecord: (update) => updates.push(update),
    onCurrent() {
      isWhole = true
      socket.close()
    },
  })
  await socket.closed
  return isWhole ? updates : undefined
}
