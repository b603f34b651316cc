import { type Bytes, FRAME_BYTES, fromFrames, shortFrame, toFrames } from './frames.ts'

export const BEAT_MS = 2500
/** A link that has missed two beats is taken to be down, though it may yet revive. */
export const QUIET_MS = 2 * BEAT_MS + 1000

/** Whole messages, in order, to and from one other phone. */
export interface Link {
  send(message: Bytes): void
  /** The next message, or undefined once the link is gone. A long one reports its progress. */
  read(onProgress?: (share: number) => void): Promise<Bytes | undefined>
  /** Milliseconds since anything arrived. */
  silence(): number
  close(): void
}

export const isLive = (link: Link): boolean => link.silence() < QUIET_MS

// A channel throws once 16 MiB are queued. Under that, it goes on sending while the page is busy.
const MAX_QUEUED_BYTES = 512 * FRAME_BYTES

/**
 * A link over a data channel. Make it before the channel opens, so that no message is missed.
 * It outlasts a connection that has failed, because redialling can revive one.
 */
export function channelLink(connection: RTCPeerConnection, channel: RTCDataChannel): Link {
  const inbox: Bytes[] = []
  let wake: (() => void) | undefined
  let sending = Promise.resolve()
  let queued = 0
  let closed = false
  let heardAt = Date.now()

  function close(): void {
    if (closed) return
    closed = true
    connection.close()
    wake?.()
  }

  async function nextFrame(): Promise<Bytes | undefined> {
    if (inbox.length === 0 && !closed) await new Promise<void>((woken) => (wake = woken))
    return inbox.shift()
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
    heardAt = Date.now()
    if (!closed) inbox.push(new Uint8Array(data))
    wake?.()
  })
  channel.addEventListener('close', close)
  channel.addEventListener('open', () => {
    heardAt = Date.now()
  })

  return {
    close,
    silence: () => (closed ? Infinity : Date.now() - heardAt),
    send(message) {
      // An action leaves at once: waiting its turn would put it behind this phone's redraw.
      const frame =
        queued === 0 &&
        channel.readyState === 'open' &&
        channel.bufferedAmount < MAX_QUEUED_BYTES &&
        shortFrame(message)
      if (frame) return channel.send(frame)
      queued++
      sending = sending
        .then(() => push(message))
        .catch(close)
        .then(() => void queued--)
    },
    read: (onProgress) =>
      fromFrames(nextFrame, onProgress).catch(() => {
        close()
        return undefined
      }),
  }
}
