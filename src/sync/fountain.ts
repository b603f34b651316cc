import { base32crockford } from '@scure/base'
import * as decoding from 'lib0/decoding'
import * as encoding from 'lib0/encoding'
import { setIfUndefined } from 'lib0/map'
import { type Refusal, refuse } from '../journal/action.ts'
import { type Bytes, cut } from './frames.ts'

// A camera misses frames, and waiting for the very ones it missed takes many loops. So after one
// pass of plain pieces, each frame is the XOR of a random choice from one batch, and any will do.

const PREFIX = 'PORCHSEE'
const VERSION = 1
/** With its header, this fills a version 15 QR code. */
export const PIECE_BYTES = 440
export const MAX_SIGHT_BYTES = 8 * 1024 * 1024
const MAX_TEXT_LENGTH = 1000
// A choice of pieces is the bits of one integer.
const BATCH = 30

export type BadFrame = 'notAFrame' | 'frameNewer' | 'tooMuchToShow'

const random32 = (): number => new DataView(crypto.getRandomValues(new Uint8Array(4)).buffer).getUint32(0)
const piecesIn = (length: number): number => Math.ceil(length / PIECE_BYTES)
const sizeOfBatch = (batch: number, pieces: number): number => Math.min(BATCH, pieces - batch * BATCH)

function mixIn(into: Uint8Array, piece: Uint8Array): void {
  for (let n = 0; n < piece.length; n++) into[n] = (into[n] as number) ^ (piece[n] as number)
}

/** One message as an endless run of QR frames. */
export class Fountain {
  private readonly pieces: Bytes[]
  private readonly id = random32()
  private shown = 0

  constructor(private readonly message: Bytes) {
    this.pieces = cut(message, PIECE_BYTES)
  }

  /** The fewest frames that carry it. With one, there is nothing to loop. */
  get length(): number {
    return this.pieces.length
  }

  next(): string {
    const place = this.shown % this.length
    const batch = Math.floor(place / BATCH)
    const all = 2 ** sizeOfBatch(batch, this.length) - 1
    const choice = this.shown++ < this.length ? 1 << (place % BATCH) : random32() & all || all
    const mix = new Uint8Array(Math.min(PIECE_BYTES, this.message.length))
    for (const [n, piece] of this.pieces.slice(batch * BATCH, (batch + 1) * BATCH).entries())
      if (choice & (1 << n)) mixIn(mix, piece)
    const frame = encoding.encode((out) => {
      for (const number of [this.id, this.message.length, batch, choice]) encoding.writeVarUint(out, number)
      encoding.writeUint8Array(out, mix)
    })
    return `${PREFIX}${VERSION}:${base32crockford.encode(frame)}`
  }
}

interface Frame {
  id: number
  length: number
  batch: number
  choice: number
  mix: Uint8Array
}

function readFrame(text: string): Frame | Refusal<BadFrame> {
  const found = text.length <= MAX_TEXT_LENGTH && text.match(new RegExp(`^${PREFIX}(\\d+):(.*)$`))
  if (!found) return refuse('notAFrame')
  if (Number(found[1]) !== VERSION) return refuse('frameNewer')
  try {
    const from = decoding.createDecoder(base32crockford.decode(found[2] ?? ''))
    const read = (): number => decoding.readVarUint(from)
    const frame = { id: read(), length: read(), batch: read(), choice: read() }
    if (frame.length > MAX_SIGHT_BYTES) return refuse('tooMuchToShow')
    const mix = decoding.readTailAsUint8Array(from)
    const size = sizeOfBatch(frame.batch, piecesIn(frame.length))
    const fits = size > 0 && frame.choice < 2 ** size && mix.length === Math.min(PIECE_BYTES, frame.length)
    return fits ? { ...frame, mix } : refuse('notAFrame')
  } catch {
    return refuse('notAFrame')
  }
}

/** Catches frames in any order until they add up to a message. A frame of another message starts afresh. */
export class Basin {
  private catching: string | undefined
  /** Each kept frame, by the place of the first piece in its choice. No two share one. */
  private readonly batches = new Map<number, Frame[]>()
  private caught = 0

  /** Gives the message once, with the frame that completes it. */
  add(text: string): { share: number; message?: Bytes } | Refusal<BadFrame> {
    const frame = readFrame(text)
    if ('refused' in frame) return frame
    if (this.catching !== `${frame.id}/${frame.length}`) {
      this.catching = `${frame.id}/${frame.length}`
      this.batches.clear()
      this.caught = 0
    }
    const pieces = piecesIn(frame.length)
    const news = this.keep(frame)
    if (news) this.caught++
    return {
      share: this.caught / pieces,
      message: news && this.caught === pieces ? this.solve(frame) : undefined,
    }
  }

  private keep(frame: Frame): boolean {
    const kept = setIfUndefined(this.batches, frame.batch, (): Frame[] => [])
    for (let n = 0; frame.choice; n++) {
      if (!(frame.choice & (1 << n))) continue
      const other = kept[n]
      if (!other) {
        kept[n] = frame
        return true
      }
      frame.choice ^= other.choice
      mixIn(frame.mix, other.mix)
    }
    return false
  }

  private solve({ length }: Frame): Bytes {
    const message = new Uint8Array(piecesIn(length) * PIECE_BYTES)
    for (const [batch, kept] of this.batches) {
      for (const [n, { choice, mix }] of [...kept.entries()].reverse()) {
        for (const [later, solved] of kept.entries())
          if (later > n && choice & (1 << later)) mixIn(mix, solved.mix)
        message.set(mix, (batch * BATCH + n) * PIECE_BYTES)
      }
    }
    return message.subarray(0, length)
  }
}
