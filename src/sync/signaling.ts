import { fromBase64 } from 'lib0/buffer'
import * as decoding from 'lib0/decoding'
import * as v from 'valibot'
import type { SignalingConn, WebrtcProvider } from 'y-webrtc'
import type { Bytes } from './frames.ts'
import { Turns } from './turns.ts'

/** The event for what was published that y-webrtc has no use for: its topic, and its data. */
export const OVERHEARD = 'overheard'

const Published = v.object({ type: v.literal('publish'), topic: v.string(), data: v.string() })
const Answer = v.object({ from: v.string(), signal: v.object({ type: v.literal('answer') }) })

/** Whether y-webrtc can take this in: a member wrote it, and it answers no offer that was given up. */
async function isSound(
  message: v.InferOutput<typeof Published>,
  providers: Set<WebrtcProvider>,
): Promise<boolean> {
  const room = [...providers].find(({ roomName }) => roomName === message.topic)?.room
  if (!room?.key) return false
  try {
    const from = decoding.createDecoder(fromBase64(message.data))
    const name = decoding.readVarString(from)
    const iv = decoding.readVarUint8Array(from) as Bytes
    const plain = await crypto.subtle.decrypt(
      { name, iv },
      room.key,
      decoding.readVarUint8Array(from) as Bytes,
    )
    const said: unknown = decoding.readAny(decoding.createDecoder(new Uint8Array(plain)))
    return !v.is(Answer, said) || room.webrtcConns.has(said.from)
  } catch {
    return false
  }
}

const guarded = new WeakSet<SignalingConn>()

/**
 * y-webrtc throws, where nothing can catch it, on a stranger's message, on a late answer, and on
 * sending while it reconnects. None of that may reach a player's screen.
 */
export function guardSignaling(signaling: SignalingConn): void {
  // Tables at the same meeting point share a connection.
  if (guarded.has(signaling)) return
  guarded.add(signaling)
  const send = signaling.send.bind(signaling)
  const emit = signaling.emit.bind(signaling)
  const arrivals = new Turns()
  signaling.send = (message: unknown): void => {
    if (signaling.ws?.readyState === WebSocket.OPEN) send(message)
  }
  signaling.emit = (event: string, args: unknown[]): void => {
    const [message] = args
    if (event !== 'message') {
      emit(event, args)
    } else if (v.is(Published, message)) {
      arrivals.take(async () => {
        if (await isSound(message, signaling.providers)) emit(event, args)
        else emit(OVERHEARD, [message.topic, message.data])
      })
    }
  }
}
