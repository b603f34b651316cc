import * as v from 'valibot'
import { refuse } from '../../../journal/action.ts'
import { type Dice, sum } from '../../../journal/dice.ts'
import type { Move } from '../../../journal/entry.ts'
import type { Line } from '../../../journal/line.ts'
import { trackAccounts } from '../../../journal/track.ts'
import { characters } from '../../../rules/party.ts'
import { HARM, healthTrack, MYTHOS, swingsAccount, TALLY } from './accounts.ts'
import { roundOf } from './calendar.ts'
import { ARMOUR_CLASS, trackAccount } from './character.ts'
import { type Beast, beasts, healthOf, reallyStanding } from './creatures.ts'
import type { GmView } from './ledger.ts'
import type { Ruling } from './ruling.ts'
import { rollTest } from './tests.ts'
import { creatures, type Town } from './town.ts'

/** Damage that a player has rolled, which only the ledger can apply. */
const Blow = v.object({
  creature: v.string(),
  points: v.number(),
  ritual: v.boolean(),
  who: v.optional(v.string()),
})

/** The creature that a line dealt damage to, if it did. */
export function struckBy(line: Line | undefined): string | undefined {
  const blow = line?.entry.facts?.find(([type]) => type === 'blow')?.[2]
  return v.is(Blow, blow) ? blow.creature : undefined
}

interface Attack {
  id: string
  who: string
  creature: string
  armed: boolean
}

/** A physical test, then d4, or d6 with a weapon. Nothing here says whether it can hurt. */
export function attack(town: Town, { id, who, creature, armed }: Attack, roll: Dice): Ruling {
  if (!characters(town).has(who)) return refuse('noSuchCharacter')
  if (!creatures(town).get(creature)?.standing) return refuse('noSuchCreature')
  const rolled = rollTest(town, who, 'hp', roll)
  const damage = rolled.passed ? [roll(armed ? 6 : 4)] : []
  const points = sum(damage)
  return {
    open: {
      deed: { kind: 'attack', ...rolled, dice: [...rolled.dice, ...damage], creature, points },
      facts: rolled.passed ? [['blow', id, { creature, points, ritual: false, who }]] : undefined,
    },
  }
}

/** A blow falls on the first of a horde that stands. A ritual treats the horde as one, and runs through it. */
export function answerBlow(gm: GmView): Ruling | undefined {
  const blow = gm.ledger
    .unsettled(gm.town.records('blow', Blow), (id) => `blow:${id}`)
    .find(({ creature }) => beasts(gm).has(creature))
  const beast = blow && beasts(gm).get(blow.creature)
  if (!blow || !beast) return undefined
  const immune = blow.ritual !== (beast.kind === 'sd')
  const moves: Move[] = []
  let left = immune ? 0 : blow.points
  for (const [nth, { now }] of healthOf(gm, beast).entries()) {
    const dealt = Math.min(left, now)
    moves.push([trackAccounts(healthTrack(beast.id, nth)).now, MYTHOS, dealt])
    if (now > 0) left = blow.ritual ? left - dealt : 0
  }
  const points = sum(moves.map(([, , dealt]) => dealt))
  return {
    sealed: {
      deed: { kind: 'wound', who: blow.who, creature: beast.id, points, immune },
      key: `blow:${blow.id}`,
      moves,
    },
  }
}

/** One attack a round, and one more for every two dice, from each that stands. */
export const attacksLeft = (gm: GmView, beast: Beast): number =>
  Math.max(
    0,
    reallyStanding(gm, beast) * (1 + Math.floor(beast.dice / 2)) -
      gm.ledger.pool(swingsAccount(beast.id, roundOf(gm.town))),
  )

/** It hits on d20 + dice − 1 ≥ 19 − AC, for 1d6. The d20 stays sealed, or it would give the dice away. */
export function strike(gm: GmView, { creature, who }: { creature: string; who: string }, roll: Dice): Ruling {
  const beast = beasts(gm).get(creature)
  if (!beast || !creatures(gm.town).get(creature)?.standing) return refuse('noSuchCreature')
  if (!characters(gm.town).has(who)) return refuse('noSuchCharacter')
  if (attacksLeft(gm, beast) === 0) return refuse('outOfAttacks')
  const [die, bonus] = [roll(20), beast.dice - 1]
  const dice = die + bonus >= 19 - ARMOUR_CLASS ? [roll(6)] : []
  const points = sum(dice)
  return {
    open: {
      deed: { kind: 'struck', who, creature, track: beast.harms, points, dice },
      moves: [[trackAccount(beast.harms, who), HARM, points]],
    },
    sealed: {
      deed: { kind: 'swing', who, creature, dice: [die], bonus },
      moves: [[TALLY, swingsAccount(creature, roundOf(gm.town)), 1]],
    },
  }
}
