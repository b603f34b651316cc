import { refuse } from '../../../journal/action.ts'
import type { Dice } from '../../../journal/dice.ts'
import { DICE, type TrackKind, tiesAccount } from './accounts.ts'
import { trackAccount } from './character.ts'
import { isAmount, type Ruling, saying } from './deeds.ts'
import { characters, type Town, things, tiesOf, trackOf } from './town.ts'

interface Visit {
  who: string
  thing: string
}

/** A good scene with a person gives that person 1d3 ties, which belong to the whole group. */
export function goodScene(town: Town, { who, thing, said }: Visit & { said?: string }, roll: Dice): Ruling {
  if (!characters(town).has(who)) return refuse('noSuchCharacter')
  if (things(town).get(thing)?.kind !== 'person') return refuse('notAPerson')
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
  if (points > tiesOf(town, thing)) return refuse('notEnoughTies')
  if (points > mostHealing(town, { who, thing, track })) return refuse('pastMaximum')
  return {
    open: {
      deed: { kind: 'heal', who, thing, track, points },
      moves: [[tiesAccount(thing), trackAccount(track, who), points]],
    },
  }
}
