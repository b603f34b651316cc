import { hex } from '@scure/base'
import { type Address, familyOf } from './address.ts'

// More would make the QR code too dense to scan in a dim room.
const MAX_ADDRESSES = 6

/** All that another phone needs to reach one connection of this one. */
export interface Endpoint {
  fingerprint: Uint8Array
  ufrag: string
  password: string
  addresses: Address[]
}

export function endpointOf(sdp: string): Endpoint {
  const attribute = (name: string): string => sdp.match(new RegExp(`^a=${name}(\\S+)`, 'im'))?.[1] ?? ''
  const addresses = [...sdp.matchAll(/^a=candidate:\S+ 1 udp \d+ (\S+) (\d+) typ host/gim)]
    .map(([, host = '', port]) => ({ host, port: Number(port) }))
    .filter((address) => familyOf(address) >= 0)
    .sort((a, b) => familyOf(a) - familyOf(b))
  return {
    fingerprint: hex.decode(attribute('fingerprint:sha-256 ').replaceAll(':', '')),
    ufrag: attribute('ice-ufrag:'),
    password: attribute('ice-pwd:'),
    addresses: addresses.slice(0, MAX_ADDRESSES),
  }
}

/** A browser ignores a candidate that it has seen, so each attempt gives them new foundations. */
export const candidatesOf = ({ addresses }: Endpoint, attempt: number): string[] =>
  addresses.map(
    ({ host, port }, n) =>
      `candidate:${attempt * MAX_ADDRESSES + n + 1} 1 udp ${2_122_260_223 - 256 * n} ${host} ${port} typ host`,
  )

/**
 * Both phones make an offer, and each takes the other's as the answer to its own: an offer can wait
 * for minutes, and either phone can scan first. The local description is never edited.
 */
export function answerFrom(theirs: Endpoint, offer: string): string {
  const fingerprint = hex.encode(theirs.fingerprint)
  const theyStartDtls = fingerprint < hex.encode(endpointOf(offer).fingerprint)
  const mid = offer.match(/^a=mid:(\S+)/m)?.[1]
  return [
    'v=0',
    'o=- 1 1 IN IP4 127.0.0.1',
    's=-',
    't=0 0',
    `a=group:BUNDLE ${mid}`,
    'm=application 9 UDP/DTLS/SCTP webrtc-datachannel',
    'c=IN IP4 0.0.0.0',
    `a=mid:${mid}`,
    `a=ice-ufrag:${theirs.ufrag}`,
    `a=ice-pwd:${theirs.password}`,
    `a=fingerprint:sha-256 ${fingerprint.toUpperCase().replace(/(..)(?!$)/g, '$1:')}`,
    `a=setup:${theyStartDtls ? 'active' : 'passive'}`,
    'a=sctp-port:5000',
    ...candidatesOf(theirs, 0).map((candidate) => `a=${candidate}`),
    '',
  ].join('\r\n')
}
