import * as v from 'valibot'
import { derived } from '../../../journal/derived.ts'
import { Count, Id, deed as tagged } from '../../../rules/deeds.ts'
import type { Tale } from './ruling.ts'
import { packed, Stat } from './traits.ts'

// A fight is a chain of small steps on different phones. Each entry owes the next to a mouse or to the GM.

/** What hangs on a roll. */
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
const Half = { who: Id, total: Count, twelve: v.boolean(), stake: Stake, stat: v.optional(Stat) }

const Owed = v.variant('kind', [
  tagged('check', { stat: Stat, skill: v.optional(Id), against: Count, needs: v.optional(v.string()) }),
  tagged('choice', {
    who: Id,
    opposed: v.boolean(),
    level: Count,
    stake: Stake,
    twelve: v.boolean(),
    refund: v.optional(Paid),
  }),
  tagged('oppose', Half),
  tagged('dodge', { band: Id }),
  tagged('damage', { target: Id, dice: Count, brawn: Count }),
  tagged('brace', { left: Count }),
  tagged('venom', {}),
  tagged('rest', {}),
  // The ledger's share.
  tagged('contest', { ...Half, band: Id }),
  tagged('blow', { who: Id, band: Id, points: Count }),
  tagged('wound', { who: Id, band: Id, dice: Count }),
])
export type Owed = v.InferOutput<typeof Owed>
export type DueKind = Owed['kind']

/** `of` names the chain, which has at most one step of each kind. */
export type Due<Kind extends DueKind = DueKind> = Extract<Owed, { kind: Kind }> & { of: string }

export const GM = 'gm'

const Packed = packed(Owed)
export const idOf = ({ of, kind }: Pick<Due, 'of' | 'kind'>): string => `${of}:${kind}`
export const dueKey = (due: Pick<Due, 'of' | 'kind'>): string => `due:${idOf(due)}`

// A pool at 1 marks what is still owed, so finding it does not mean reading all that ever was.
export const markOf = (whom: string, id = ''): string => `due:${whom}:${id}`

/** Oldest first. */
export const duesOf = derived((tale: Tale, whom: string): Due[] =>
  tale
    .poolsUnder(markOf(whom))
    .sort((a, b) => tale.since('due', a) - tale.since('due', b) || (a < b ? -1 : 1))
    .flatMap((id) => {
      const owed = tale.record('due', id, Packed)?.json
      return owed && !tale.settled(`due:${id}`) ? [{ ...owed, of: id.slice(0, id.lastIndexOf(':')) }] : []
    }),
)

export const needsWits = ({ kind }: Due): boolean => ['check', 'oppose', 'dodge'].includes(kind)
