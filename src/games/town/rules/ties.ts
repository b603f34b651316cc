import { characters, type Dice, isAmount, type Journal, type Refusal, refuse, saying } from '#sdk/rules.ts'
import { DICE, MYTHOS, type TrackKind, tiesAccount, trackAccount } from './accounts.ts'
import type { CommandResult, Why } from './commandResult.ts'
import { levelOf } from './levels.ts'
import { isInTown, things } from './things.ts'
import { tiesOf, trackOf } from './town.ts'

interface Visit {
  who: string
  thing: string
}

export function whyNotVisit(journal: Journal, thing: string): Refusal<Why> | undefined {
  const person = things(journal).get(thing)
  if (person?.kind !== 'person') return refuse('notAPerson')
  if (!isInTown(journal, thing)) return refuse('noSuchThing')
  return person.fate && refuse('lostToUs')
}

/** A good scene with a person gives that person 1d3 ties, which belong to the whole group. */
export function goodScene(
  journal: Journal,
  { who, thing, said }: Visit & { said?: string },
  roll: Dice,
): CommandResult {
  if (!characters(journal).has(who)) return refuse('noSuchCharacter')
  const absent = whyNotVisit(journal, thing)
  if (absent) return absent
  const ties = roll(3)
  return {
    open: {
      event: { kind: 'goodScene', who, thing, dice: [ties], said: saying(said) },
      moves: [[DICE, tiesAccount(thing), ties]],
    },
  }
}

export function mostHealing(journal: Journal, { who, thing, track }: Visit & { track: TrackKind }): number {
  const { now, max } = trackOf(journal, track, who)
  return Math.max(0, Math.min(tiesOf(journal, thing), max - now))
}

/** Any character may visit and spend ties: one heals one point, never past the maximum. */
export function heal(
  journal: Journal,
  { who, thing, track, points, said }: Visit & { track: TrackKind; points: number; said?: string },
): CommandResult {
  if (!characters(journal).has(who)) return refuse('noSuchCharacter')
  if (!isAmount(points, Infinity)) return refuse('badAmount')
  if (things(journal).get(thing)?.fate) return refuse('lostToUs')
  if (points > tiesOf(journal, thing)) return refuse('notEnoughTies')
  if (points > mostHealing(journal, { who, thing, track })) return refuse('pastMaximum')
  return {
    open: {
      event: { kind: 'heal', who, thing, track, points, said: saying(said) },
      moves: [[tiesAccount(thing), trackAccount(track, who), points]],
    },
  }
}

/** A fight with a person lowers their ties by the group's level, but not below 0. */
export function quarrel(journal: Journal, { who, thing, said }: Visit & { said?: string }): CommandResult {
  const absent = whyNotVisit(journal, thing)
  if (absent) return absent
  const points = Math.min(levelOf(journal), tiesOf(journal, thing))
  if (points <= 0) return refuse('noTies')
  return {
    open: {
      event: { kind: 'quarrel', who, thing, points, said: saying(said) },
      moves: [[tiesAccount(thing), MYTHOS, points]],
    },
  }
}
