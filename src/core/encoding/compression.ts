import { type Bytes, splitBytes } from './bytes.ts'
import { MAX_MESSAGE_BYTES, TooLarge } from './limits.ts'

// A packed message is a header (a flag for compression, and the body's length as a uint32) and the body.

export const HEADER_BYTES = 5
const CODEC_INPUT_BYTES = 16 * 1024
const MIN_COMPRESSED_BYTES = 4096
// A whole campaign is half ciphertext, and a phone takes longer to compress it than to send it.
const MAX_COMPRESSED_BYTES = 1024 * 1024

export const isWorthCompressing = ({ length }: Bytes): boolean =>
  length >= MIN_COMPRESSED_BYTES && length <= MAX_COMPRESSED_BYTES

export function withHeader(body: Bytes, compressed: boolean): Bytes {
  const packed = new Uint8Array(HEADER_BYTES + body.length)
  packed[0] = Number(compressed)
  new DataView(packed.buffer).setUint32(1, body.length)
  packed.set(body, HEADER_BYTES)
  return packed
}

export const readHeader = (start: Bytes): { compressed: boolean; length: number } => ({
  compressed: start[0] !== 0,
  length: new DataView(start.buffer, start.byteOffset, start.length).getUint32(1),
})

export async function pack(message: Bytes, compress = isWorthCompressing(message)): Promise<Bytes> {
  if (message.length > MAX_MESSAGE_BYTES) throw new TooLarge('Message too large')
  return withHeader(compress ? await deflate(message) : message, compress)
}

/** Throws on a message that is cut short, malformed or too large. */
export async function unpack(packed: Bytes): Promise<Bytes> {
  const { compressed, length } = readHeader(packed)
  if (packed.length < HEADER_BYTES + length) throw new RangeError('Message cut short')
  if (length > MAX_MESSAGE_BYTES) throw new TooLarge('Message too large')
  const body = packed.subarray(HEADER_BYTES)
  if (body.length > length) throw new RangeError('Bytes after the message')
  return compressed ? inflate(body) : body
}

/** Feeds the codec small pieces, because it returns all the output of one piece at once. */
async function through(
  codec: CompressionStream | DecompressionStream,
  bytes: Bytes,
  take?: (chunk: Bytes, at: number) => void,
): Promise<number> {
  const pieces = splitBytes(bytes, CODEC_INPUT_BYTES).values()
  const source = new ReadableStream<Bytes>({
    pull(out) {
      const { value } = pieces.next()
      if (value) out.enqueue(value)
      else out.close()
    },
  })
  let size = 0
  const sink = new WritableStream<Bytes>({
    write(chunk) {
      if (size + chunk.length > MAX_MESSAGE_BYTES) throw new TooLarge('Message too large')
      take?.(chunk, size)
      size += chunk.length
    },
  })
  await source.pipeThrough(codec).pipeTo(sink)
  return size
}

async function deflate(message: Bytes): Promise<Bytes> {
  const chunks: [Bytes, number][] = []
  const body = new Uint8Array(
    await through(new CompressionStream('deflate'), message, (...chunk) => chunks.push(chunk)),
  )
  for (const [chunk, at] of chunks) body.set(chunk, at)
  return body
}

/** Inflates once only to measure, so that a body which expands past the limit takes no memory. */
export async function inflate(body: Bytes): Promise<Bytes> {
  const message = new Uint8Array(await through(new DecompressionStream('deflate'), body))
  await through(new DecompressionStream('deflate'), body, (chunk, at) => message.set(chunk, at))
  return message
}
