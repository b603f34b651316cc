import * as v from 'valibot'
import type { Journal } from '#sdk/rules.ts'
import { Count, Id, event as tagged } from '#sdk/rules.ts'
import { STORY } from './accounts.ts'
import type { Effects } from './commandResult.ts'
import { Ability, jsonField, Stat } from './traits.ts'

// A roll can start a chain of steps on different phones: attack, contest, damage, blow, injury.
// Each entry makes the next step due from a mouse or from the GM. This file says how a step is stored.

/** What a roll decides. */
const Stake = v.variant('kind', [
  tagged('check', {}),
  tagged('attack', { target: Id, brawn: Count }),
  tagged('dodge', { target: Id }),
  tagged('revival', { target: Id, dooms: v.array(Id) }),
  tagged('venom', { venom: Id }),
  tagged('treat', { target: Id }),
])
export type Stake = v.InferOutput<typeof Stake>

const Paid = v.object({ fatigue: Count, hero: Count })
export type Paid = v.InferOutput<typeof Paid>

/** One side's roll, waiting for the other's. `stat` is what that side should answer with. */
const FirstRoll = { who: Id, total: Count, twelve: v.boolean(), stake: Stake, stat: v.optional(Stat) }

const Step = v.variant('kind', [
  // An earlier release does not read `or`, and rolls the first of the two.
  tagged('check', {
    ...Ability.entries,
    or: v.optional(Ability),
    against: Count,
    needs: v.optional(v.string()),
  }),
  tagged('choice', {
    who: Id,
    opposed: v.boolean(),
    level: Count,
    stake: Stake,
    twelve: v.boolean(),
    refund: v.optional(Paid),
  }),
  tagged('oppose', FirstRoll),
  tagged('dodge', { band: Id }),
  tagged('damage', { target: Id, dice: Count, brawn: Count }),
  tagged('brace', { left: Count }),
  tagged('venom', {}),
  tagged('rest', {}),
  // Answered by the GM's phone.
  tagged('contest', { ...FirstRoll, band: Id }),
  tagged('blow', { who: Id, band: Id, points: Count }),
  tagged('wound', { who: Id, band: Id, dice: Count }),
  tagged('bandVenom', { band: Id }),
])
export type Step = v.InferOutput<typeof Step>
export type DueKind = Step['kind']

/** `of` names the chain, which has at most one step of each kind. */
export type Due<Kind extends DueKind = DueKind> = Extract<Step, { kind: Kind }> & { of: string }

/** A mouse, and the id of the chain that it acts in. */
export type Actor = { who: string; of: string }

export const GM = 'gm'

export const StoredStep = jsonField(Step)

export const dueId = ({ of, kind }: Pick<Due, 'of' | 'kind'>): string => `${of}:${kind}`
export const dueKey = (due: Pick<Due, 'of' | 'kind'>): string => `due:${dueId(due)}`

// This pool holds 1 while a step is unanswered, so finding such steps needs no scan of the journal.
export const pendingAccount = (whom: string, id = ''): string => `due:${whom}:${id}`

export function owe(whom: string, { of, ...owed }: Due): Effects {
  const id = dueId({ of, kind: owed.kind })
  return {
    moves: [[STORY, pendingAccount(whom, id), 1]],
    facts: [['due', id, { json: JSON.stringify(owed) }]],
  }
}

export function settle(journal: Journal, whom: string, due: Due): Effects {
  const pending = pendingAccount(whom, dueId(due))
  return {
    key: dueKey(due),
    moves: [[pending, STORY, Math.max(0, journal.pool(pending))]],
    facts: [['due', dueId(due), { json: null }]],
  }
}

// Blows hit the first creature of a band, and the last ones attack first. So an attacker is identified by its
// place from the end, and is still standing as long as that many are.
const Placed = v.object({ place: v.number() })

export const attackerFact = (of: string, place: number): Effects => ({
  facts: [['due', dueId({ of, kind: 'dodge' }), { place }]],
})

/**
 * Entries of earlier releases store no place: it is then worked out from the attack's order in its onslaught.
 */
export function placeOfAttacker(journal: Journal, of: string): number {
  const stored = journal.record('due', dueId({ of, kind: 'dodge' }), Placed)
  if (stored) return stored.place
  const [, onslaught, nth] = of.match(/^(.*)\.(\d+)$/) ?? []
  let place = 1
  while (journal.since('due', dueId({ of: `${onslaught}.${Number(nth) + place}`, kind: 'dodge' }))) place++
  return place
}
