import { wait } from 'lib0/promise'
import { uint32 } from 'lib0/random'
import { SerialQueue } from '#core/lib/serialQueue.ts'
import { channelLink, type Link } from '#net/transport/link.ts'
import { makeOffer, newPeerConnection } from './offer.ts'
import { answered, listen, openPorts, portsIn, sendSignal } from './portSignal.ts'
import { answerFrom, candidatesOf, type Endpoint, endpointOf, isAudio, sectionsOf } from './sdp.ts'
import { canSignal } from './signalMessage.ts'

export const REDIAL_MS = 2000
/** A listener that has heard a signal gives the connection this long to open. */
export const OPEN_AFTER_SIGNAL_MS = 8000

const SIGNAL_TRIES = 3
// Time for a new link to bring word of the other phones, which then need no signal.
const NEXT_SIGNAL_MS = 700
// Longer than a listener's slowest poll. The random part separates two phones whose signals were mixed.
const signalGap = (): number => 1200 + (uint32() % 600)

/** An RTCPeerConnection that has made its offer. It opens once each of two phones has dialled the other. */
export interface Connection {
  endpoint: Endpoint
  link: Link
  opened: Promise<unknown>
  /** The phone that it dialled is awake and in reach, though it may not have dialled back. */
  answered: Promise<unknown>
  /** Sets the remote description, which can be done only once. */
  dial(theirs: Endpoint): Promise<void>
  /** Adds the dialled candidates again. In Chromium, that brings back a connection whose ICE has failed. */
  redial(): void
  /**
   * Once it is `answered`, asks the listener that it dialled to dial back, for as long as that is `wanted`.
   * Resolves to whether the connection has opened.
   */
  signal(wanted?: () => boolean): Promise<boolean>
}

/** With `onSignal`, it listens for a port signal, if this browser can. */
export type NewConnection = (onSignal?: (sender: Endpoint) => void) => Promise<Connection>

/** A browser can have WebRTC turned off: in Safari's Lockdown Mode, for one. */
export const hasWebRtc = (): boolean => 'RTCPeerConnection' in globalThis

// A signal takes over a hundred sockets, so a page sends one at a time.
const signals = new SerialQueue()

export const createConnection: NewConnection = async (onSignal) => {
  const connection = await newPeerConnection()
  const channel = connection.createDataChannel('porchlight', { negotiated: true, id: 0 })
  const listening = onSignal && canSignal(endpointOf((await connection.createOffer()).sdp ?? ''))
  if (listening) openPorts(connection)
  const sdp = await makeOffer(connection)
  const endpoint = endpointOf(sdp)
  endpoint.ports = portsIn(sdp, endpoint)
  if (listening) listen(connection, endpoint, onSignal)

  const opened = new Promise((resolve) => channel.addEventListener('open', resolve))
  let dialled: Endpoint | undefined
  let attempts = 0
  return {
    endpoint,
    link: channelLink(connection, channel),
    opened,
    answered: answered(connection),
    async dial(theirs) {
      await connection.setRemoteDescription({ type: 'answer', sdp: answerFrom(theirs, sdp) })
      dialled = theirs
    },
    redial() {
      const sdpMLineIndex = sectionsOf(sdp).findIndex((section) => !isAudio(section))
      for (const candidate of dialled ? candidatesOf(dialled, ++attempts) : []) {
        // This rejects if the connection cannot come back. The next healing step then takes over.
        connection.addIceCandidate({ candidate, sdpMLineIndex }).catch(() => undefined)
      }
    },
    async signal(wanted = () => true) {
      const isDue = (): boolean =>
        canSignal(endpoint) &&
        channel.readyState === 'connecting' &&
        connection.signalingState !== 'closed' &&
        wanted()
      async function send(): Promise<void> {
        if (!dialled || !isDue()) return
        await sendSignal(connection, endpoint, dialled, opened)
        await Promise.race([opened.then(() => wait(NEXT_SIGNAL_MS)), wait(signalGap())])
      }
      for (let n = 0; n < SIGNAL_TRIES && isDue(); n++) await signals.run(send)
      return channel.readyState === 'open'
    },
  }
}
