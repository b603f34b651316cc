import type { Attachments } from '#core/attachments/attachments.ts'
import type { Bytes } from '#core/encoding/bytes.ts'
import { type AttachmentMessage, type Piece, pieceOf, type Want } from '#net/transport/attachmentMessages.ts'
import type { SideChannel } from '#net/transport/sideChannels.ts'
import type { Download } from './download.ts'

const ANSWER_MS = 4000

const sleep = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms))

/** A phone or a relay at the other end of a side channel. It paces all that is sent there. */
export class AttachmentPeer {
  /** What it has. Undefined until it says, which an earlier release never does. */
  offers: Set<string> | undefined
  /** The last list that it was sent. */
  told: string | undefined
  failedAt = 0
  /** Only the latest message of each type waits, so nothing piles up. */
  private readonly outbox = new Map<string, () => AttachmentMessage | Promise<AttachmentMessage>>()
  private sending = false
  private closed = false
  private asked: { download: Download; answer(piece?: Piece): void } | undefined
  /** So that storage is read once for all of an attachment's pieces. */
  private serving: { hash: string; bytes: Bytes } | undefined

  /** `playingFor` is how long to hold back, because play is being sent or drawn. */
  constructor(
    readonly channel: SideChannel,
    private readonly attachments: Attachments,
    private readonly playingFor: () => number,
  ) {}

  send(message: AttachmentMessage): void {
    this.enqueue(message.type, () => message)
  }

  /** Gives the next piece, or undefined if none comes in time. */
  ask(download: Download): Promise<Piece | undefined> {
    return new Promise((resolve) => {
      const answer = (piece?: Piece): void => {
        clearTimeout(timer)
        this.asked = undefined
        resolve(piece)
      }
      const timer = setTimeout(answer, ANSWER_MS)
      this.asked = { download, answer }
      this.send(download.next)
    })
  }

  onPiece(piece: Piece): void {
    if (this.asked?.download.expects(piece)) this.asked.answer(piece)
  }

  onWant(want: Want): void {
    this.enqueue('piece', async () => {
      const { hash } = want
      const bytes = this.serving?.hash === hash ? this.serving.bytes : await this.attachments.read(hash)
      this.serving = bytes && { hash, bytes }
      return pieceOf(want, bytes)
    })
  }

  /** Nothing is sent after the call. */
  close(): void {
    this.closed = true
    this.outbox.clear()
    this.asked?.answer()
  }

  private async enqueue(
    type: string,
    make: () => AttachmentMessage | Promise<AttachmentMessage>,
  ): Promise<void> {
    this.outbox.set(type, make)
    if (this.sending) return
    this.sending = true
    // A map's iterator also visits what is added on the way.
    for (const [next, makeNext] of this.outbox) {
      this.outbox.delete(next)
      const wait = this.playingFor()
      if (wait > 0) await sleep(wait)
      const message = await makeNext()
      if (!this.closed) this.channel.send(message)
      await sleep(this.channel.gapMs)
    }
    this.sending = false
  }
}
