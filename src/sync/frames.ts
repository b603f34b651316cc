export type Bytes = Uint8Array<ArrayBuffer>

// Browsers differ on larger data channel messages, and some drop them without an error.
export const FRAME_BYTES = 16 * 1024
export const MAX_MESSAGE_BYTES = 64 * 1024 * 1024
const HEADER_BYTES = 5
const WORTH_COMPRESSING = 4096

// A whole campaign is half ciphertext, and a phone takes longer to compress it than to send it.
const isWorthCompressing = ({ length }: Bytes): boolean =>
  length >= WORTH_COMPRESSING && length <= 1024 * 1024

/** Puts a flag for compression and the length of the body before a message. */
export async function pack(message: Bytes, compress = isWorthCompressing(message)): Promise<Bytes> {
  if (message.length > MAX_MESSAGE_BYTES) throw new RangeError('Message too large')
  return withHeader(compress ? await through(new CompressionStream('deflate'), message) : message, compress)
}

/** The one frame of a message that is too short to compress. */
export const shortFrame = (message: Bytes): Bytes | undefined =>
  message.length < WORTH_COMPRESSING ? withHeader(message, false) : undefined

function withHeader(body: Bytes, compress: boolean): Bytes {
  const whole = new Uint8Array(HEADER_BYTES + body.length)
  whole[0] = Number(compress)
  new DataView(whole.buffer).setUint32(1, body.length)
  whole.set(body, HEADER_BYTES)
  return whole
}

/** Throws on a message that is cut short, malformed or too large. */
export async function unpack(whole: Bytes): Promise<Bytes> {
  const frames = cut(whole, FRAME_BYTES).values()
  const message = await fromFrames(async () => frames.next().value)
  if (!message) throw new RangeError('Message cut short')
  return message
}

export const cut = (whole: Bytes, size: number): Bytes[] =>
  Array.from({ length: Math.ceil(whole.length / size) }, (_, n) => whole.subarray(n * size, (n + 1) * size))

export const toFrames = async (message: Bytes): Promise<Bytes[]> => cut(await pack(message), FRAME_BYTES)

/** Reads one message, or undefined once the frames end. Throws on one that is malformed or too large. */
export async function fromFrames(
  nextFrame: () => Promise<Bytes | undefined>,
  onProgress?: (share: number) => void,
): Promise<Bytes | undefined> {
  const first = await nextFrame()
  if (!first) return undefined
  const length = new DataView(first.buffer, first.byteOffset, first.length).getUint32(1)
  if (length > MAX_MESSAGE_BYTES) throw new RangeError('Message too large')
  const body = new Uint8Array(length)
  let filled = 0
  for (let frame: Bytes | undefined = first; frame; frame = await nextFrame()) {
    if (frame.length > FRAME_BYTES) throw new RangeError('Frame too large')
    const part = frame === first ? frame.subarray(HEADER_BYTES) : frame
    body.set(part, filled)
    filled += part.length
    if (length > FRAME_BYTES) onProgress?.(filled / length)
    if (filled === length) return first[0] ? through(new DecompressionStream('deflate'), body) : body
  }
  return undefined
}

async function through(codec: CompressionStream | DecompressionStream, bytes: Bytes): Promise<Bytes> {
  let size = 0
  const limit = new TransformStream<Bytes, Bytes>({
    transform(chunk, out) {
      size += chunk.length
      if (size > MAX_MESSAGE_BYTES) throw new RangeError('Message too large')
      out.enqueue(chunk)
    },
  })
  const stream = new Blob([bytes]).stream().pipeThrough(codec).pipeThrough(limit)
  return new Uint8Array(await new Response(stream).arrayBuffer())
}
