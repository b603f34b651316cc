import * as v from 'valibot'
import { type Draft, refuse } from '../../../journal/action.ts'
import type { Move } from '../../../journal/entry.ts'
import { counts } from '../../../journal/line.ts'
import { isAmount, saying } from '../../../rules/input.ts'
import { characters, present } from '../../../rules/party.ts'
import { creepAccount, MYTHOS } from './accounts.ts'
import { isPenalised } from './character.ts'
import { TownDeed } from './deeds.ts'
import { playsWith } from './houseRules.ts'
import type { Ruling } from './ruling.ts'
import { whyNotVisit } from './ties.ts'
import { creepOf, type Town, things } from './town.ts'

interface Telling {
  who: string
  said?: string
}

/** Every gift comes out of the giver's own creep. */
function pass(town: Town, who: string, to: string, points: number, draft: Draft<TownDeed>): Ruling {
  if (!characters(town).has(who)) return refuse('noSuchCharacter')
  const held = creepOf(town, who)
  if (held < points) return refuse(held > 0 ? 'notEnoughCreep' : 'noCreep')
  return { open: { ...draft, moves: [[creepAccount(who), creepAccount(to), points]] } }
}

/** One creep to a person, place or item that the GM has described. */
export function give(town: Town, { who, thing, said }: Telling & { thing: string }): Ruling {
  if (!things(town).has(thing)) return refuse('noSuchThing')
  return pass(town, who, thing, 1, { deed: { kind: 'give', who, thing, said: saying(said) } })
}

/** Tell another character what you saw, and pass them one creep. */
export function handOff(town: Town, { who, to, said }: Telling & { to: string }): Ruling {
  if (!characters(town).has(to)) return refuse('noSuchCharacter')
  if (to === who) return refuse('toSelf')
  const barred = playsWith(town, 'handOffWhenPenalised') && !isPenalised(town, who)
  if (barred && creepOf(town, who) > 0) return refuse('notPenalised')
  return pass(town, who, to, 1, { deed: { kind: 'handOff', who, to, said: saying(said) } })
}

const handBackKey = (handOffId: string): string => `handBack:${handOffId}`

/** Whoever was handed a creep may return it, once, under any house rule. */
export function handBack(town: Town, handOffId: string): Ruling {
  const line = town.line(handOffId)
  const deed = line?.entry.deed
  const key = handBackKey(handOffId)
  if (!line || !counts(line) || !v.is(TownDeed, deed) || deed.kind !== 'handOff' || town.settled(key))
    return refuse('alreadyDone')
  return pass(town, deed.to, deed.who, 1, { deed: { kind: 'handBack', who: deed.to, to: deed.who }, key })
}

/** Confide in a person and give them any of the creep you hold. The GM decides what it does to them. */
export function confide(
  town: Town,
  { who, thing, points, said }: Telling & { thing: string; points: number },
): Ruling {
  const absent = whyNotVisit(town, thing)
  if (absent) return absent
  if (!isAmount(points, Infinity)) return refuse('badAmount')
  return pass(town, who, thing, points, {
    deed: { kind: 'confide', who, thing, points, said: saying(said) },
    facts: [['confidant', thing, { at: town.nextTime, [`by:${who}`]: true }]],
  })
}

/** The GM gives 1 to 3 creep, for something creepy that nobody rewarded or to a group that has none. */
export function unsettle(town: Town, { to, points }: { to: string[]; points: number }): Ruling {
  if (to.length === 0 || !to.every((who) => characters(town).has(who))) return refuse('noSuchCharacter')
  if (!isAmount(points, 3)) return refuse('badAmount')
  return {
    open: {
      deed: { kind: 'unsettle', to, points },
      moves: to.map((who): Move => [MYTHOS, creepAccount(who), points]),
    },
  }
}

export const groupHasNoCreep = (town: Town): boolean =>
  present(town).length > 0 && present(town).every((who) => creepOf(town, who) <= 0)

const Confidences = v.record(v.string(), v.unknown())

export const whoConfidedIn = (town: Town, person: string): string[] =>
  Object.keys(town.record('confidant', person, Confidences) ?? {}).flatMap(
    (field) => field.match(/^by:(.+)/)?.[1] ?? [],
  )
