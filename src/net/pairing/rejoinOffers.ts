import * as v from 'valibot'
import { endpointIn } from './pairingCode.ts'
import type { Endpoint } from './sdp.ts'

// Each linked phone holds an unused connection for this one, and sends its pairing code: a rejoin offer.
// They are stored, so that this phone can dial them after a reload.

// An offer lasts as long as the page that holds it, which is an evening at most.
const MAX_AGE_MS = 12 * 3600 * 1000
// Each is a connection to keep, and makes a QR code denser.
const MAX_OFFERS = 7

// The key and the field names are stored, so they never change. `card` is the pairing code.
const STORAGE_KEY = 'porchlight:doors'
const StoredOffer = v.object({ table: v.string(), member: v.string(), card: v.string(), at: v.number() })
const StoredOffers = v.fallback(v.pipe(v.string(), v.parseJson(), v.array(StoredOffer)), [])

const load = (): v.InferOutput<typeof StoredOffers> =>
  v.parse(StoredOffers, localStorage.getItem(STORAGE_KEY)).filter(({ at }) => Date.now() - at < MAX_AGE_MS)

export function storeRejoinOffer(table: string, member: string, code: string): void {
  const others = load().filter((offer) => offer.table !== table || offer.member !== member)
  localStorage.setItem(
    STORAGE_KEY,
    JSON.stringify([{ table, member, card: code, at: Date.now() }, ...others]),
  )
}

export function forgetRejoinOffers(table: string): void {
  const others = load().filter((offer) => offer.table !== table)
  if (others.length) localStorage.setItem(STORAGE_KEY, JSON.stringify(others))
  else localStorage.removeItem(STORAGE_KEY)
}

/** The newest, by the member who holds each. */
export const loadRejoinOffers = (table: string, admits: (member: string) => boolean): Map<string, Endpoint> =>
  new Map(
    load()
      .filter((offer) => offer.table === table && admits(offer.member))
      .flatMap(({ member, card }): [string, Endpoint][] => {
        const endpoint = endpointIn(card)
        return endpoint ? [[member, endpoint]] : []
      })
      .slice(0, MAX_OFFERS),
  )
