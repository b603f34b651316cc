import { channelLink, type Link } from './link.ts'
import { answerFrom, type Endpoint, endpointOf } from './sdp.ts'

// Host addresses come at once, but a browser can be slow to say that there are no more.
const GATHERING_MS = 1500

/** One connection, waiting to learn where the other phone is. */
export interface Offer {
  endpoint: Endpoint
  link: Link
  opened: Promise<unknown>
  dial(theirs: Endpoint): Promise<void>
}

export async function makeOffer(): Promise<Offer> {
  // With no ICE servers, no other host is ever contacted.
  const connection = new RTCPeerConnection({ iceServers: [] })
  const channel = connection.createDataChannel('porchlight', { negotiated: true, id: 0 })
  const gathered = new Promise<void>((done) => {
    connection.addEventListener('icecandidate', ({ candidate }) => candidate || done())
    setTimeout(done, GATHERING_MS)
  })
  await connection.setLocalDescription()
  await gathered
  const sdp = connection.localDescription?.sdp ?? ''
  return {
    endpoint: endpointOf(sdp),
    link: channelLink(connection, channel),
    opened: new Promise((open) => channel.addEventListener('open', open)),
    dial: (theirs) => connection.setRemoteDescription({ type: 'answer', sdp: answerFrom(theirs, sdp) }),
  }
}
