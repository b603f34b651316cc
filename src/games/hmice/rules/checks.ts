import { type Refusal, refuse } from '../../../journal/action.ts'
import type { Dice } from '../../../journal/dice.ts'
import { isAmount, sameName, saying } from '../../../rules/input.ts'
import { whyNotAble } from './condition.ts'
import type { Term } from './deeds.ts'
import { type Due, duesOf, type Stake } from './dues.ts'
import { buildOf } from './mouse.ts'
import { conclude } from './outcomes.ts'
import { dueOf, owe, settle } from './owing.ts'
import { levelOf, USUAL_DIFFICULTY } from './results.ts'
import { type Rolled, rollWith } from './rolling.ts'
import { type Effects, openly, type Ruling, type Tale, type Why } from './ruling.ts'
import type { Approach, Extras } from './sums.ts'

export const HARDEST = 40

/** `of` is a new id for each roll that nobody asked for. */
export type Attempt = { of: string; who: string; against?: number } & Approach

export interface Checked extends Omit<Rolled, 'told'> {
  told: Rolled['told'] & { of: string; against: number; level: number }
}

/** 2d6 and the sum, against 9 unless the GM says otherwise. */
export function rollCheck(tale: Tale, attempt: Attempt, roll: Dice, ...more: Term[]): Checked | Refusal<Why> {
  const { of, who, against = USUAL_DIFFICULTY } = attempt
  if (!isAmount(against, Infinity)) return refuse('badAmount')
  const rolled = rollWith(tale, who, attempt, roll, ...more)
  if ('refused' in rolled) return rolled
  return { ...rolled, told: { ...rolled.told, of, against, level: levelOf(rolled.told.total - against) } }
}

export const following = (
  tale: Tale,
  { told: { of, who, level }, twelve, spent }: Checked,
  stake: Stake,
): Effects => conclude(tale, { of, who, level, stake }, { lucky: twelve ? who : undefined, spent })

export function check(tale: Tale, attempt: Attempt, roll: Dice, answering?: Effects): Ruling {
  const why = whyNotAble(tale, attempt.who)
  if (why) return refuse(why)
  const checked = rollCheck(tale, attempt, roll)
  if ('refused' in checked) return checked
  return openly({ kind: 'check', ...checked.told }, answering, following(tale, checked, { kind: 'check' }))
}

export type Call = Omit<Due<'check'>, 'kind' | 'of'>

/** The GM asks one mouse or all for a check, which may need a familiarity. */
export function callCheck(tale: Tale, { id, to, ...asked }: Call & { id: string; to: string[] }): Ruling {
  const why = to.length ? to.map((who) => whyNotAble(tale, who)).find(Boolean) : 'nobodyPresent'
  if (why) return refuse(why)
  if (!isAmount(asked.against, HARDEST)) return refuse('badAmount')
  const call = { ...asked, needs: saying(asked.needs) }
  return openly(
    { kind: 'call', to, ...call },
    ...to.map((who) => owe(who, { of: `${id}.${who}`, kind: 'check', ...call })),
  )
}

export const isFamiliar = (tale: Tale, who: string, { needs }: Call): boolean =>
  !needs || buildOf(tale, who).familiarities.some(({ name }) => sameName(name, needs))

/** The familiarity that a call needs also adds to it. */
export const approachTo = ({ stat, skill, needs }: Call, extras: Extras): Approach => ({
  ...extras,
  stat,
  skill,
  familiarities: [...(extras.familiarities ?? []), ...(needs ? [needs] : [])],
})

export function answerCall(
  tale: Tale,
  { who, of, ...extras }: { who: string; of: string } & Extras,
  roll: Dice,
): Ruling {
  const due = dueOf(tale, who, 'check', of)
  if (!due) return refuse('nothingDue')
  if (!isFamiliar(tale, who, due)) return refuse('notFamiliar')
  return check(
    tale,
    { ...approachTo(due, extras), who, of, against: due.against },
    roll,
    settle(tale, who, due),
  )
}

/** Leaves a called check or a friend's challenge unrolled. */
export function pass(tale: Tale, { who, of }: { who: string; of: string }): Ruling {
  const due = duesOf(tale, who).find((each) => each.of === of && ['check', 'oppose'].includes(each.kind))
  return due ? openly({ kind: 'pass', who, of }, settle(tale, who, due)) : refuse('nothingDue')
}
