import { hashOf } from '#core/attachments/hashes.ts'
import type { Bytes } from '#core/encoding/bytes.ts'
import { PIECE_BYTES, type Piece, type Want } from '#net/transport/attachmentMessages.ts'

/** Puts one attachment together from one sender's pieces, in order. */
export class Download {
  private bytes: Bytes | undefined
  private filled = 0

  constructor(readonly hash: string) {}

  get next(): Want {
    return { type: 'want', hash: this.hash, at: this.filled }
  }

  expects({ hash, at }: Piece): boolean {
    return hash === this.hash && at === this.filled
  }

  /** Takes the piece that it expects. With the last, it gives the attachment, if its hash is right. */
  async add({ size, data }: Piece): Promise<Bytes | 'unfinished' | 'failed'> {
    this.bytes ??= new Uint8Array(size)
    if (size !== this.bytes.length || data.length !== Math.min(PIECE_BYTES, size - this.filled))
      return 'failed'
    this.bytes.set(data, this.filled)
    this.filled += data.length
    if (this.filled < size) return 'unfinished'
    return size > 0 && (await hashOf(this.bytes)) === this.hash ? this.bytes : 'failed'
  }
}
