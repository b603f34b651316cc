import * as v from 'valibot'
import { derived } from '../../../journal/derived.ts'
import { characters, present } from '../../../rules/party.ts'
import { clockAccount, savedAccount, venomAccount } from './accounts.ts'
import type { Fate } from './deeds.ts'
import type { Effects, Tale, Why } from './ruling.ts'

/** "A few minutes" is this many of the GM's ticks. */
export const MINUTES = 3
export const VENOM_FAILURES = 3

/** Each string is the injury that did it. */
const Body = v.object({
  out: v.nullish(v.string()),
  doom: v.optional(v.string()),
  slain: v.optional(v.string()),
  doomDay: v.optional(v.number()),
  venom: v.nullish(v.string()),
  captured: v.optional(v.boolean(), false),
})
type Body = v.InferOutput<typeof Body>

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

export const conditionOf = derived((tale: Tale, who: string): Condition => {
  const { out, doom, slain, doomDay, venom, captured } = tale.record('body', who, Body) ?? v.parse(Body, {})
  const holds = (injury?: string): injury is string => !!injury && tale.pool(savedAccount(injury)) <= 0
  const left = (of: 'out' | 'doom', injury: string): number => MINUTES - tale.pool(clockAccount(of, injury))

  const untilDeath = holds(slain) ? 0 : holds(doom) ? left('doom', doom) : undefined
  const doomed = untilDeath !== undefined
  const faint = out && !tale.settled(`woke:${out}`) && (doomed || left('out', out) > 0) ? out : undefined
  const venomFailures = venom ? tale.pool(venomAccount(venom)) : 0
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
})

export function whyNotAlive(tale: Tale, who: string): Why | undefined {
  if (!characters(tale).has(who)) return 'noSuchCharacter'
  return conditionOf(tale, who).fate === 'dead' ? 'dead' : undefined
}

export const whyNotAble = (tale: Tale, who: string): Why | undefined =>
  whyNotAlive(tale, who) ?? (conditionOf(tale, who).awake ? undefined : 'outCold')

export const living = (tale: Tale): string[] =>
  [...characters(tale).keys()].filter((who) => !whyNotAlive(tale, who))

/** Here tonight, and on their feet. */
export const able = (tale: Tale): string[] => present(tale).filter((who) => !whyNotAble(tale, who))
