// Carries a phone's ICE credentials to one whose offer it has, with no server and no second scan.
//
// The listener's offer has 16 extra m-lines, and so 16 UDP ports: one for each hexadecimal digit. The sender
// opens a port for each digit of its message, and in order of their numbers aims each one's ICE checks at the
// port for that digit. The listener finds those checks in its statistics. See docs/reference/protocol.md.

import { setIfUndefined } from 'lib0/map'
import { wait } from 'lib0/promise'
import { familyOf, IPV6 } from './address.ts'
import { makeOffer, newPeerConnection } from './offer.ts'
import {
  audioAnswer,
  candidatesIn,
  candidatesOf,
  credentialsOf,
  type Endpoint,
  isAudio,
  sdpFrom,
  sectionsOf,
} from './sdp.ts'
import { DIGITS, readSignal, writeSignal } from './signalMessage.ts'

export const BASE = 16
// Each adds 32 bytes to a QR code.
const MAX_LISTENING_ADDRESSES = 4
const POLL_MS = 60
const SLOW_POLL_MS = 1000
/** How long after the last new check the listener expects more. */
const BUSY_MS = 5000
/** A check is repeated until it is answered, or this has passed. */
const SEND_MS = 2500

function addPorts(connection: RTCPeerConnection, count: number): void {
  // No sound is ever sent. One codec keeps the offer short, and so quick to apply.
  const codecs = RTCRtpReceiver.getCapabilities('audio')?.codecs.filter(
    ({ mimeType }) => mimeType === 'audio/PCMU',
  )
  for (let n = 0; n < count; n++)
    connection.addTransceiver('audio', { direction: 'inactive' }).setCodecPreferences(codecs ?? [])
}

/** Call it before the connection makes its offer. */
export const openPorts = (connection: RTCPeerConnection): void => addPorts(connection, BASE)

const audioSections = (sdp: string): string[] => sectionsOf(sdp).filter(isAudio)
const portOn = (host: string, section: string): number =>
  candidatesIn(section).find((candidate) => candidate.host === host)?.port ?? 0

/** The ports to list beside an offer's addresses. A phone has several IPv6 ones, and rarely only those. */
export function portsIn(sdp: string, { addresses }: Endpoint): number[][] {
  const preferred = addresses.filter((address) => familyOf(address) !== IPV6)
  const digits = audioSections(sdp)
  return (digits.length ? (preferred.length ? preferred : addresses) : [])
    .slice(0, MAX_LISTENING_ADDRESSES)
    .map(({ host }) => digits.map((section) => portOn(host, section)))
}

interface Pair {
  id: string
  answered: boolean
  local: { port: number; priority: number }
  remote: { port: number; priority: number }
}

async function pairsOf(connection: RTCPeerConnection): Promise<Pair[]> {
  // Some browsers reject once the connection has closed.
  const stats = await connection.getStats().catch(() => new Map())
  return [...stats.values()]
    .filter(({ type }) => type === 'candidate-pair')
    .map(({ id, state, localCandidateId, remoteCandidateId }) => ({
      id,
      answered: state === 'succeeded',
      local: stats.get(localCandidateId),
      remote: stats.get(remoteCandidateId),
    }))
}

const iceState = (connection: RTCPeerConnection, ...states: RTCIceConnectionState[]): Promise<void> =>
  new Promise((resolve) => {
    const check = (): unknown => states.includes(connection.iceConnectionState) && resolve()
    connection.addEventListener('iceconnectionstatechange', check)
    check()
  })

/** Settles when the other side has answered an ICE check, which it does before it has dialled back. */
export const answered = (connection: RTCPeerConnection): Promise<void> =>
  iceState(connection, 'connected', 'completed')

const isWaiting = ({ signalingState }: RTCPeerConnection): boolean => signalingState === 'have-local-offer'

/** An ICE check that came from this port, to that of this digit. */
interface Check {
  port: number
  digit: number
}

/** Calls back with the first signal, unless the connection is dialled or closed before that. */
export async function listen(
  connection: RTCPeerConnection,
  mine: Endpoint,
  onSignal: (sender: Endpoint) => void,
): Promise<void> {
  // The first check changes the state, so nothing is polled before anyone calls.
  await iceState(connection, 'checking', 'connected')
  const digitAt = new Map(
    audioSections(connection.localDescription?.sdp ?? '').flatMap((section, digit) =>
      candidatesIn(section).map(({ priority, port }) => [`${priority} ${port}`, digit]),
    ),
  )
  const seen = new Set<string>()
  /** The latest checks between each two interfaces. Statistics hide a sender's address, but not its priority. */
  const routes = new Map<string, Check[]>()
  for (
    let busyAt = Date.now();
    isWaiting(connection);
    await wait(Date.now() - busyAt < BUSY_MS ? POLL_MS : SLOW_POLL_MS)
  ) {
    const changed = new Set<Check[]>()
    for (const { id, local, remote } of await pairsOf(connection)) {
      if (seen.has(id)) continue
      seen.add(id)
      busyAt = Date.now()
      const digit = digitAt.get(`${local.priority} ${local.port}`)
      if (digit === undefined) continue
      const checks = setIfUndefined(routes, `${local.priority} ${remote.priority}`, (): Check[] => [])
      if (checks.push({ port: remote.port, digit }) > DIGITS) checks.shift()
      changed.add(checks)
    }
    for (const checks of changed) {
      const digits = checks.toSorted((a, b) => a.port - b.port).map(({ digit }) => digit)
      const sender = await readSignal(digits, mine)
      if (sender && isWaiting(connection)) return onSignal(sender)
    }
  }
}

/** Which of this phone's addresses has reached which of the listener's. Statistics name them only by port. */
async function routeOf(
  connection: RTCPeerConnection,
  theirs: Endpoint,
): Promise<{ from: string; to: string; ports: number[] } | undefined> {
  for (const end = Date.now() + SEND_MS; Date.now() < end; await wait(POLL_MS)) {
    for (const { answered, local, remote } of await pairsOf(connection)) {
      const from = candidatesIn(connection.localDescription?.sdp ?? '').find(
        ({ port }) => port === local.port,
      )?.host
      const nth = theirs.addresses.findIndex(({ port }) => port === remote.port)
      const [to, ports] = [theirs.addresses[nth]?.host, theirs.ports?.[nth]]
      if (answered && from && to && ports) return { from, to, ports }
    }
  }
  return undefined
}

/** Tells a listener who is dialling it. `dialled` is the connection that it has `answered`. */
export async function sendSignal(
  dialled: RTCPeerConnection,
  mine: Endpoint,
  theirs: Endpoint,
  opened: Promise<unknown>,
): Promise<void> {
  const sender = await newPeerConnection()
  try {
    addPorts(sender, DIGITS)
    const [route, digits, offer] = await Promise.all([
      routeOf(dialled, theirs),
      writeSignal(mine, theirs),
      makeOffer(sender),
    ])
    if (!route) return
    const sections = audioSections(offer)
    const sources = sections.map((section) => portOn(route.from, section))
    const inOrder = sources.toSorted((a, b) => a - b)
    const lines = sections.flatMap((section, n) => {
      const port = route.ports[digits[inOrder.indexOf(sources[n] ?? 0)] ?? 0] ?? 0
      return [...audioAnswer(section, 9), `a=${candidatesOf({ addresses: [{ host: route.to, port }] }, 0)}`]
    })
    // The listener is said to start DTLS, and never does, so these ports send nothing but checks.
    await sender.setRemoteDescription({
      type: 'answer',
      sdp: sdpFrom([...credentialsOf(theirs, true), ...lines]),
    })
    await Promise.race([answered(sender), opened, wait(SEND_MS)])
  } finally {
    sender.close()
  }
}
