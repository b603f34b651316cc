import type { Bytes } from '#core/encoding/bytes.ts'
import { isWorthCompressing, pack, withHeader } from '#core/encoding/compression.ts'
import { FRAME_BYTES, fromFrames, toFrames } from './frames.ts'
import { ATTACHMENT } from './messages.ts'

export const HEARTBEAT_MS = 2500
/** A link that has missed two heartbeats counts as down, though it may come back. */
export const LINK_TIMEOUT_MS = 2 * HEARTBEAT_MS + 1000

const LINGER_MS = 2000
// Chromium's data channel throws once 16 MiB are queued, so sending waits at half of that.
const MAX_BUFFERED_BYTES = 512 * FRAME_BYTES

/** Carries whole messages, reliably and in order, to and from one other phone. */
export interface Link {
  send(message: Bytes): void
  /** The next message, or undefined once the link has closed. A long one reports its progress. */
  read(onProgress?: (share: number) => void): Promise<Bytes | undefined>
  /** Milliseconds since anything arrived. */
  silence(): number
  close(): void
}

export const isLive = (link: Link): boolean => link.silence() < LINK_TIMEOUT_MS

/** Gives the last message time to arrive: closing a connection drops what it has not sent. */
export function closeSoon(link: Link): void {
  setTimeout(() => link.close(), LINGER_MS)
}

/**
 * A link over a data channel. Make it before the channel opens, so that no message is missed.
 * It stays open when the connection fails, because redialling can bring that back.
 */
export function channelLink(connection: RTCPeerConnection, channel: RTCDataChannel): Link {
  const inbox: Bytes[] = []
  const outbox: Bytes[] = []
  let wakeReader: (() => void) | undefined
  let closed = false
  let receivedAt = Date.now()

  function close(): void {
    if (closed) return
    closed = true
    connection.close()
    wakeReader?.()
  }

  async function nextFrame(): Promise<Bytes | undefined> {
    if (inbox.length === 0 && !closed) await new Promise<void>((resolve) => (wakeReader = resolve))
    return inbox.shift()
  }

  /** Waits only to compress and for a full buffer, so an action is sent before the screen is drawn. */
  async function flush(): Promise<void> {
    for (let message = outbox[0]; message; message = outbox[0]) {
      // An attachment is ciphertext, and play would wait while it failed to shrink.
      const compress = message[0] !== ATTACHMENT && isWorthCompressing(message)
      const packed = compress ? await pack(message) : withHeader(message, false)
      for (const frame of toFrames(packed)) {
        if (channel.bufferedAmount > MAX_BUFFERED_BYTES)
          await new Promise((resolve) =>
            channel.addEventListener('bufferedamountlow', resolve, { once: true }),
          )
        channel.send(frame)
      }
      outbox.shift()
    }
  }

  channel.binaryType = 'arraybuffer'
  channel.bufferedAmountLowThreshold = MAX_BUFFERED_BYTES / 2
  channel.addEventListener('message', ({ data }: MessageEvent<ArrayBuffer>) => {
    receivedAt = Date.now()
    if (!closed) inbox.push(new Uint8Array(data))
    wakeReader?.()
  })
  channel.addEventListener('close', close)
  channel.addEventListener('open', () => {
    receivedAt = Date.now()
  })

  return {
    close,
    silence: () => (closed ? Infinity : Date.now() - receivedAt),
    send(message) {
      if (closed) return
      outbox.push(message)
      if (outbox.length === 1) flush().catch(close)
    },
    read: (onProgress) =>
      fromFrames(nextFrame, onProgress).catch(() => {
        close()
        return undefined
      }),
  }
}
