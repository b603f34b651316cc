import * as v from 'valibot'
import type { Action } from '../journal/action.ts'
import type { Fact } from '../journal/entry.ts'
import type { Journal } from '../journal/journal.ts'
import type { Records } from '../journal/records.ts'
import type { Words } from './words.ts'

// What every table records, whatever game it plays.

const Charter = v.object({
  game: v.string(),
  name: v.string(),
  /** The name of the ledger's first key. */
  ledger: v.string(),
  /** The name of the key that seals it now, once the table has changed GM. */
  term: v.optional(v.string()),
})
const Member = v.object({
  publicKey: v.string(),
  gm: v.optional(v.boolean(), false),
  /** The charter's term when it last became GM. Null once it has been replaced. */
  term: v.nullish(v.string()),
  removed: v.optional(v.boolean()),
  /** How often it was removed. Each time, the table needs a new secret. */
  removals: v.optional(v.number()),
})

export type Charter = v.InferOutput<typeof Charter>
export type Member = v.InferOutput<typeof Member> & { id: string }
export type Newcomer = Pick<Member, 'id' | 'publicKey'>

export const TableDeed = v.variant('kind', [
  v.object({ kind: v.literal('found') }),
  v.object({ kind: v.literal('rename'), name: v.string() }),
  v.object({ kind: v.literal('admit'), member: v.string() }),
  v.object({ kind: v.literal('shutOut'), member: v.string() }),
  v.object({ kind: v.literal('meetAt') }),
  // HMice stores a deed of the same name, about a mouse.
  v.object({ kind: v.literal('recover'), who: v.optional(v.null()) }),
  v.object({
    kind: v.literal('succession'),
    step: v.picklist(['offered', 'calledOff', 'accepted', 'appointed', 'returned']),
  }),
  v.object({ kind: v.literal('undo') }),
])
export type TableDeed = v.InferOutput<typeof TableDeed>

export const charterOf = (journal: Journal): Charter | undefined => journal.record('table', 'table', Charter)
export const membersOf = (journal: Journal): Records<Member> => journal.records('member', Member)

/** Two phones that were apart can each make itself the GM. The charter's term says which stands. */
export const presides = (member: Member | undefined, charter: Charter | undefined): boolean =>
  Boolean(member?.gm) && member?.term === charter?.term

/** Among a member's words and not in the journal, where an earlier version would find a deed that it cannot tell. */
export const isDisplay = (words: Words, member: string): boolean => words.field(member, 'role') === 'display'

const memberFact = ({ id, publicKey }: Newcomer): Fact => ['member', id, { publicKey }]

export const found = (charter: Charter, gm: Newcomer): Action<TableDeed> => ({
  open: {
    deed: { kind: 'found' },
    facts: [['table', 'table', charter], memberFact(gm), ['member', gm.id, { gm: true }]],
  },
})

export const rename = (name: string): Action<TableDeed> => ({
  open: { deed: { kind: 'rename', name }, facts: [['table', 'table', { name }]] },
})

export const admit = (member: Newcomer): Action<TableDeed> => ({
  open: {
    deed: { kind: 'admit', member: member.id },
    key: `admit:${member.id}`,
    facts: [memberFact(member)],
  },
})
