import * as v from 'valibot'
import { endpointIn } from './card.ts'
import type { Endpoint } from './sdp.ts'

// A door lasts as long as the page that keeps it, which is an evening at most.
const LIFE_MS = 12 * 3600 * 1000
// Each one makes the QR code denser.
const MOST_DOORS = 7
const STORED = 'porchlight:doors'

const Door = v.object({ table: v.string(), member: v.string(), card: v.string(), at: v.number() })
const Doors = v.fallback(v.pipe(v.string(), v.parseJson(), v.array(Door)), [])

const stored = (): v.InferOutput<typeof Door>[] =>
  v.parse(Doors, localStorage.getItem(STORED)).filter(({ at }) => Date.now() - at < LIFE_MS)

export function keepDoor(table: string, member: string, card: string): void {
  const others = stored().filter((door) => door.table !== table || door.member !== member)
  localStorage.setItem(STORED, JSON.stringify([{ table, member, card, at: Date.now() }, ...others]))
}

/** The doors that other phones lately said they keep for this one, newest first. */
export const doorsOf = (table: string, admits: (member: string) => boolean): Endpoint[] =>
  stored()
    .filter((door) => door.table === table && admits(door.member))
    .flatMap(({ card }) => endpointIn(card) ?? [])
    .slice(0, MOST_DOORS)
