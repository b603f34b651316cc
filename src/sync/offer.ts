import { channelLink, type Link } from './link.ts'
import { answerFrom, candidatesOf, type Endpoint, endpointOf } from './sdp.ts'

// A busy phone can be slow to find its first address, and a browser to say that there are no more.
const FIRST_ADDRESS_MS = 6000
const MORE_ADDRESSES_MS = 1500
const YEAR_MS = 365 * 24 * 3600 * 1000

/** One connection, waiting to learn where the other phone is. */
export interface Offer {
  endpoint: Endpoint
  link: Link
  opened: Promise<unknown>
  dial(theirs: Endpoint): Promise<void>
  /** Tries the dialled addresses again, which revives a connection that has given up on them. */
  redial(): void
}

// One for all connections, so that a card with knocks carries one fingerprint.
let certificate: Promise<RTCCertificate> | undefined

export async function makeOffer(): Promise<Offer> {
  const kind = { name: 'ECDSA', namedCurve: 'P-256', expires: YEAR_MS }
  certificate ??= RTCPeerConnection.generateCertificate(kind)
  // With no ICE servers, no other host is ever contacted.
  const connection = new RTCPeerConnection({ iceServers: [], certificates: [await certificate] })
  const channel = connection.createDataChannel('porchlight', { negotiated: true, id: 0 })
  const gathered = new Promise<void>((done) => {
    connection.addEventListener('icecandidate', ({ candidate }) =>
      candidate ? setTimeout(done, MORE_ADDRESSES_MS) : done(),
    )
    setTimeout(done, FIRST_ADDRESS_MS)
  })
  await connection.setLocalDescription()
  await gathered
  const sdp = connection.localDescription?.sdp ?? ''
  let dialled: Endpoint | undefined
  let attempts = 0
  return {
    endpoint: endpointOf(sdp),
    link: channelLink(connection, channel),
    opened: new Promise((open) => channel.addEventListener('open', open)),
    async dial(theirs) {
      await connection.setRemoteDescription({ type: 'answer', sdp: answerFrom(theirs, sdp) })
      dialled = theirs
    },
    redial() {
      for (const candidate of dialled ? candidatesOf(dialled, ++attempts) : []) {
        // A connection that is past reviving refuses, and the next way of healing takes over.
        connection.addIceCandidate({ candidate, sdpMLineIndex: 0 }).catch(() => undefined)
      }
    },
  }
}
