type Bytes = Uint8Array<ArrayBuffer>

// Browsers differ on larger data channel messages, and some drop them without an error.
export const FRAME_BYTES = 16 * 1024
export const MAX_MESSAGE_BYTES = 64 * 1024 * 1024
const HEADER_BYTES = 5
const WORTH_COMPRESSING = 4096

/** A message's first frame begins with a flag for compression and the length of the body. */
export async function toFrames(message: Bytes): Promise<Bytes[]> {
  const compressed = message.length >= WORTH_COMPRESSING
  const body = compressed ? await through(new CompressionStream('deflate'), message) : message
  const whole = new Uint8Array(HEADER_BYTES + body.length)
  whole[0] = Number(compressed)
  new DataView(whole.buffer).setUint32(1, body.length)
  whole.set(body, HEADER_BYTES)
  return Array.from({ length: Math.ceil(whole.length / FRAME_BYTES) }, (_, n) =>
    whole.subarray(n * FRAME_BYTES, (n + 1) * FRAME_BYTES),
  )
}

/** Reads one message, or undefined once the frames end. Throws on one that is malformed or too large. */
export async function fromFrames(nextFrame: () => Promise<Bytes | undefined>): Promise<Bytes | undefined> {
  const first = await nextFrame()
  if (!first) return undefined
  const length = new DataView(first.buffer, first.byteOffset, first.length).getUint32(1)
  if (length > MAX_MESSAGE_BYTES) throw new RangeError('Message too large')
  const body = new Uint8Array(length)
  let frame: Bytes | undefined = first.subarray(HEADER_BYTES)
  for (let filled = 0; frame; frame = await nextFrame()) {
    body.set(frame, filled)
    filled += frame.length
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
