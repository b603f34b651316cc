import * as v from 'valibot'
import type { Journal } from '#sdk/rules.ts'
import { counts, type Dice, isAmount, type Refusal, refuse, saying } from '#sdk/rules.ts'
import { type CommandResult, type Effects, openly, type Why } from './commandResult.ts'
import { whyNotAble } from './condition.ts'
import { dueOf, duesOf } from './dues.ts'
import { type HmiceEvent, hmiceEvents, type Term } from './events.ts'
import { buildOf } from './mouse.ts'
import { isSameThing } from './names.ts'
import { conclude } from './outcomes.ts'
import {
  type Approach,
  bonusOf,
  type Extras,
  type Level,
  levelOf,
  type Rolled,
  rollWith,
  termsOf,
  USUAL_DIFFICULTY,
} from './rolls.ts'
import type { Actor } from './steps.ts'
import { type Due, dueId, owe, type Stake, settle } from './steps.ts'
import type { Ability } from './traits.ts'

export const HARDEST = 40

/** `of` is the id of the roll's chain: a new one, unless the GM called the check. */
export type Attempt = Actor & { against?: number } & Approach

export interface Checked extends Omit<Rolled, 'fields'> {
  fields: Rolled['fields'] & { of: string; against: number; level: number }
}

/** 2d6 and the sum, against 9 unless the GM says otherwise. */
export function rollCheck(
  journal: Journal,
  attempt: Attempt,
  roll: Dice,
  ...more: Term[]
): Checked | Refusal<Why> {
  const { of, who, against = USUAL_DIFFICULTY } = attempt
  if (!isAmount(against, Infinity)) return refuse('badAmount')
  const rolled = rollWith(journal, who, attempt, roll, ...more)
  if ('refused' in rolled) return rolled
  return {
    ...rolled,
    fields: { ...rolled.fields, of, against, level: levelOf(rolled.fields.total - against) },
  }
}

export const concludeCheck = (
  journal: Journal,
  { fields: { of, who, level }, twelve, spent }: Checked,
  stake: Stake,
): Effects => conclude(journal, { of, who, level, stake }, { lucky: twelve ? who : undefined, spent })

export function check(journal: Journal, attempt: Attempt, roll: Dice, answering?: Effects): CommandResult {
  const why = whyNotAble(journal, attempt.who)
  if (why) return refuse(why)
  const checked = rollCheck(journal, attempt, roll)
  if ('refused' in checked) return checked
  return openly(
    { kind: 'check', ...checked.fields },
    answering,
    concludeCheck(journal, checked, { kind: 'check' }),
  )
}

export type Call = Omit<Due<'check'>, 'kind' | 'of'>

/** The GM asks one mouse or all for a check, which may need a familiarity, or offer either of two abilities. */
export function callCheck(
  journal: Journal,
  { id, to, ...asked }: Call & { id: string; to: string[] },
): CommandResult {
  const why = to.length ? to.map((who) => whyNotAble(journal, who)).find(Boolean) : 'nobodyPresent'
  if (why) return refuse(why)
  if (!isAmount(asked.against, HARDEST)) return refuse('badAmount')
  const call = { ...asked, needs: saying(asked.needs) }
  return openly(
    { kind: 'call', to, ...call },
    ...to.map((who) => owe(who, { of: `${id}.${who}`, kind: 'check', ...call })),
  )
}

const familiaritiesFor = (journal: Journal, who: string, { needs = '' }: Call): string[] =>
  buildOf(journal, who).familiarities.flatMap(({ name }) => (isSameThing(name, needs) ? name : []))

export const isFamiliar = (journal: Journal, who: string, call: Call): boolean =>
  !call.needs || familiaritiesFor(journal, who, call).length > 0

/** Of the two that a call offers, the one that adds more for this mouse, after armour. A tie gives the first. */
export function abilityFor(journal: Journal, who: string, { stat, skill, or }: Call): Ability {
  const worth = (ability: Ability): number => bonusOf(termsOf(journal, who, ability))
  return or && worth(or) > worth({ stat, skill }) ? or : { stat, skill }
}

/** The familiarity that a call needs also adds to it. */
export const approachTo = (journal: Journal, who: string, call: Call, extras: Extras): Approach => ({
  ...extras,
  ...abilityFor(journal, who, call),
  familiarities: [...(extras.familiarities ?? []), ...familiaritiesFor(journal, who, call)],
})

export function answerCall(
  journal: Journal,
  { who, of, ...extras }: Actor & Extras,
  roll: Dice,
): CommandResult {
  const due = dueOf(journal, who, 'check', of)
  if (!due) return refuse('nothingDue')
  if (!isFamiliar(journal, who, due)) return refuse('notFamiliar')
  return check(
    journal,
    { ...approachTo(journal, who, due, extras), who, of, against: due.against },
    roll,
    settle(journal, who, due),
  )
}

/** Leaves a called check or a friend's challenge unrolled. */
export function pass(journal: Journal, { who, of }: Actor): CommandResult {
  const due = duesOf(journal, who).find((each) => each.of === of && ['check', 'oppose'].includes(each.kind))
  return due ? openly({ kind: 'pass', who, of }, settle(journal, who, due)) : refuse('nothingDue')
}

const RECENT_ENTRIES = 40
const EndsCall = v.object({
  kind: v.picklist(['call', 'scene', 'turn', 'night', 'session', 'haul', 'stretch']),
})

export interface Answers {
  call: Extract<HmiceEvent, { kind: 'call' }>
  /** Each asked mouse's result, or undefined while it is still due. */
  levels: Map<string, Level | 'passed' | undefined>
}

/** How the GM's last call was answered, until the story moves on. */
export function lastAnswers(journal: Journal): Answers | undefined {
  const recent = journal.latest(RECENT_ENTRIES).filter(counts)
  const at = recent.findLastIndex((entry) => v.is(EndsCall, entry.event))
  const { event: call, facts = [] } = recent[at] ?? {}
  if (!v.is(hmiceEvents.schema, call) || call.kind !== 'call') return undefined
  const levels: Answers['levels'] = new Map(
    call.to.map((who) => [
      who,
      duesOf(journal, who).some((due) => facts.some(([, id]) => id === dueId(due))) ? undefined : 'passed',
    ]),
  )
  for (const entry of recent.slice(at + 1)) {
    const { event } = entry
    if (
      !v.is(hmiceEvents.schema, event) ||
      !('of' in event) ||
      !facts.some(([, id]) => id === `${event.of}:check`)
    )
      continue
    levels.set(event.who, 'level' in event ? event.level : 'passed')
  }
  return { call, levels }
}
