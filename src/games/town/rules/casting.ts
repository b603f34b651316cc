import { refuse } from '../../../journal/action.ts'
import { type Dice, sum } from '../../../journal/dice.ts'
import type { Fact, Move } from '../../../journal/entry.ts'
import { characters } from '../../../rules/party.ts'
import { RITUAL } from './accounts.ts'
import { roundOf } from './calendar.ts'
import { trackAccount } from './character.ts'
import { type Cast, castKey, casts, isDown, rituals, tollKey } from './rituals.ts'
import type { Ruling } from './ruling.ts'
import { type Town, trackOf } from './town.ts'

const castAt = (town: Town, id: string, ...stages: Cast['stage'][]): Cast | undefined =>
  casts(town).find((cast) => cast.id === id && stages.includes(cast.stage))

/** A ritual takes d6 rounds. If two phones begin the same one, there is one countdown. */
export function beginCasting(
  town: Town,
  { who, ritual }: { who: string; ritual: string },
  roll: Dice,
): Ruling {
  if (!characters(town).has(who)) return refuse('noSuchCharacter')
  if (!rituals(town).has(ritual)) return refuse('noSuchRitual')
  if (casts(town).some((cast) => cast.ritual.id === ritual)) return refuse('alreadyDone')
  if (isDown(town, who)) return refuse('tooSpent')
  const id = `${ritual}:${town.firstOwed((nth) => `begin:${ritual}:${nth}`, Infinity)}`
  const rounds = roll(6)
  return {
    open: {
      deed: { kind: 'cast', who, ritual, dice: [rounds] },
      key: `begin:${id}`,
      facts: [
        ['casting', id, { ritual, endsAt: roundOf(town) + rounds }],
        [`pledge:${id}`, who, { points: 0 }],
      ],
    },
  }
}

/** Joins a casting, and promises SP to add to its damage, one for one. Nothing is paid until the end. */
export function pledge(
  town: Town,
  { who, casting, points }: { who: string; casting: string; points: number },
): Ruling {
  const cast = castAt(town, casting, 'counting', 'ready')
  if (!cast) return refuse('nothingDue')
  if (!characters(town).has(who)) return refuse('noSuchCharacter')
  if (!Number.isInteger(points) || points < 0 || (points > 0 && !cast.ritual.creature))
    return refuse('badAmount')
  if (points > trackOf(town, 'sp', who).now) return refuse('notEnoughSp')
  return {
    open: {
      deed: { kind: 'pledge', who, ritual: cast.ritual.id, points },
      facts: [[`pledge:${casting}`, who, { points }]],
    },
  }
}

/** A casting whose participants are all at 0 as a round ends stays broken, even if they are healed. */
export function nextRound(town: Town): Ruling {
  const round = roundOf(town) + 1
  const broken = casts(town)
    .filter(({ stage }) => stage === 'broken')
    .map(({ id }): Fact => ['casting', id, { broken: true }])
  return {
    open: {
      deed: { kind: 'round', round },
      key: `round:${round}`,
      facts: [['calendar', 'round', { round }], ...broken],
    },
  }
}

/** 1d6 shock: to the creature, with all the SP that is paid, or for a written ritual to its casters. */
export function finishCasting(town: Town, id: string, roll: Dice): Ruling {
  const cast = castAt(town, id, 'ready', 'broken')
  if (!cast) return refuse('nothingDue')
  const { id: ritual, creature } = cast.ritual
  const key = castKey(id)
  if (cast.stage === 'broken') return { open: { deed: { kind: 'castBreaks', ritual }, key } }

  const die = roll(6)
  const moves = cast.pledges.map(
    ({ who, points }): Move => [
      trackAccount('sp', who),
      RITUAL,
      Math.min(points, trackOf(town, 'sp', who).now),
    ],
  )
  const points = die + sum(moves.map(([, , paid]) => paid))
  const result: Fact = creature
    ? ['blow', `${id}:${town.nextTime}:${die}`, { creature, points, ritual: true }]
    : ['casting', id, { toll: points }]
  return {
    open: {
      deed: { kind: 'castEnds', ritual, dice: [die], points, onCasters: !creature },
      key,
      moves,
      facts: [result],
    },
  }
}

/** The casters share a written ritual's shock as they like. The shares, in their order, must add up to the roll. */
export function shareToll(town: Town, { casting, shares }: { casting: string; shares: number[] }): Ruling {
  const cast = castAt(town, casting, 'toll')
  if (!cast) return refuse('nothingDue')
  const casters = cast.pledges.map(({ who }) => who)
  const whole =
    shares.length === casters.length && shares.every((share) => Number.isInteger(share) && share >= 0)
  if (!whole || sum(shares) !== cast.toll) return refuse('sharesWrong')
  return {
    open: {
      deed: { kind: 'toll', ritual: cast.ritual.id, casters, shares },
      key: tollKey(casting),
      moves: casters.map((who, n): Move => [trackAccount('sp', who), RITUAL, shares[n] ?? 0]),
    },
  }
}
