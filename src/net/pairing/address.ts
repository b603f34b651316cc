import { hex } from '@scure/base'

/** An ICE host candidate: an IPv4 or IPv6 address, or the mDNS name that hides one. */
export interface Address {
  host: string
  port: number
}

interface Family {
  pattern: RegExp
  size: number
  pack(host: string): Uint8Array
  unpack(bytes: Uint8Array): string
}

function packIpv6(host: string): Uint8Array {
  const [head = [], tail = []] = host.split('::').map((part) => part.split(':').filter(Boolean))
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill(''), ...tail]
  return hex.decode(groups.map((group) => group.padStart(4, '0')).join(''))
}

export const IPV4 = 0
export const MDNS = 1
export const IPV6 = 2

/** In order of preference. A pairing code names a family by its index, so the order never changes. */
export const FAMILIES: Family[] = [
  {
    pattern: /^\d+(\.\d+){3}$/,
    size: 4,
    pack: (host) => Uint8Array.from(host.split('.'), Number),
    unpack: (bytes) => bytes.join('.'),
  },
  {
    pattern: /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}\.local$/i,
    size: 16,
    pack: (host) => hex.decode(host.slice(0, 36).replaceAll('-', '')),
    unpack: (bytes) => hex.encode(bytes).replace(/(.{8})(.{4})(.{4})(.{4})(.{12})/, '$1-$2-$3-$4-$5.local'),
  },
  {
    pattern: /^[\da-f]*(:[\da-f]*){2,7}$/i,
    size: 16,
    pack: packIpv6,
    unpack: (bytes) => hex.encode(bytes).replace(/(.{4})(?!$)/g, '$1:'),
  },
]

export const familyOf = ({ host }: Address): number => FAMILIES.findIndex(({ pattern }) => pattern.test(host))
