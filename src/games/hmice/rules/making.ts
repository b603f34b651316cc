import * as v from 'valibot'
import { refuse, signedMove } from '../../../journal/action.ts'
import type { Move } from '../../../journal/entry.ts'
import { isAmount } from '../../../rules/input.ts'
import { characters } from '../../../rules/party.ts'
import { accountsOf, type Pool, poolAccount, STORY, type TrackKind } from './accounts.ts'
import { type Allowance, type Build, pointsLeft } from './build.ts'
import { houseNumber } from './houseNumbers.ts'
import { allowanceOf, buildOf, LOWEST_HP } from './mouse.ts'
import { objectionTo } from './objections.ts'
import { openly, type Ruling, type Tale, type Why } from './ruling.ts'

// How a mouse is made, and how it grows.

const BASE_FATIGUE = 3

const Taken = v.object({ who: v.string() })

/** Whether a mouse who is still in the story began as this pregen. */
export const isTaken = (tale: Tale, pregen: string): boolean =>
  characters(tale).has(tale.record('pregen', pregen, Taken)?.who ?? '')

/** What a new mouse gets. */
export const firstAllowance = (tale: Tale): Allowance => ({
  skillPoints: houseNumber(tale, 'skillPoints'),
  powerPoints: houseNumber(tale, 'powerPoints'),
})

const faultIn = (tale: Tale, build: Build, has: Allowance): Why | undefined =>
  objectionTo(tale, build, has) ?? (pointsLeft(build, has).statPoints > 0 ? 'statPointsLeft' : undefined)

function growth(kind: TrackKind, who: string, points: number): Move[] {
  const { now, max } = accountsOf(kind, who)
  return [signedMove(STORY, max, points), signedMove(STORY, now, points)]
}

interface NewMouse {
  who: string
  player: string
  build: Build
  pregen?: string
}

/** HP is 10 + Brawn, Fatigue is 3 + Brawn, and there is one Hero Point. */
export function makeMouse(tale: Tale, { who, player, build, pregen }: NewMouse): Ruling {
  const has = firstAllowance(tale)
  // A pregen is whole even at a table that gives fewer points.
  for (const pool of pregen ? (['skillPoints', 'powerPoints'] as const) : [])
    has[pool] -= Math.min(0, pointsLeft(build, has)[pool])
  const fault = faultIn(tale, build, has)
  if (fault) return refuse(fault)
  if (pregen && isTaken(tale, pregen)) return refuse('alreadyDone')
  const { brawn } = build.stats
  return openly(
    { kind: 'mouse', who },
    {
      moves: [
        ...growth('hp', who, houseNumber(tale, 'baseHp') + brawn),
        signedMove(STORY, accountsOf('hp', who).min, LOWEST_HP),
        ...growth('fatigue', who, BASE_FATIGUE + brawn),
        [STORY, accountsOf('focus', who).max, 1],
        [STORY, poolAccount('hero', who), 1],
        [STORY, poolAccount('skillPoints', who), has.skillPoints],
        [STORY, poolAccount('powerPoints', who), has.powerPoints],
      ],
      facts: [
        ['character', who, { player }],
        ['build', who, { json: JSON.stringify(build) }],
      ],
    },
    pregen !== undefined && { facts: [['pregen', pregen, { who }]] },
  )
}

const editionKey = (who: string) => (nth: number) => `build:${who}:${nth}`

/** How many times a mouse has been changed. Of two changes made apart one counts, so no point is spent twice. */
export const editionOf = (tale: Tale, who: string): number =>
  (tale.firstOwed(editionKey(who), Infinity) as number) - 1

/** Spends new points, or changes gear. HP and Fatigue follow Brawn. */
export function rebuild(
  tale: Tale,
  { who, build, from }: { who: string; build: Build; from: number },
): Ruling {
  if (from !== editionOf(tale, who)) return refuse('changedMeanwhile')
  if (!characters(tale).has(who)) return refuse('noSuchCharacter')
  const fault = faultIn(tale, build, allowanceOf(tale, who))
  if (fault) return refuse(fault)
  const gained = build.stats.brawn - buildOf(tale, who).stats.brawn
  return openly(
    { kind: 'rebuild', who },
    {
      key: editionKey(who)(from + 1),
      moves: [...growth('hp', who, gained), ...growth('fatigue', who, gained)],
      facts: [['build', who, { json: JSON.stringify(build) }]],
    },
  )
}

/** The GM gives Hero Points, and all points after the first. */
export function grant(
  tale: Tale,
  { to, pool, points }: { to: string[]; pool: Pool; points: number },
): Ruling {
  if (to.length === 0) return refuse('nobodyPresent')
  if (!to.every((who) => characters(tale).has(who))) return refuse('noSuchCharacter')
  if (!isAmount(points)) return refuse('badAmount')
  return openly(
    { kind: 'grant', to, pool, points },
    { moves: to.map((who) => [STORY, poolAccount(pool, who), points]) },
  )
}
