import type { Journal } from '#sdk/rules.ts'
import { type Dice, dayOf, isAmount, refuse, showing } from '#sdk/rules.ts'
import { accountsOf, HARM, REST } from './accounts.ts'
import { type CommandResult, type Effects, openly, together } from './commandResult.ts'
import { bodyFact, conditionOf, isDeadly, SAFE_HP, whyNotAlive } from './condition.ts'
import { bracesDue } from './dues.ts'
import type { Fate } from './events.ts'
import { UNSTOPPABLE } from './lore.ts'
import { buildOf, knows, LOWEST_HP, trackOf } from './mouse.ts'
import { WAYS } from './rolls.ts'
import type { Actor } from './steps.ts'
import { owe, settle } from './steps.ts'
export const throughArmour = (journal: Journal, who: string, points: number): number =>
  Math.max(0, points - buildOf(journal, who).armour)

/** Each injury that leaves less than 6 HP calls for a roll. */
export function injure(journal: Journal, of: string, who: string, points: number): Effects {
  if (points === 0) return {}
  const { now, lost } = trackOf(journal, 'hp', who)
  const left = Math.max(LOWEST_HP, now - points)
  return together(
    {
      moves: [[accountsOf('hp', who).now, HARM, points]],
      facts: [['injury', who, { of, left, lost: (lost[HARM] ?? 0) + now - left }]],
    },
    left < SAFE_HP && owe(who, { of, kind: 'brace', left }),
  )
}

/** Damage entered by hand, such as a fall. */
export function hurt(
  journal: Journal,
  { of, who, points, armoured }: Actor & { points: number; armoured?: boolean },
): CommandResult {
  const why = whyNotAlive(journal, who) ?? (isAmount(points) ? undefined : 'badAmount')
  if (why) return refuse(why)
  const taken = armoured ? throughArmour(journal, who, points) : points
  return openly({ kind: 'hurt', who, of, points: taken }, injure(journal, of, who, taken))
}

/** Restores HP. It does not stop a mouse from dying: only magic does. */
export function mend(journal: Journal, { who, points }: { who: string; points: number }): CommandResult {
  const why = whyNotAlive(journal, who) ?? (isAmount(points) ? undefined : 'badAmount')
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
  if (!isDeadly(left)) return { fate: 'out', dice }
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

export const isUnstoppable = (journal: Journal, who: string): boolean =>
  knows(buildOf(journal, who), UNSTOPPABLE)

export function brace(journal: Journal, { who, of }: Actor, roll: Dice): CommandResult {
  const [due] = bracesDue(journal, who)
  if (due?.of !== of) return refuse('nothingDue')
  const { fate, dice } = fateAt(due.left, isUnstoppable(journal, who), roll)
  const doomDay = dayOf(journal)
  const stillOut = (fate === 'up' && !conditionOf(journal, who).awake) || undefined
  return openly(
    { kind: 'brace', who, of, dice, left: due.left, fate, stillOut },
    settle(journal, who, due),
    fate !== 'up' && bodyFact(who, { out: of }),
    // A mouse who is dying already keeps the clock that is running.
    fate === 'dying' && conditionOf(journal, who).fate !== 'dying' && bodyFact(who, { doom: of, doomDay }),
    fate === 'dead' && bodyFact(who, { slain: of, doomDay }),
  )
}
