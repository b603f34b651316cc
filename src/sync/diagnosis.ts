import { type Address, familyOf, IPV4, MDNS } from './address.ts'

export type Cause = 'noNetwork' | 'localNetwork' | 'cameraRefused' | 'differentNetworks' | 'isolated'

export interface Findings {
  mine: Address[]
  theirs: Address[]
  cameraRefused: boolean
  localNetworkRefused: boolean
}

/** A card does not say how large its network is. Homes and hotspots use /24, and larger places /16. */
const networksOf = (addresses: Address[]): string[] =>
  addresses
    .filter((address) => familyOf(address) === IPV4)
    .map(({ host }) => host.split('.', host.startsWith('192.') ? 3 : 2).join('.'))

/** The likeliest reason that two phones cannot reach each other. */
export function diagnose({ mine, theirs, cameraRefused, localNetworkRefused }: Findings): Cause {
  // Without the camera a browser hides its address behind a name, or gives none.
  if (mine.length === 0) return cameraRefused ? 'cameraRefused' : 'noNetwork'
  if (cameraRefused && mine.every((address) => familyOf(address) === MDNS)) return 'cameraRefused'
  const [here, there] = [networksOf(mine), networksOf(theirs)]
  const apart = here.length > 0 && there.length > 0 && !here.some((network) => there.includes(network))
  if (apart) return 'differentNetworks'
  return localNetworkRefused ? 'localNetwork' : 'isolated'
}

/** A browser that has no such permission rejects the question. */
export const isLocalNetworkRefused = (): Promise<boolean> =>
  navigator.permissions.query({ name: 'local-network' as PermissionName }).then(
    ({ state }) => state === 'denied',
    () => false,
  )
