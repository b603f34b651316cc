import * as v from 'valibot'
import type { GmView, Journal } from '#sdk/rules.ts'
import { characters, type Dice, type LogEntry, type Move, refuse, sum, trackAccounts } from '#sdk/rules.ts'
import {
  HARM,
  healthTrack,
  MYTHOS,
  ownSwingsAccount,
  swingsAccount,
  TALLY,
  trackAccount,
} from './accounts.ts'
import { roundOf } from './calendar.ts'
import { ARMOUR_CLASS, rollTest } from './character.ts'
import type { CommandResult } from './commandResult.ts'
import { type CreatureStats, creatureStats, creatures, healthOf } from './creatures.ts'

/** Damage that a player has rolled, which only the ledger can apply. */
const Blow = v.object({
  creature: v.string(),
  points: v.number(),
  ritual: v.boolean(),
  who: v.optional(v.string()),
})

/** The creature that an entry dealt damage to, if any. */
export function struckBy(entry: LogEntry | undefined): string | undefined {
  const blow = entry?.facts?.find(([type]) => type === 'blow')?.[2]
  return v.is(Blow, blow) ? blow.creature : undefined
}

interface Attack {
  id: string
  who: string
  creature: string
  armed: boolean
}

/** A physical test, then d4, or d6 with a weapon. Nothing here says whether it can hurt. */
export function attack(journal: Journal, { id, who, creature, armed }: Attack, roll: Dice): CommandResult {
  if (!characters(journal).has(who)) return refuse('noSuchCharacter')
  if (!creatures(journal).get(creature)?.standing) return refuse('noSuchCreature')
  const rolled = rollTest(journal, who, 'hp', roll)
  const damage = rolled.passed ? [roll(armed ? 6 : 4)] : []
  const points = sum(damage)
  return {
    open: {
      event: { kind: 'attack', ...rolled, dice: [...rolled.dice, ...damage], creature, points },
      facts: rolled.passed ? [['blow', id, { creature, points, ritual: false, who }]] : undefined,
    },
  }
}

/**
 * Applies the next blow to a creature's sealed health. A blow hits only the first standing member of a horde.
 * A ritual treats the horde as one, so its damage carries over.
 */
export function answerBlow(gm: GmView): CommandResult | undefined {
  const blow = gm.ledger
    .unsettled(gm.journal.records('blow', Blow), (id) => `blow:${id}`)
    .find(({ creature }) => creatureStats(gm).has(creature))
  const stats = blow && creatureStats(gm).get(blow.creature)
  if (!blow || !stats) return undefined
  const immune = blow.ritual !== (stats.kind === 'sd')
  const moves: Move[] = []
  let left = immune ? 0 : blow.points
  for (const [nth, { now }] of healthOf(gm, stats).entries()) {
    const dealt = Math.min(left, now)
    moves.push([trackAccounts(healthTrack(stats.id, nth)).now, MYTHOS, dealt])
    if (now > 0) left = blow.ritual ? left - dealt : 0
  }
  const points = sum(moves.map(([, , dealt]) => dealt))
  return {
    sealed: {
      event: { kind: 'wound', who: blow.who, creature: stats.id, points, immune },
      key: `blow:${blow.id}`,
      moves,
    },
  }
}

const swingsOf = (gm: GmView, { id, copies }: CreatureStats): number[] =>
  Array.from({ length: copies }, (_, nth) => gm.ledger.pool(ownSwingsAccount(id, roundOf(gm.journal), nth)))

/**
 * The attacks left to each standing member: one a round, and one more for every two dice. Negative if two
 * phones made the same attack.
 */
function attacksOfEach(gm: GmView, stats: CreatureStats): number[] {
  const made = swingsOf(gm, stats)
  return healthOf(gm, stats).map(({ now }, nth) =>
    now > 0 ? 1 + Math.floor(stats.dice / 2) - (made[nth] ?? 0) : 0,
  )
}

/** The attacks left this round. Those of a member that has fallen no longer count, made or not. */
export function attacksLeft(gm: GmView, stats: CreatureStats): number {
  const unattributed = gm.ledger.pool(swingsAccount(stats.id, roundOf(gm.journal))) - sum(swingsOf(gm, stats))
  return Math.max(0, sum(attacksOfEach(gm, stats)) - unattributed)
}

/** It hits on d20 + dice − 1 ≥ 19 − AC, for 1d6. The d20 stays sealed, or it would give the dice away. */
export function strike(
  gm: GmView,
  { creature, who }: { creature: string; who: string },
  roll: Dice,
): CommandResult {
  const stats = creatureStats(gm).get(creature)
  if (!stats || !creatures(gm.journal).get(creature)?.standing) return refuse('noSuchCreature')
  if (!characters(gm.journal).has(who)) return refuse('noSuchCharacter')
  if (attacksLeft(gm, stats) === 0) return refuse('outOfAttacks')
  const [die, bonus] = [roll(20), stats.dice - 1]
  const dice = die + bonus >= 19 - ARMOUR_CLASS ? [roll(6)] : []
  const points = sum(dice)
  const [round, attacker] = [roundOf(gm.journal), attacksOfEach(gm, stats).findIndex((left) => left > 0)]
  return {
    open: {
      event: { kind: 'struck', who, creature, track: stats.harms, points, dice },
      moves: [[trackAccount(stats.harms, who), HARM, points]],
    },
    sealed: {
      event: { kind: 'swing', who, creature, dice: [die], bonus },
      moves: [
        [TALLY, swingsAccount(creature, round), 1],
        [TALLY, ownSwingsAccount(creature, round, attacker), 1],
      ],
    },
  }
}
