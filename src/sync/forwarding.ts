import type { SignalingConn } from 'y-webrtc'
import { OVERHEARD, type Send } from './signaling.ts'

// One note answers everything that was said in this time.
const GATHER_MS = 500

/** How a member who was away when the table changed rooms is told where it went. */
export interface Forwarding {
  /** The rooms that the table has left, and what to tell whoever turns up in each. */
  former: { name: string; note(): Promise<string> }[]
  /** Takes what was left for those who are still in this phone's room. */
  read(note: string): void
}

/** Notes have a room of their own, so that one never prompts another. */
const pigeonhole = (room: string): string => `${room}/on`

/** Returns a function that stops it. */
export function forward(
  signaling: SignalingConn,
  send: Send,
  room: string,
  { former, read }: Forwarding,
): () => void {
  const topics = [pigeonhole(room), ...former.map(({ name }) => name)]
  let timer: ReturnType<typeof setTimeout> | undefined

  async function post(): Promise<void> {
    timer = undefined
    for (const { name, note } of former)
      send({ type: 'publish', topic: pigeonhole(name), data: await note() })
  }

  function enter(): void {
    send({ type: 'subscribe', topics })
    post()
  }

  function hear(topic: string, data: string): void {
    if (topic === pigeonhole(room)) read(data)
    else if (topics.includes(topic)) timer ??= setTimeout(post, GATHER_MS)
  }

  enter()
  signaling.on('connect', enter)
  signaling.on(OVERHEARD, hear)
  return () => {
    clearTimeout(timer)
    send({ type: 'unsubscribe', topics })
    signaling.off('connect', enter)
    signaling.off(OVERHEARD, hear)
  }
}
