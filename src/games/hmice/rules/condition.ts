import * as v from 'valibot'
import type { Journal } from '#sdk/rules.ts'
import { characters, derived, present, type Totals } from '#sdk/rules.ts'
import { clockAccount, savedAccount, venomAccount } from './accounts.ts'
import type { Effects, Why } from './commandResult.ts'
import type { Fate } from './events.ts'

/** "A few minutes" is this many of the GM's ticks. */
export const MINUTES = 3
export const VENOM_FAILURES = 3
/** An injury that leaves fewer HP than this calls for a roll. */
export const SAFE_HP = 6

/** Whether an injury that leaves so many HP can kill. */
export const isDeadly = (left: number): boolean => left < -1

/** Each string is the id of the injury that caused that state. */
const Body = v.object({
  out: v.nullish(v.string()),
  doom: v.optional(v.string()),
  slain: v.optional(v.string()),
  doomDay: v.optional(v.number()),
  venom: v.nullish(v.string()),
  captured: v.optional(v.boolean(), false),
})
type Body = v.InferOutput<typeof Body>
const UNHARMED: Body = { captured: false }

export const bodyFact = (who: string, fields: Partial<Body>): Effects => ({ facts: [['body', who, fields]] })

export interface Condition {
  fate: Fate
  /** Whether they can act. A Hero Point can keep even a dying mouse awake. */
  awake: boolean
  /** The injury that they passed out from, while they are out. */
  faint?: string
  /** The injuries that they are dying or dead of. */
  dooms: string[]
  doomDay?: number
  /** Until they die, or else until they wake. */
  minutesLeft?: number
  venom?: string
  venomFailures: number
  captured: boolean
}

export function conditionIn(journal: Totals, who: string): Condition {
  const { out, doom, slain, doomDay, venom, captured } = journal.record('body', who, Body) ?? UNHARMED
  const holds = (injury?: string): injury is string => !!injury && journal.pool(savedAccount(injury)) <= 0
  const left = (of: 'out' | 'doom', injury: string): number =>
    MINUTES - journal.pool(clockAccount(of, injury))

  const untilDeath = holds(slain) ? 0 : holds(doom) ? left('doom', doom) : undefined
  const doomed = untilDeath !== undefined
  const faint = out && !journal.settled(`woke:${out}`) && (doomed || left('out', out) > 0) ? out : undefined
  // Capped, because two offline phones can each record the last failure.
  const venomFailures = venom ? Math.min(VENOM_FAILURES, journal.pool(venomAccount(venom))) : 0
  const senseless = faint !== undefined || venomFailures >= VENOM_FAILURES
  const fate = doomed ? (untilDeath > 0 ? 'dying' : 'dead') : senseless ? 'out' : 'up'
  return {
    fate,
    awake: fate !== 'dead' && !senseless,
    faint,
    dooms: [slain, doom].filter(holds),
    doomDay,
    minutesLeft: fate === 'dead' ? undefined : (untilDeath ?? (faint ? left('out', faint) : undefined)),
    venom: venom ?? undefined,
    venomFailures,
    captured,
  }
}

export const conditionOf = derived((journal: Journal, who: string): Condition => conditionIn(journal, who))

export const isFightingVenom = ({ venom, venomFailures }: Condition): boolean =>
  venom !== undefined && venomFailures < VENOM_FAILURES

export function whyNotAlive(journal: Journal, who: string): Why | undefined {
  if (!characters(journal).has(who)) return 'noSuchCharacter'
  return conditionOf(journal, who).fate === 'dead' ? 'dead' : undefined
}

export const whyNotAble = (journal: Journal, who: string): Why | undefined =>
  whyNotAlive(journal, who) ?? (conditionOf(journal, who).awake ? undefined : 'outCold')

export const living = (journal: Journal): string[] =>
  [...characters(journal).keys()].filter((who) => !whyNotAlive(journal, who))

/** The mice who are present and awake. */
export const able = (journal: Journal): string[] =>
  present(journal).filter((who) => !whyNotAble(journal, who))
