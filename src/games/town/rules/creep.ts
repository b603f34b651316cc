import * as v from 'valibot'
import type { Journal } from '#sdk/rules.ts'
import { characters, counts, type Draft, isAmount, type Move, present, refuse, saying } from '#sdk/rules.ts'
import { creepAccount, MYTHOS } from './accounts.ts'
import { isPenalised } from './character.ts'
import type { CommandResult } from './commandResult.ts'
import { type TownEvent, townEvents } from './events.ts'
import { fearFacts } from './fears.ts'
import { playsWith } from './houseRules.ts'
import { isInTown } from './things.ts'
import { creepOf } from './town.ts'

export interface Gift {
  who: string
  said?: string
}

/** Every gift comes out of the giver's own creep. */
export function passCreep(
  journal: Journal,
  who: string,
  to: string,
  points: number,
  draft: Draft<TownEvent>,
): CommandResult {
  if (!characters(journal).has(who)) return refuse('noSuchCharacter')
  const held = creepOf(journal, who)
  if (held < points) return refuse(held > 0 ? 'notEnoughCreep' : 'noCreep')
  return { open: { ...draft, moves: [[creepAccount(who), creepAccount(to), points]] } }
}

/** One creep to a person, place or item that the GM has described. `isNew` is for one named in the same tap. */
export function give(
  journal: Journal,
  { who, thing, said, isNew }: Gift & { thing: string; isNew?: boolean },
): CommandResult {
  if (!isNew && !isInTown(journal, thing)) return refuse('noSuchThing')
  return passCreep(journal, who, thing, 1, {
    event: { kind: 'give', who, thing, said: saying(said) },
    facts: saying(said) ? fearFacts(who, thing, said) : undefined,
  })
}

/** Tell another character what you saw, and pass them one creep. */
export function handOff(journal: Journal, { who, to, said }: Gift & { to: string }): CommandResult {
  if (!characters(journal).has(to)) return refuse('noSuchCharacter')
  if (to === who) return refuse('toSelf')
  const barred = playsWith(journal, 'handOffWhenPenalised') && !isPenalised(journal, who)
  if (barred && creepOf(journal, who) > 0) return refuse('notPenalised')
  return passCreep(journal, who, to, 1, { event: { kind: 'handOff', who, to, said: saying(said) } })
}

const handBackKey = (handOffId: string): string => `handBack:${handOffId}`

/** Whoever was handed a creep may return it, once, under any house rule. */
export function handBack(journal: Journal, handOffId: string): CommandResult {
  const entry = journal.entry(handOffId)
  const event = entry?.event
  const key = handBackKey(handOffId)
  if (
    !entry ||
    !counts(entry) ||
    !v.is(townEvents.schema, event) ||
    event.kind !== 'handOff' ||
    journal.settled(key)
  )
    return refuse('alreadyDone')
  return passCreep(journal, event.to, event.who, 1, {
    event: { kind: 'handBack', who: event.to, to: event.who },
    key,
  })
}

/** The GM gives 1 to 3 creep, for something creepy that nobody rewarded or to a group that has none. */
export function unsettle(journal: Journal, { to, points }: { to: string[]; points: number }): CommandResult {
  if (to.length === 0 || !to.every((who) => characters(journal).has(who))) return refuse('noSuchCharacter')
  if (!isAmount(points, 3)) return refuse('badAmount')
  return {
    open: {
      event: { kind: 'unsettle', to, points },
      moves: to.map((who): Move => [MYTHOS, creepAccount(who), points]),
    },
  }
}

export const groupHasNoCreep = (journal: Journal): boolean =>
  present(journal).length > 0 && present(journal).every((who) => creepOf(journal, who) <= 0)
