import { type Bytes, splitBytes } from '#core/encoding/bytes.ts'
import { HEADER_BYTES, inflate, readHeader } from '#core/encoding/compression.ts'
import { MAX_MESSAGE_BYTES, TooLarge } from '#core/encoding/limits.ts'

// Browsers differ on larger data channel messages, and some drop them without an error.
export const FRAME_BYTES = 16 * 1024

/** Frames have no header of their own: that of the packed message says where it ends. */
export const toFrames = (packed: Bytes): Bytes[] => splitBytes(packed, FRAME_BYTES)

/** Reads and unpacks one message, or undefined once the frames end. Throws if it is malformed or too large. */
export async function fromFrames(
  nextFrame: () => Promise<Bytes | undefined>,
  onProgress?: (share: number) => void,
): Promise<Bytes | undefined> {
  const first = await nextFrame()
  if (!first) return undefined
  const { compressed, length } = readHeader(first)
  if (length > MAX_MESSAGE_BYTES) throw new TooLarge('Message too large')
  const body = new Uint8Array(length)
  let filled = 0
  for (let frame: Bytes | undefined = first; frame; frame = await nextFrame()) {
    if (frame.length > FRAME_BYTES) throw new RangeError('Frame too large')
    const part = frame === first ? frame.subarray(HEADER_BYTES) : frame
    body.set(part, filled)
    filled += part.length
    if (length > FRAME_BYTES) onProgress?.(filled / length)
    if (filled === length) return compressed ? inflate(body) : body
  }
  return undefined
}
