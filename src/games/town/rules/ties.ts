import { type Refusal, refuse } from '../../../journal/action.ts'
import type { Dice } from '../../../journal/dice.ts'
import { isAmount, saying } from '../../../rules/input.ts'
import { characters } from '../../../rules/party.ts'
import { DICE, MYTHOS, type TrackKind, tiesAccount } from './accounts.ts'
import { trackAccount } from './character.ts'
import { levelOf } from './levels.ts'
import type { Ruling, Why } from './ruling.ts'
import { type Town, things, tiesOf, trackOf } from './town.ts'

interface Visit {
  who: string
  thing: string
}

export function whyNotVisit(town: Town, thing: string): Refusal<Why> | undefined {
  const person = things(town).get(thing)
  if (person?.kind !== 'person') return refuse('notAPerson')
  return person.fate && refuse('lostToUs')
}

/** A good scene with a person gives that person 1d3 ties, which belong to the whole group. */
export function goodScene(town: Town, { who, thing, said }: Visit & { said?: string }, roll: Dice): Ruling {
  if (!characters(town).has(who)) return refuse('noSuchCharacter')
  const absent = whyNotVisit(town, thing)
  if (absent) return absent
  const ties = roll(3)
  return {
    open: {
      deed: { kind: 'goodScene', who, thing, dice: [ties], said: saying(said) },
      moves: [[DICE, tiesAccount(thing), ties]],
    },
  }
}

export function mostHealing(town: Town, { who, thing, track }: Visit & { track: TrackKind }): number {
  const { now, max } = trackOf(town, track, who)
  return Math.max(0, Math.min(tiesOf(town, thing), max - now))
}

/** Any character may visit and spend ties: one heals one point, never past the maximum. */
export function heal(
  town: Town,
  { who, thing, track, points }: Visit & { track: TrackKind; points: number },
): Ruling {
  if (!characters(town).has(who)) return refuse('noSuchCharacter')
  if (!isAmount(points, Infinity)) return refuse('badAmount')
  if (things(town).get(thing)?.fate) return refuse('lostToUs')
  if (points > tiesOf(town, thing)) return refuse('notEnoughTies')
  if (points > mostHealing(town, { who, thing, track })) return refuse('pastMaximum')
  return {
    open: {
      deed: { kind: 'heal', who, thing, track, points },
      moves: [[tiesAccount(thing), trackAccount(track, who), points]],
    },
  }
}

/** A fight with a person lowers their ties by the group's level, but not below 0. */
export function quarrel(town: Town, { who, thing, said }: Visit & { said?: string }): Ruling {
  const absent = whyNotVisit(town, thing)
  if (absent) return absent
  const points = Math.min(levelOf(town), tiesOf(town, thing))
  if (points <= 0) return refuse('noTies')
  return {
    open: {
      deed: { kind: 'quarrel', who, thing, points, said: saying(said) },
      moves: [[tiesAccount(thing), MYTHOS, points]],
    },
  }
}
