import { hex } from '@scure/base'
import { type Address, familyOf } from './address.ts'

// More would make the QR code too dense to scan in a dim room.
const MAX_ADDRESSES = 6

/** The parts of an SDP offer that another phone needs to connect: DTLS fingerprint, ICE credentials, candidates. */
export interface Endpoint {
  fingerprint: Uint8Array
  ufrag: string
  password: string
  addresses: Address[]
  /**
   * Where it listens for a port signal: 16 ports on each of its first few addresses. Empty if it does not
   * listen, and undefined from version 0.2, which knows nothing of port signals.
   */
  ports?: number[][]
}

export const listens = ({ ports }: Endpoint): boolean => Boolean(ports?.length)

/** One for each m-line. */
export const sectionsOf = (sdp: string): string[] =>
  sdp.split(/^(?=m=)/m).filter((part) => part.startsWith('m='))

export const isAudio = (section: string): boolean => section.startsWith('m=audio')

export const candidatesIn = (section: string): (Address & { priority: number })[] =>
  [...section.matchAll(/^a=candidate:\S+ 1 udp (\d+) (\S+) (\d+) typ host/gim)].map(
    ([, priority, host = '', port]) => ({ host, port: Number(port), priority: Number(priority) }),
  )

export function endpointOf(sdp: string): Endpoint {
  const attribute = (name: string): string => sdp.match(new RegExp(`^a=${name}(\\S+)`, 'im'))?.[1] ?? ''
  const addresses = candidatesIn(sectionsOf(sdp).find((section) => !isAudio(section)) ?? sdp)
    .filter((address) => familyOf(address) >= 0)
    .sort((a, b) => familyOf(a) - familyOf(b) || b.priority - a.priority)
  return {
    fingerprint: hex.decode(attribute('fingerprint:sha-256 ').replaceAll(':', '')),
    ufrag: attribute('ice-ufrag:'),
    password: attribute('ice-pwd:'),
    addresses: addresses.slice(0, MAX_ADDRESSES).map(({ host, port }) => ({ host, port })),
  }
}

/** A browser ignores a candidate that it has seen, so each attempt uses new ICE foundations. */
export const candidatesOf = ({ addresses }: Pick<Endpoint, 'addresses'>, attempt: number): string[] =>
  addresses.map(
    ({ host, port }, n) =>
      `candidate:${attempt * MAX_ADDRESSES + n + 1} 1 udp ${2_122_260_223 - 256 * n} ${host} ${port} typ host`,
  )

export const sdpFrom = (lines: string[]): string =>
  ['v=0', 'o=- 1 1 IN IP4 127.0.0.1', 's=-', 't=0 0', ...lines, ''].join('\r\n')

export const midOf = (section: string): string => section.match(/^a=mid:(\S+)/m)?.[1] ?? ''

/** An answer's inactive audio m-line. Port 0 rejects it, which closes its sockets. */
export const audioAnswer = (section: string, port: 0 | 9): string[] => [
  `m=audio ${port} UDP/TLS/RTP/SAVPF 0`,
  'c=IN IP4 0.0.0.0',
  `a=mid:${midOf(section)}`,
  'a=inactive',
  'a=rtcp-mux',
]

export const credentialsOf = ({ ufrag, password, fingerprint }: Endpoint, startsDtls: boolean): string[] => [
  `a=ice-ufrag:${ufrag}`,
  `a=ice-pwd:${password}`,
  `a=fingerprint:sha-256 ${hex
    .encode(fingerprint)
    .toUpperCase()
    .replace(/(..)(?!$)/g, '$1:')}`,
  `a=setup:${startsDtls ? 'active' : 'passive'}`,
]

/**
 * A connection takes the first DTLS hello that reaches it, even before it knows whom to expect. So whoever
 * dials a listener waits for it to start, and a try that comes to nothing does not spoil it for the next.
 */
function startsDtls(theirs: Endpoint, localOffer: string): boolean {
  const listening = sectionsOf(localOffer).some(isAudio)
  if (theirs.ports && listens(theirs) !== listening) return !listening
  return hex.encode(theirs.fingerprint) < hex.encode(endpointOf(localOffer).fingerprint)
}

/**
 * Both phones make an offer, and each rewrites the other's as the answer to its own. An offer can wait
 * for minutes, which an answer cannot, and either phone can scan first. The local description is never
 * edited, because Chromium is removing support for that.
 */
export function answerFrom(theirs: Endpoint, localOffer: string): string {
  const sections = sectionsOf(localOffer)
  const mid = midOf(sections.find((section) => !isAudio(section)) ?? localOffer)
  const data = [
    'm=application 9 UDP/DTLS/SCTP webrtc-datachannel',
    'c=IN IP4 0.0.0.0',
    `a=mid:${mid}`,
    ...credentialsOf(theirs, startsDtls(theirs, localOffer)),
    'a=sctp-port:5000',
    ...candidatesOf(theirs, 0).map((candidate) => `a=${candidate}`),
  ]
  return sdpFrom(
    sections.some(isAudio)
      ? sections.flatMap((section) => (isAudio(section) ? audioAnswer(section, 0) : data))
      : [`a=group:BUNDLE ${mid}`, ...data],
  )
}
