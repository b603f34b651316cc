import { signal } from '@preact/signals'
import { uint32 } from 'lib0/random'
import * as Y from 'yjs'
import type { Bytes } from '#core/encoding/bytes.ts'
import type { Table } from '#core/table/table.ts'
import type { Mesh } from '#net/transport/mesh.ts'
import type { SideChannel } from '#net/transport/sideChannels.ts'
import { type Bookmark, loadBookmark, noBookmark, saveBookmark } from './bookmark.ts'
import { RelayedAwareness } from './relayedAwareness.ts'
import { RelaySocket } from './relaySocket.ts'

/** Keeps typing well under the host's limit on messages. */
const UPLOAD_GAP_MS = 100
/** Another phone's change is left to that phone at first. The random part keeps the rest from all sending it. */
const othersDelay = (): number => 2000 + (uint32() % 2000)
/** Attachments then take at most half of the host's limit on messages. */
const SIDE_GAP_MS = 40
const FULL_RETRY_MS = 15_000
const SAVE_AFTER_MS = 2000
const FIRST_RETRY_MS = 500
const MAX_RETRY_MS = 10_000
/** For an address that has never answered as a relay, such as a plain signaling server. */
const MAX_UNANSWERED_RETRY_MS = 60_000

export interface RelayOptions {
  url: string
  secret: string
  table: Table
  mesh: Mesh
  /** To leave in the rooms of the table's earlier secrets. */
  notices(): Promise<[formerSecret: string, notice: Bytes][]>
  /** The table has moved from this room. */
  onNotice(notice: Bytes): void
}

/**
 * Keeps a table in step with its room at one relay. The room is a log of encrypted Yjs updates: this reads it,
 * and uploads whatever the log lacks, whoever wrote it.
 */
export class Relay {
  readonly state = signal<'away' | 'reached' | 'full'>('away')
  /** The host has stored every change that was made on this phone. */
  readonly hasMine = signal(false)
  private bookmark: Bookmark = noBookmark()
  private socket: RelaySocket | undefined
  private side: SideChannel | undefined
  /** The log has been read to its end over this socket, so `unsent` is all that it may lack. */
  private current = false
  private unsent: Uint8Array[] = []
  private uploading = false
  private uploadAt = Infinity
  private localChanges = 0
  private retryIn = FIRST_RETRY_MS
  private everGreeted = false
  private left = false
  private readonly timers: Partial<Record<'retry' | 'upload' | 'save', ReturnType<typeof setTimeout>>> = {}
  private readonly awareness: RelayedAwareness

  constructor(private readonly options: RelayOptions) {
    const { table, mesh, url } = options
    this.awareness = new RelayedAwareness(mesh.awareness, (said) => this.current && this.socket?.say(said))
    table.doc.on('update', this.onUpdate)
    loadBookmark(table, url).then((bookmark) => {
      if (this.socket) return
      this.bookmark = bookmark
      this.reconnect()
    })
  }

  /** Replaces the socket, which may have died while the phone slept. */
  reconnect(): void {
    if (this.left) return
    const { url, secret, table, mesh, onNotice } = this.options
    this.disconnect()
    // With no cursor, the host cannot say whether its log is still the one that was partly read.
    if (this.bookmark.cursor.at === 0) this.bookmark = noBookmark()
    const socket: RelaySocket = new RelaySocket(url, secret, this.bookmark.cursor, {
      onRestart: () => {
        this.bookmark = noBookmark()
        this.current = false
      },
      onRecord: (update) => {
        Y.applyUpdate(table.doc, update, this)
        this.bookmark.coverage.add(update)
      },
      onProgress(share) {
        mesh.progress.value = Math.floor(100 * share) / 100
      },
      onCurrent: (cursor) => {
        this.bookmark.cursor = cursor
        this.after('save', SAVE_AFTER_MS, () => this.current && saveBookmark(table, url, this.bookmark))
        if (!this.current) this.onCaughtUp()
      },
      onAttachment: (message) => this.side && mesh.sideChannels.onMessage?.(this.side, message),
      onSaid: (said) => this.awareness.receive(said),
      // Nothing more is read, because a removed phone may have written it. The notice may change, so it is asked for again.
      onMoved: (notice) => {
        socket.close()
        this.hasMine.value = false
        onNotice(notice)
      },
    })
    this.socket = socket
    socket.closed.then(() => {
      if (this.socket !== socket) return
      this.disconnect()
      this.state.value = 'away'
      this.everGreeted ||= socket.greeted
      this.after('retry', this.retryIn, () => this.reconnect())
      this.retryIn = Math.min(2 * this.retryIn, this.everGreeted ? MAX_RETRY_MS : MAX_UNANSWERED_RETRY_MS)
    })
  }

  async leaveNotices(): Promise<void> {
    const notices = await this.options.notices()
    if (this.current) for (const [secret, notice] of notices) this.socket?.forward(secret, notice)
  }

  /** Nothing is sent after the call. */
  leave(): void {
    this.left = true
    this.disconnect()
    this.awareness.stop()
    this.options.table.doc.off('update', this.onUpdate)
  }

  private disconnect(): void {
    for (const timer of Object.values(this.timers)) clearTimeout(timer)
    this.socket?.close()
    this.socket = undefined
    this.options.mesh.sideChannels.remove(this.side)
    this.side = undefined
    this.current = false
    this.unsent = []
    this.uploadAt = Infinity
  }

  private onCaughtUp(): void {
    this.current = true
    this.retryIn = FIRST_RETRY_MS
    this.state.value = 'reached'
    this.unsent = [this.bookmark.coverage.missingFrom(this.options.table.doc)]
    this.uploadIn(0)
    this.awareness.announce()
    this.leaveNotices()
    this.openSideChannel()
  }

  private openSideChannel(): void {
    const { socket } = this
    if (this.side || !socket?.takesAttachments) return
    this.side = { send: (message) => socket.sendAttachment(message), isLive: () => true, gapMs: SIDE_GAP_MS }
    this.options.mesh.sideChannels.add(this.side)
  }

  private readonly onUpdate = (
    update: Uint8Array,
    origin: unknown,
    _doc: Y.Doc,
    { local }: Y.Transaction,
  ): void => {
    if (origin === this) return
    if (local) {
      this.localChanges++
      this.hasMine.value = false
    }
    if (!this.current) return
    this.unsent.push(update)
    // Even with no delay this runs after the effect that leaves the room, if the update removes a phone.
    this.uploadIn(local || origin === null ? 0 : othersDelay())
  }

  private uploadIn(delay: number): void {
    if (Date.now() + delay >= this.uploadAt) return
    this.uploadAt = Date.now() + delay
    if (!this.uploading) this.after('upload', delay, () => this.upload())
  }

  private async upload(): Promise<void> {
    const { socket, localChanges } = this
    this.uploadAt = Infinity
    if (!socket || !this.current) return
    const updates = this.unsent.splice(0).filter((update) => !this.bookmark.coverage.covers(update))
    this.uploading = true
    const stored =
      updates.length === 0 || (await this.send(socket, Y.mergeUpdates(updates) as Bytes).catch(() => false))
    this.uploading = false
    if (socket === this.socket) {
      this.state.value = stored ? 'reached' : 'full'
      this.hasMine.value = stored && localChanges === this.localChanges
      if (!stored) {
        this.unsent.unshift(...updates)
        this.uploadAt = Date.now() + FULL_RETRY_MS
      }
    }
    if (this.uploadAt < Infinity)
      this.after('upload', Math.max(UPLOAD_GAP_MS, this.uploadAt - Date.now()), () => this.upload())
  }

  private async send(socket: RelaySocket, update: Bytes): Promise<boolean> {
    const { stored, crowded } = await socket.upload(update)
    if (crowded && this.current)
      await socket.upload(Y.encodeStateAsUpdate(this.options.table.doc) as Bytes, this.bookmark.cursor)
    return stored
  }

  private after(name: keyof Relay['timers'], delay: number, run: () => unknown): void {
    clearTimeout(this.timers[name])
    this.timers[name] = setTimeout(run, delay)
  }
}
