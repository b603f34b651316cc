import { refuse } from '../../../journal/action.ts'
import { type Dice, showing } from '../../../journal/dice.ts'
import { dayOf } from '../../../rules/calendar.ts'
import { isAmount } from '../../../rules/input.ts'
import { accountsOf, HARM, REST } from './accounts.ts'
import { braceDue, SAFE_HP } from './braceDue.ts'
import { knows } from './build.ts'
import { bodyFact, conditionOf, whyNotAlive } from './condition.ts'
import type { Fate } from './deeds.ts'
import { needsWits } from './dues.ts'
import { UNSTOPPABLE } from './lore.ts'
import { buildOf, LOWEST_HP, trackOf } from './mouse.ts'
import { lapse, owe, settle } from './owing.ts'
import { WAYS } from './results.ts'
import { type Effects, openly, type Ruling, type Tale, together } from './ruling.ts'
export const throughArmour = (tale: Tale, who: string, points: number): number =>
  Math.max(0, points - buildOf(tale, who).armour)

/** Each injury that leaves less than 6 HP calls for a roll. */
export function injure(tale: Tale, of: string, who: string, points: number): Effects {
  if (points === 0) return {}
  const { now, lost } = trackOf(tale, 'hp', who)
  const left = Math.max(LOWEST_HP, now - points)
  return together(
    {
      moves: [[accountsOf('hp', who).now, HARM, points]],
      facts: [['injury', who, { of, left, lost: (lost[HARM] ?? 0) + now - left }]],
    },
    left < SAFE_HP && owe(who, { of, kind: 'brace', left }),
  )
}

/** Harm that the app did not deal, such as a fall. */
export function hurt(
  tale: Tale,
  { of, who, points, armoured }: { of: string; who: string; points: number; armoured?: boolean },
): Ruling {
  const why = whyNotAlive(tale, who) ?? (isAmount(points) ? undefined : 'badAmount')
  if (why) return refuse(why)
  const taken = armoured ? throughArmour(tale, who, points) : points
  return openly({ kind: 'hurt', who, of, points: taken }, injure(tale, of, who, taken))
}

/** It gives back HP, but only magic stops a mouse from dying. */
export function mend(tale: Tale, { who, points }: { who: string; points: number }): Ruling {
  const why = whyNotAlive(tale, who) ?? (isAmount(points) ? undefined : 'badAmount')
  if (why) return refuse(why)
  return openly({ kind: 'mend', who, points }, { moves: [[REST, accountsOf('hp', who).now, points]] })
}

/**
 * A d6 above the HP left and you pass out. Below −1, a second d6 under the deficit and you are
 * dying, or 5 under and dead. Unstoppable rolls two and keeps the better. No die is rolled for what is certain.
 */
export function fateAt(left: number, unstoppable: boolean, roll: Dice): { fate: Fate; dice: number[] } {
  const dice: number[] = []
  function die(better: (...faces: number[]) => number): number {
    const faces = unstoppable ? [roll(6), roll(6)] : [roll(6)]
    dice.push(...faces)
    return better(...faces)
  }
  const deficit = -left
  if (left >= SAFE_HP) return { fate: 'up', dice }
  if (left > 0) return { fate: die(Math.min) > left ? 'out' : 'up', dice }
  if (deficit <= 1) return { fate: 'out', dice }
  if (deficit - 5 >= 6) return { fate: 'dead', dice }
  const face = die(Math.max)
  return { fate: face <= deficit - 5 ? 'dead' : face < deficit ? 'dying' : 'out', dice }
}

/** In how many of 36 ways each fate comes up. */
export function oddsOfFate(left: number, unstoppable: boolean): Record<Fate, number> {
  const odds = { up: 0, out: 0, dying: 0, dead: 0 }
  for (let way = 0; way < WAYS; way++)
    odds[fateAt(left, unstoppable, showing(1 + (way % 6), 1 + Math.floor(way / 6))).fate]++
  return odds
}

export const isUnstoppable = (tale: Tale, who: string): boolean => knows(buildOf(tale, who), UNSTOPPABLE)

export function brace(tale: Tale, { who, of }: { who: string; of: string }, roll: Dice): Ruling {
  const due = braceDue(tale, who)
  if (due?.of !== of || whyNotAlive(tale, who)) return refuse('nothingDue')
  const { fate, dice } = fateAt(due.left, isUnstoppable(tale, who), roll)
  const doomDay = dayOf(tale)
  return openly(
    { kind: 'brace', who, of, dice, left: due.left, fate },
    settle(tale, who, due),
    fate !== 'up' && bodyFact(who, { out: of }),
    // A mouse who is dying already keeps the clock that is running.
    fate === 'dying' && conditionOf(tale, who).fate !== 'dying' && bodyFact(who, { doom: of, doomDay }),
    fate === 'dead' && bodyFact(who, { slain: of, doomDay }),
    fate !== 'up' && lapse(tale, who, (other) => needsWits(other) || (fate === 'dead' && other.of !== of)),
  )
}
