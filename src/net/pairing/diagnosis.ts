import { type Address, familyOf, IPV4, IPV6, MDNS } from './address.ts'

export type Cause =
  | 'noNetwork'
  | 'localNetwork'
  | 'cameraRefused'
  | 'differentNetworks'
  | 'ownHotspot'
  | 'mobileData'
  | 'isolated'

export interface Findings {
  mine: Address[]
  theirs: Address[]
  cameraRefused: boolean
  localNetworkRefused: boolean
}

/** A pairing code carries no netmask. Homes and hotspots use /24, and larger places /16. */
const networksOf = (addresses: Address[]): string[] =>
  addresses
    .filter((address) => familyOf(address) === IPV4)
    .map(({ host }) => host.split('.', host.startsWith('192.') ? 3 : 2).join('.'))

/** An iPhone's hotspot gives its guests these addresses. */
const isHotspotGuest = (addresses: Address[]): boolean =>
  addresses.some(({ host }) => host.startsWith('172.20.10.'))

/** Carriers give 100.64.0.0/10, or only IPv6, which a phone presents as 192.0.0.0/29 too. */
const hasOnlyMobileData = (addresses: Address[]): boolean =>
  addresses.length > 0 &&
  addresses.every(
    (address) =>
      familyOf(address) === IPV6 ||
      /^(192\.0\.0\.|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7])\.)/.test(address.host),
  )

/** The likeliest reason that two phones cannot reach each other. */
export function diagnose({ mine, theirs, cameraRefused, localNetworkRefused }: Findings): Cause {
  // Without the camera a browser hides its address behind a name, or gives none.
  if (mine.length === 0) return cameraRefused ? 'cameraRefused' : 'noNetwork'
  if (cameraRefused && mine.every((address) => familyOf(address) === MDNS)) return 'cameraRefused'
  const [here, there] = [networksOf(mine), networksOf(theirs)]
  const apart = here.length > 0 && there.length > 0 && !here.some((network) => there.includes(network))
  const oneOnMobileData =
    !here.some((network) => there.includes(network)) && [mine, theirs].some(hasOnlyMobileData)
  // Safari offers only the interface with the default route, which for a hotspot's owner is mobile data.
  if ((apart || oneOnMobileData) && [mine, theirs].some(isHotspotGuest)) return 'ownHotspot'
  if (oneOnMobileData) return 'mobileData'
  if (apart) return 'differentNetworks'
  return localNetworkRefused ? 'localNetwork' : 'isolated'
}

/** The query rejects in a browser that has no such permission. */
export const isLocalNetworkRefused = (): Promise<boolean> =>
  navigator.permissions.query({ name: 'local-network' as PermissionName }).then(
    ({ state }) => state === 'denied',
    () => false,
  )
