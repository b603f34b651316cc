import type { Draft } from '../../../journal/action.ts'
import { type Fact, MAX_ENTRY_LENGTH } from '../../../journal/entry.ts'
import { nameKey } from '../../../rules/input.ts'
import type { TownDeed } from './deeds.ts'
import { type GmView, unrevealed } from './ledger.ts'
import type { Ruling } from './ruling.ts'
import { type NewThing, thingFact } from './things.ts'
import { knownThings } from './town.ts'

export type NotedThing = NewThing & { note: string }

const ROOM_FOR_THE_ENVELOPE = 1000

/** Bringing in a list twice adds nothing. */
export function sift<T extends { name: string }>(gm: GmView, listed: T[]): { fresh: T[]; repeats: T[] } {
  const had = new Set([...knownThings(gm.town), ...unrevealed(gm)].map(({ name }) => nameKey(name)))
  const [fresh, repeats]: [T[], T[]] = [[], []]
  for (const each of listed) {
    ;(had.has(nameKey(each.name)) ? repeats : fresh).push(each)
    had.add(nameKey(each.name))
  }
  return { fresh, repeats }
}

/** As few entries as will hold these facts. */
function packed(facts: Fact[], dropped?: true): Draft<TownDeed>[] {
  const loads: Fact[][] = []
  let room = 0
  for (const fact of facts) {
    const size = JSON.stringify(fact).length + 1
    if (size > room) {
      loads.push([])
      room = MAX_ENTRY_LENGTH - ROOM_FOR_THE_ENVELOPE
    }
    loads.at(-1)?.push(fact)
    room -= size
  }
  return loads.map((load) => ({
    deed: { kind: 'list', things: load.filter(([type]) => type === 'thing').length, dropped },
    facts: load,
  }))
}

/** Notes are sealed whether or not the players know of the things. */
export function bringIn(listed: NotedThing[], known: boolean): Ruling[] {
  const names = listed.map((thing) => thingFact(thing, false))
  const notes = listed.flatMap(({ id, note }): Fact[] => (note ? [['secret', id, { note }]] : []))
  return [
    ...packed(known ? names : []).map((open) => ({ open })),
    ...packed(known ? notes : [...names, ...notes]).map((sealed) => ({ sealed })),
  ]
}

/** A removed thing that holds points stays in sight, where one that was undone would hide them. */
export const takeOut = (listed: NewThing[], known: boolean): Ruling[] =>
  packed(
    listed.map(({ id }) => ['thing', id, { removed: true }]),
    true,
  ).map((draft) => (known ? { open: draft } : { sealed: draft }))
