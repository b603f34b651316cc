import { messageYjsSyncStep1, messageYjsSyncStep2, messageYjsUpdate } from 'y-protocols/sync'
import { type WebrtcConn, WebrtcProvider } from 'y-webrtc'
import { type Forwarding, forward } from './forwarding.ts'
import { type Bytes, FRAME_BYTES } from './frames.ts'
import { channelLink, type Link } from './link.ts'
import type { Mesh } from './mesh.ts'
import { question, SYNC, WHOLE } from './messages.ts'
import { guardSignaling } from './signaling.ts'
import { Turns } from './turns.ts'

// y-webrtc waits for ever on an offer that nobody answers, and makes no other to that phone.
const CONNECTING_MS = 12_000
const ANSWER_MS = 5000

export interface Room {
  urls: string[]
  name: string
  password: string
  forwarding: Forwarding
}

const isSync = (message: Bytes, step: number): boolean => message[0] === SYNC && message[1] === step

/** Syncs the mesh's document with everyone in a room, by y-webrtc. */
export class MeetingPoint {
  private readonly provider: WebrtcProvider
  private readonly links = new Set<Link>()
  private readonly asking = new Turns()
  /** The link whose message is being applied. */
  private source: Link | undefined
  private left = false
  private readonly stops: (() => void)[] = []

  constructor(
    private readonly mesh: Mesh,
    { urls, name, password, forwarding }: Room,
    onReach: (reached: boolean) => void,
  ) {
    const { awareness } = mesh
    this.provider = new WebrtcProvider(name, awareness.doc, {
      signaling: urls,
      password,
      awareness,
      // Left to itself, simple-peer asks public STUN servers for an address.
      peerOpts: { config: { iceServers: [] }, channelConfig: { negotiated: true, id: 0 } },
    })
    const { signalingConns } = this.provider
    const report = (): void => onReach(!this.left && signalingConns.some(({ connected }) => connected))
    for (const signaling of signalingConns) {
      const send = guardSignaling(signaling)
      this.stops.push(forward(signaling, send, name, forwarding))
      signaling.on('connect', report)
      signaling.on('disconnect', report)
    }
    report()
    this.provider.on('peers', ({ added }) => {
      for (const id of added) {
        const connection = this.provider.room?.webrtcConns.get(id)
        if (connection) this.frame(connection)
      }
    })
  }

  /** Nothing more is sent from this moment. Settles when the room can be entered again. */
  async leave(): Promise<void> {
    this.left = true
    for (const link of this.links) link.close()
    for (const stop of this.stops) stop()
    this.provider.disconnect()
    this.provider.destroy()
    await this.provider.key
  }

  /** y-webrtc sends each update as one message, and a browser drops those over 256 KiB without a word. */
  private async frame({ peer }: WebrtcConn): Promise<void> {
    const channel: RTCDataChannel = peer._channel
    const link = channelLink(peer._pc, channel)
    let answer = (): void => undefined
    const answered = new Promise<void>((resolve) => {
      answer = resolve
    })
    const timer = setTimeout(() => peer.connected || link.close(), CONNECTING_MS)
    if (this.left) link.close()
    this.links.add(link)
    // When simple-peer closes the connection, Safari does not tell the channel.
    peer.on('close', link.close)
    channel.onmessage = null
    peer.send = (message: Bytes): void => {
      if (channel.readyState !== 'open') return
      if (isSync(message, messageYjsSyncStep1)) this.ask(link, answered)
      // After the update's own effects, which may close this link.
      else if (!this.isEcho(message, link)) queueMicrotask(() => link.send(message))
    }

    const { noteProgress } = this.mesh
    for (let message = await link.read(noteProgress); message; message = await link.read(noteProgress)) {
      this.source = link
      try {
        if (!this.mesh.whole.attend(link, message)) peer.emit('data', message)
      } catch (error) {
        console.warn('Skipped a message that could not be read', error)
      }
      this.source = undefined
      if (isSync(message, messageYjsSyncStep2) || message[0] === WHOLE) answer()
    }
    clearTimeout(timer)
    answer()
    this.links.delete(link)
    peer.destroy()
  }

  /** One phone is asked at a time, or a newcomer would be sent the whole table by each. */
  private ask(link: Link, answered: Promise<void>): void {
    this.asking.take(() => {
      link.send(question(this.provider.doc))
      return Promise.race([answered, new Promise((done) => setTimeout(done, ANSWER_MS))])
    })
  }

  /** y-webrtc passes each update to everyone, its sender too. Long ones are left for the mesh to ask for. */
  private isEcho(message: Bytes, to: Link): boolean {
    if (!this.source || !isSync(message, messageYjsUpdate)) return false
    return to === this.source || message.length > FRAME_BYTES
  }
}
