import type { Journal } from '#sdk/rules.ts'
import { characterOf, dayOf, type Fact, type LogEntry, pastOf, sceneNumber, type Totals } from '#sdk/rules.ts'
import { trackName } from './accounts.ts'
import { bandOf } from './bands.ts'
import { type Condition, conditionIn, isDeadly, isFightingVenom, SAFE_HP } from './condition.ts'
import { type Due, type DueKind, dueId, dueKey, placeOfAttacker, type Stake } from './steps.ts'

// A step is due only while its causes have held without a break since its chain began: a Dodge, for example,
// needs its attacker standing and the fight still on. So no rule has to cancel a step, and a later fight
// cannot revive one. Nothing here reads the ledger.

/** Where a chain of steps began, in Lamport time. */
export interface Origin {
  of: string
  at: number
}

type Cause = (journal: Journal, origin: Origin) => boolean

/** The steps that can lead to another. */
const LEADING: DueKind[] = ['check', 'venom', 'dodge', 'oppose', 'contest', 'choice', 'damage']

/** The start of a step's chain. An injury roll starts its own: it is due however the fight ends. */
export function originOf(journal: Journal, { of, kind }: Due): Origin {
  const steps = kind === 'brace' ? [kind] : [kind, ...LEADING]
  return {
    of,
    at: Math.min(...steps.map((each) => journal.since('due', dueId({ of, kind: each })) || Infinity)),
  }
}

const begins = (entry: LogEntry, { of, at }: Origin): boolean =>
  entry.at <= at &&
  (entry.facts ?? []).some(([type, id, fields]) =>
    type === 'due' ? id.startsWith(`${of}:`) : type === 'injury' && fields.of === of,
  )

function everyEntrySince(
  journal: Journal,
  origin: Origin,
  holds: (entry: LogEntry, then: Totals) => boolean,
): boolean {
  for (const [entry, then] of pastOf(journal)) {
    if (!holds(entry, then)) return false
    if (begins(entry, origin)) break
  }
  return true
}

const throughout =
  (holds: (then: Totals) => boolean): Cause =>
  (journal, origin) =>
    holds(journal) && everyEntrySince(journal, origin, (_, then) => holds(then))

const until =
  (ends: (fact: Fact) => boolean): Cause =>
  (journal, origin) =>
    everyEntrySince(journal, origin, (entry) => !entry.facts?.some(ends))

/**
 * Fails if an offline phone answered an earlier step that was undone, or that another phone answered first.
 */
const chainUnbroken: Cause = (journal, { of }) =>
  LEADING.every(
    (kind) =>
      journal.since('due', dueId({ of, kind })) < (journal.settledAt(dueKey({ of, kind })) ?? Infinity),
  )

const sameDay: Cause = (journal, { at }) => (journal.settledAt(`morning:${dayOf(journal)}`) ?? 0) < at

const sameScene: Cause = (journal, origin) =>
  sameDay(journal, origin) && (journal.settledAt(`scene:${sceneNumber(journal)}`) ?? 0) < origin.at

const sameFight = until(([type, , { side }]) => type === 'calendar' && side === 'none')

const stands = (band: string, least = 1): Cause =>
  throughout((then) => (bandOf(then, band)?.standing ?? 0) >= least)

/** An attack ends when the creature making it falls. */
const attackerStands =
  (band: string): Cause =>
  (journal, origin) =>
    stands(band, placeOfAttacker(journal, origin.of))(journal, origin)

/** The mouse has stayed in the story, alive, and in a condition that passes `test`. */
const stays = (who: string, test: (condition: Condition, then: Totals) => boolean): Cause =>
  throughout((then) => {
    const [character, condition] = [characterOf(then, who), conditionIn(then, who)]
    return !!character && !character.gone && condition.fate !== 'dead' && test(condition, then)
  })

const alive = (who: string): Cause => stays(who, () => true)
const able = (who: string): Cause => stays(who, ({ awake }, then) => awake && !characterOf(then, who)?.away)

/** Reviving resets a mouse's HP, so it cancels any harm that was still pending. */
const notRevived = (who: string): Cause =>
  until(([type, id, { out }]) => type === 'body' && id === who && out === null)

/** The causes of an attack or a Dodge. Only a fight with foes carries over into the next scene. */
function combat(journal: Journal, other: string, stillThere: (band: string) => Cause): Cause[] {
  const band = bandOf(journal, other)
  return band
    ? [band.side === 'foe' ? sameDay : sameScene, stillThere(other), sameFight]
    : [sameScene, alive(other), notRevived(other), sameFight]
}

/** What must hold for a roll by `who` to have its effect. */
function causesOfStake(journal: Journal, who: string, stake: Stake): Cause[] {
  switch (stake.kind) {
    case 'check':
      return [sameScene, alive(who)]
    case 'attack':
      return [...combat(journal, stake.target, stands), alive(who)]
    case 'dodge':
      return [...combat(journal, stake.target, attackerStands), alive(who), notRevived(who)]
    case 'venom':
      return [stays(who, isFightingVenom)]
    case 'treat':
      return [
        throughout((then) => conditionIn(then, stake.target).venom !== undefined),
        bandOf(journal, stake.target) ? stands(stake.target) : alive(stake.target),
        alive(who),
      ]
    case 'revival': {
      const doomed = (then: Totals): boolean =>
        !characterOf(then, stake.target)?.gone &&
        conditionIn(then, stake.target).dooms.some((doom) => stake.dooms.includes(doom))
      return [sameDay, throughout(doomed), notRevived(stake.target), alive(who)]
    }
  }
}

/** Cheap tests come first, because most unanswered steps lapsed long ago. */
function causesOf(journal: Journal, whom: string, due: Due): Cause[] {
  switch (due.kind) {
    case 'check':
      return [sameScene, able(whom)]
    case 'oppose':
      return [...causesOfStake(journal, due.who, due.stake), able(whom)]
    case 'dodge':
      return [...causesOfStake(journal, whom, { kind: 'dodge', target: due.band }), able(whom)]
    case 'contest':
      return [...causesOfStake(journal, due.who, due.stake), stands(due.band), chainUnbroken]
    case 'choice':
      return [...causesOfStake(journal, due.who, due.stake), alive(whom), chainUnbroken]
    case 'damage':
      return [...combat(journal, due.target, stands), alive(whom), chainUnbroken]
    case 'wound':
      return [...causesOfStake(journal, due.who, { kind: 'dodge', target: due.band }), chainUnbroken]
    // The damage is already public, so it lands as long as a creature stands to take it.
    case 'blow':
      return [stands(due.band), chainUnbroken]
    // A night wakes whoever would have passed out, but does not save the dying.
    case 'brace':
      return [
        ...(isDeadly(due.left) ? [] : [sameDay]),
        stays(whom, (_, then) => then.track(trackName('hp', whom)).now < SAFE_HP),
        notRevived(whom),
      ]
    case 'venom':
      return [stays(whom, isFightingVenom)]
    case 'bandVenom':
      return [stands(due.band), throughout((then) => isFightingVenom(conditionIn(then, due.band)))]
    case 'rest':
      return [
        stays(whom, ({ fate }, then) => {
          const { now, max } = then.track(trackName('hp', whom))
          return fate !== 'dying' && now < max
        }),
      ]
  }
}

export const stillHasCause = (journal: Journal, whom: string, due: Due, origin: Origin): boolean =>
  causesOf(journal, whom, due).every((holds) => holds(journal, origin))
