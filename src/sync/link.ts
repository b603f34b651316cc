import { FRAME_BYTES, fromFrames, toFrames } from './frames.ts'

type Bytes = Uint8Array<ArrayBuffer>

/** Whole messages, in order, to and from one other phone. */
export interface Link {
  send(message: Bytes): void
  /** The next message, or undefined once the link is gone. */
  read(): Promise<Bytes | undefined>
  close(): void
}

// A channel throws once its send queue is full.
const MAX_QUEUED_BYTES = 64 * FRAME_BYTES

/** A link over a data channel. Make it before the channel opens, so that no message is missed. */
export function channelLink(connection: RTCPeerConnection, channel: RTCDataChannel): Link {
  const { readable, writable } = new TransformStream<Bytes, Bytes>()
  const frames = readable.getReader()
  const inbox = writable.getWriter()
  let sending = Promise.resolve()
  let closed = false

  function close(): void {
    if (closed) return
    closed = true
    connection.close()
    inbox.close()
  }

  async function push(message: Bytes): Promise<void> {
    for (const frame of await toFrames(message)) {
      if (channel.bufferedAmount > MAX_QUEUED_BYTES) {
        await new Promise((drained) => channel.addEventListener('bufferedamountlow', drained, { once: true }))
      }
      channel.send(frame)
    }
  }

  channel.binaryType = 'arraybuffer'
  channel.bufferedAmountLowThreshold = MAX_QUEUED_BYTES / 2
  channel.addEventListener('message', ({ data }: MessageEvent<ArrayBuffer>) => {
    if (!closed) inbox.write(new Uint8Array(data))
  })
  channel.addEventListener('close', close)
  connection.addEventListener('connectionstatechange', () => {
    // Before the channel opens, a failure may only mean that the other phone has yet to scan.
    if (connection.connectionState === 'failed' && channel.readyState !== 'connecting') close()
  })

  return {
    close,
    send(message) {
      sending = sending.then(() => push(message)).catch(close)
    },
    read: () =>
      fromFrames(async () => (await frames.read()).value).catch(() => {
        close()
        return undefined
      }),
  }
}
