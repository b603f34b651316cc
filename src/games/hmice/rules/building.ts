import * as v from 'valibot'
import type { Journal } from '#sdk/rules.ts'
import {
  characters,
  counts,
  dayOf,
  isAmount,
  type Move,
  movedBy,
  refuse,
  sameName,
  signedMove,
} from '#sdk/rules.ts'
import { accountsOf, type Pool, poolAccount, STORY, type TrackKind } from './accounts.ts'
import { type CommandResult, openly, type Why } from './commandResult.ts'
import { bracesDue } from './dues.ts'
import { HOUSE_NUMBERS } from './houseRules.ts'
import { giftOf, MOST_ARMOUR, ofKind, type SavedLore } from './lore.ts'
import { type Allowance, allowanceOf, BLANK, type Build, buildOf, LOWEST_HP, pointsLeft } from './mouse.ts'
import { ARTS, type Art, isArt } from './traits.ts'

// Making a mouse, and spending the points that it earns later.

export const LOWEST = -1
export const HIGHEST = 4

const outside = (least: number, most: number) => (rating: number) =>
  !Number.isInteger(rating) || rating < least || rating > most
const repeats = (names: string[]): boolean =>
  names.some((name, nth) => names.findIndex((other) => sameName(name, other)) < nth)

const sorceriesOf = (journal: Journal, { gifts }: Build): SavedLore<'sorcery'>[] =>
  ofKind(
    gifts.flatMap(({ id }) => giftOf(journal, id) ?? []),
    'sorcery',
  )

/** A mouse can take skill in an Art that it has, or that one of its sorceries is rolled with. */
export const trainableArts = (journal: Journal, build: Build): Art[] =>
  ARTS.filter(
    (art) => build.arts.includes(art) || sorceriesOf(journal, build).some((each) => each.art === art),
  )

/** The High Sorceries, by id, and the magic skills, by name, that lack their Art. */
function artsLacking(journal: Journal, build: Build): string[] {
  const sorceries = sorceriesOf(journal, build)
  return [
    ...sorceries.flatMap(({ id, high, art }) => (high && !build.arts.includes(art) ? id : [])),
    ...build.skills.flatMap(({ name }) =>
      isArt(name) && !trainableArts(journal, build).includes(name) ? name : [],
    ),
  ]
}

/**
 * Why a build is not allowed, even unfinished. A sorcery can be edited after it was learned, so an Art that
 * was already missing `before` the change is excused.
 */
export function whyNotBuild(journal: Journal, build: Build, has: Allowance, before = BLANK): Why | undefined {
  const { stats, skills, familiarities, arts, gifts, armour, weapons } = build
  const left = pointsLeft(build, has)
  const excused = artsLacking(journal, before)
  const named = [skills, familiarities, weapons].map((list) => list.map(({ name }) => name))

  const problems: [Why, boolean][] = [
    ['statRange', Object.values(stats).some(outside(LOWEST, HIGHEST))],
    ['noStatPoints', left.statPoints < 0],
    ['rankRange', skills.map(({ rank }) => rank).some(outside(LOWEST, HIGHEST))],
    ['rankRange', familiarities.map(({ rank }) => rank).some(outside(1, HIGHEST))],
    ['armourRange', outside(0, MOST_ARMOUR)(armour)],
    ['noName', named.flat().some((name) => !name.trim())],
    ['namedTwice', [...named, arts, gifts.map(({ id }) => id)].some(repeats)],
    ['needsMagic', stats.magic <= 0 && arts.length + sorceriesOf(journal, build).length > 0],
    ['needsArt', artsLacking(journal, build).some((each) => !excused.includes(each))],
    ['noSkillPoints', left.skillPoints < 0],
    ['noPowerPoints', left.powerPoints < 0],
  ]
  return problems.find(([, holds]) => holds)?.[0]
}

const BASE_FATIGUE = 3

const Taken = v.object({ who: v.string() })

/** Whether a mouse who is still in the story began as this pregen. */
export const isTaken = (journal: Journal, pregen: string): boolean =>
  characters(journal).has(journal.record('pregen', pregen, Taken)?.who ?? '')

const BeganAs = v.object({ pregen: v.string() })

/** The pregen that a mouse began as. Earlier releases recorded only the last mouse to take each. */
export const pregenOf = (journal: Journal, who: string): string | undefined =>
  journal.record('beganAs', who, BeganAs)?.pregen ??
  [...journal.records('pregen', Taken).values()].find((taken) => taken.who === who)?.id

/** The points that a new mouse gets. */
export const firstAllowance = (journal: Journal): Allowance => ({
  skillPoints: HOUSE_NUMBERS.skillPoints.get(journal),
  powerPoints: HOUSE_NUMBERS.powerPoints.get(journal),
})

const whyNotFinished = (journal: Journal, build: Build, has: Allowance, before?: Build): Why | undefined =>
  whyNotBuild(journal, build, has, before) ??
  (pointsLeft(build, has).statPoints > 0 ? 'statPointsLeft' : undefined)

function growth(kind: TrackKind, who: string, points: number, filled = points): Move[] {
  const { now, max } = accountsOf(kind, who)
  return [signedMove(STORY, max, points), signedMove(STORY, now, filled)]
}

interface NewMouse {
  who: string
  player: string
  build: Build
  pregen?: string
}

/** HP is 10 + Brawn, Fatigue is 3 + Brawn, and there is one Hero Point. */
export function makeMouse(journal: Journal, { who, player, build, pregen }: NewMouse): CommandResult {
  const has = firstAllowance(journal)
  // A pregen gets the points that it needs, even if a house rule gives fewer.
  for (const pool of pregen ? (['skillPoints', 'powerPoints'] as const) : [])
    has[pool] -= Math.min(0, pointsLeft(build, has)[pool])
  const fault = whyNotFinished(journal, build, has)
  if (fault) return refuse(fault)
  if (pregen && isTaken(journal, pregen)) return refuse('alreadyDone')
  const { brawn } = build.stats
  return openly(
    { kind: 'mouse', who },
    {
      moves: [
        ...growth('hp', who, HOUSE_NUMBERS.baseHp.get(journal) + brawn),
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
    pregen !== undefined && {
      facts: [
        ['pregen', pregen, { who }],
        ['beganAs', who, { pregen }],
      ],
    },
  )
}

const revisionKey = (who: string) => (nth: number) => `build:${who}:${nth}`

/** How many times a mouse has been rebuilt. If two phones rebuild it offline, only one change counts. */
export const revisionOf = (journal: Journal, who: string): number =>
  (journal.firstOwed(revisionKey(who), Infinity) as number) - 1

/** Fatigue spent today that a drop in Brawn then hid. Raising Brawn again must not give it back. */
function fatigueOwed(journal: Journal, who: string): number {
  const { now, max } = accountsOf('fatigue', who)
  const [keyOf, morning] = [revisionKey(who), journal.settledAt(`morning:${dayOf(journal)}`) ?? 0]
  let owed = 0
  for (let nth = revisionOf(journal, who); (journal.settledAt(keyOf(nth)) ?? 0) > morning; nth--)
    for (const entry of journal.attempts(keyOf(nth)).filter(counts))
      owed += movedBy(journal, entry, now) - movedBy(journal, entry, max)
  return Math.max(0, owed)
}

/** Spends new points, or changes gear. Maximum HP and Fatigue follow Brawn; losses are kept. */
export function rebuild(
  journal: Journal,
  { who, build, from }: { who: string; build: Build; from: number },
): CommandResult {
  if (from !== revisionOf(journal, who)) return refuse('changedMeanwhile')
  if (!characters(journal).has(who)) return refuse('noSuchCharacter')
  const fault = whyNotFinished(journal, build, allowanceOf(journal, who), buildOf(journal, who))
  if (fault) return refuse(fault)
  const gained = build.stats.brawn - buildOf(journal, who).stats.brawn
  if (gained !== 0 && bracesDue(journal, who).length > 0) return refuse('injuryWaits')
  const repaid = gained > 0 ? Math.min(gained, fatigueOwed(journal, who)) : 0
  return openly(
    { kind: 'rebuild', who },
    {
      key: revisionKey(who)(from + 1),
      moves: [...growth('hp', who, gained), ...growth('fatigue', who, gained, gained - repaid)],
      facts: [['build', who, { json: JSON.stringify(build) }]],
    },
  )
}

/** The GM grants Hero Points, skill points or power points. */
export function grant(
  journal: Journal,
  { to, pool, points }: { to: string[]; pool: Pool; points: number },
): CommandResult {
  if (to.length === 0) return refuse('nobodyPresent')
  if (!to.every((who) => characters(journal).has(who))) return refuse('noSuchCharacter')
  if (!isAmount(points)) return refuse('badAmount')
  return openly(
    { kind: 'grant', to, pool, points },
    { moves: to.map((who) => [STORY, poolAccount(pool, who), points]) },
  )
}
