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

/** What a phone says to a meeting point. */
export interface Said {
  type: string
  topic?: string
  topics?: string[]
  data?: string
}

export type Send = (said: Said) => void

const guarded = new WeakMap<SignalingConn, Send>()

/**
 * y-webrtc throws, where nothing can catch it, on a stranger's message, on a late answer, and on
 * sending while it reconnects. None of that may reach a player's screen. It also names every open
 * table's room at every meeting point. Returns the way to speak of other rooms than this one's.
 */
export function guardSignaling(signaling: SignalingConn): Send {
  // Tables at the same meeting point share a connection.
  const known = guarded.get(signaling)
  if (known) return known
  const write = signaling.send.bind(signaling)
  const emit = signaling.emit.bind(signaling)
  const arrivals = new Turns()
  const send: Send = (said) => signaling.ws?.readyState === WebSocket.OPEN && write(said)
  const roomsHere = new Set<string>()
  signaling.send = (said: Said): void => {
    for (const { roomName } of signaling.providers) roomsHere.add(roomName)
    const topics = said.topics?.filter((topic) => roomsHere.has(topic))
    if (topics?.length !== 0 && (!said.topic || roomsHere.has(said.topic))) send({ ...said, topics })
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
  guarded.set(signaling, send)
  return send
}
