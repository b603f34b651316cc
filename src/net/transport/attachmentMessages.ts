// What two phones, or a phone and a relay, say about attachments. The names are sent, so they never change.

import * as v from 'valibot'
import { HASH, HASH_LENGTH, MAX_ATTACHMENT_BYTES, MOST_ATTACHMENTS } from '#core/attachments/hashes.ts'
import type { Bytes } from '#core/encoding/bytes.ts'

/** A message then fits one frame of a link, which is all that play can have to wait behind. */
export const PIECE_BYTES = 15 * 1024

const Hash = v.pipe(v.string(), v.regex(HASH))
const Offset = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MAX_ATTACHMENT_BYTES))
/** With a space between each two. */
export const Hashes = v.pipe(v.string(), v.maxLength(MOST_ATTACHMENTS * (HASH_LENGTH + 1)))

export const hashesIn = (list: string): string[] => list.split(' ').filter((hash) => HASH.test(hash))

const Want = v.object({ type: v.literal('want'), hash: Hash, at: Offset })
export type Want = v.InferOutput<typeof Want>

/** `size` is the whole attachment's, and 0 if the sender turns out not to have it. */
const Piece = v.object({
  type: v.literal('piece'),
  hash: Hash,
  at: Offset,
  size: Offset,
  data: v.custom<Bytes>((data) => data instanceof Uint8Array && data.length <= PIECE_BYTES),
})
export type Piece = v.InferOutput<typeof Piece>

export const AttachmentMessage = v.variant('type', [
  /** All that the sender can give. */
  v.object({ type: v.literal('has'), hashes: Hashes }),
  /** Tells a relay to erase these. */
  v.object({ type: v.literal('drop'), hashes: Hashes }),
  Want,
  Piece,
])
export type AttachmentMessage = v.InferOutput<typeof AttachmentMessage>

export const pieceOf = ({ hash, at }: Want, whole: Bytes = new Uint8Array()): Piece => ({
  type: 'piece',
  hash,
  at,
  size: whole.length,
  data: whole.subarray(at, at + PIECE_BYTES),
})
