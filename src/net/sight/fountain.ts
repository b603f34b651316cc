import { base32crockford } from '@scure/base'
import * as decoding from 'lib0/decoding'
import * as encoding from 'lib0/encoding'
import { setIfUndefined } from 'lib0/map'
import { type Bytes, randomBytes, splitBytes } from '#core/encoding/bytes.ts'
import { isRefusal, type Refusal, refuse } from '#core/journal/action.ts'

// A fountain code for animated QR codes. A camera misses frames, and waiting for those very frames would
// take many loops. So after one loop of plain pieces, each frame is the XOR of random pieces from one
// batch, and almost any frame makes up for a missed one.

const PREFIX = 'PORCHSEE'
const VERSION = 1
/** With its header, this fills a version 15 QR code. */
export const PIECE_BYTES = 440
export const MAX_SIGHT_BYTES = 8 * 1024 * 1024
const MAX_TEXT_LENGTH = 1000
// So that a mask fits JavaScript's 32-bit operators.
const BATCH_SIZE = 30

type BadFrame = 'notAFrame' | 'frameNewer' | 'tooMuchToShow'

interface Frame {
  /** Random for each message. */
  id: number
  /** Of the whole message. */
  length: number
  batch: number
  /** Which of the batch's pieces are XORed into `data`. */
  mask: number
  data: Uint8Array
}

const random32 = (): number => new DataView(randomBytes(4).buffer).getUint32(0)
const piecesIn = (length: number): number => Math.ceil(length / PIECE_BYTES)
const sizeOfBatch = (batch: number, pieces: number): number =>
  Math.min(BATCH_SIZE, pieces - batch * BATCH_SIZE)

function xorInto(target: Uint8Array, piece: Uint8Array): void {
  for (let n = 0; n < piece.length; n++) target[n] = (target[n] as number) ^ (piece[n] as number)
}

/** Turns one message into an endless run of frames. */
export class FountainEncoder {
  private readonly pieces: Bytes[]
  private readonly id = random32()
  private shown = 0

  constructor(private readonly message: Bytes) {
    this.pieces = splitBytes(message, PIECE_BYTES)
  }

  /** The fewest frames that carry the message. */
  get length(): number {
    return this.pieces.length
  }

  next(): string {
    const index = this.shown % this.length
    const batch = Math.floor(index / BATCH_SIZE)
    const all = 2 ** sizeOfBatch(batch, this.length) - 1
    const mask = this.shown++ < this.length ? 1 << (index % BATCH_SIZE) : random32() & all || all
    const data = new Uint8Array(Math.min(PIECE_BYTES, this.message.length))
    for (const [n, piece] of this.pieces.slice(batch * BATCH_SIZE, (batch + 1) * BATCH_SIZE).entries())
      if (mask & (1 << n)) xorInto(data, piece)
    const frame = encoding.encode((out) => {
      for (const number of [this.id, this.message.length, batch, mask]) encoding.writeVarUint(out, number)
      encoding.writeUint8Array(out, data)
    })
    return `${PREFIX}${VERSION}:${base32crockford.encode(frame)}`
  }
}

function readFrame(text: string): Frame | Refusal<BadFrame> {
  const found = text.length <= MAX_TEXT_LENGTH && text.match(new RegExp(`^${PREFIX}(\\d+):(.*)$`))
  if (!found) return refuse('notAFrame')
  if (Number(found[1]) !== VERSION) return refuse('frameNewer')
  try {
    const from = decoding.createDecoder(base32crockford.decode(found[2] ?? ''))
    const read = (): number => decoding.readVarUint(from)
    const frame = { id: read(), length: read(), batch: read(), mask: read() }
    if (frame.length > MAX_SIGHT_BYTES) return refuse('tooMuchToShow')
    const data = decoding.readTailAsUint8Array(from)
    const size = sizeOfBatch(frame.batch, piecesIn(frame.length))
    const fits = size > 0 && frame.mask < 2 ** size && data.length === Math.min(PIECE_BYTES, frame.length)
    return fits ? { ...frame, data } : refuse('notAFrame')
  } catch {
    return refuse('notAFrame')
  }
}

/** Rebuilds a message from frames in any order, by Gaussian elimination. A frame of another message resets it. */
export class FountainDecoder {
  private messageKey: string | undefined
  /** For each batch, the frames so far, indexed by the lowest bit of their masks. */
  private readonly batches = new Map<number, Frame[]>()
  private rank = 0

  /** Returns the message once, with the frame that completes it. */
  add(text: string): { share: number; message?: Bytes } | Refusal<BadFrame> {
    const frame = readFrame(text)
    if (isRefusal(frame)) return frame
    const messageKey = `${frame.id}/${frame.length}`
    if (this.messageKey !== messageKey) {
      this.messageKey = messageKey
      this.batches.clear()
      this.rank = 0
    }
    const pieces = piecesIn(frame.length)
    const isNew = this.eliminate(frame)
    if (isNew) this.rank++
    return {
      share: this.rank / pieces,
      message: isNew && this.rank === pieces ? this.backSubstitute(frame.length) : undefined,
    }
  }

  /** Reduces the frame by those already held. Keeps it, and returns true, if anything is left. */
  private eliminate(frame: Frame): boolean {
    const rows = setIfUndefined(this.batches, frame.batch, (): Frame[] => [])
    for (let n = 0; frame.mask; n++) {
      if (!(frame.mask & (1 << n))) continue
      const row = rows[n]
      if (!row) {
        rows[n] = frame
        return true
      }
      frame.mask ^= row.mask
      xorInto(frame.data, row.data)
    }
    return false
  }

  private backSubstitute(length: number): Bytes {
    const message = new Uint8Array(piecesIn(length) * PIECE_BYTES)
    for (const [batch, rows] of this.batches) {
      for (const [n, { mask, data }] of [...rows.entries()].reverse()) {
        for (const [later, solved] of rows.entries())
          if (later > n && mask & (1 << later)) xorInto(data, solved.data)
        message.set(data, (batch * BATCH_SIZE + n) * PIECE_BYTES)
      }
    }
    return message.subarray(0, length)
  }
}
