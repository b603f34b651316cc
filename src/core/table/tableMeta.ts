import * as v from 'valibot'
import type { Action } from '#core/journal/action.ts'
import type { Fact } from '#core/journal/entry.ts'
import type { Journal } from '#core/journal/journal.ts'
import type { Records } from '#core/journal/records.ts'
import type { TableTexts } from './tableTexts.ts'

// What every table records, whatever game it plays. Field names are the stored ones: `term` is the id of a
// GM's ledger key, `heir` is the next GM, and `box` is ciphertext for one phone.

const TableMeta = v.object({
  game: v.string(),
  name: v.string(),
  /** The id of the ledger's first key. */
  ledger: v.string(),
  /** The id of the key that seals it now, once the table has changed its GM or its code. */
  term: v.optional(v.string()),
})
const Member = v.object({
  publicKey: v.string(),
  gm: v.optional(v.boolean(), false),
  /** The GM key id when it last became GM. Null once it has been replaced. */
  term: v.nullish(v.string()),
  /**
   * A GM key id whose code it was sent. Earlier releases cannot decrypt that, and so must not find it in
   * `term`.
   */
  sentTerm: v.optional(v.string()),
  /** The key id of the last GM who took the table from it unasked. */
  replacedBy: v.nullish(v.string()),
  removed: v.optional(v.boolean()),
  /** How often it was removed. Each time, the table needs a new secret. */
  removals: v.optional(v.number()),
  /** The Lamport time at which it was last let back in. */
  letBackAt: v.optional(v.number()),
  /** It said that it was erasing the table. */
  left: v.optional(v.boolean()),
})
/** A pending offer of the table. `box` holds the ledger's codes, encrypted for the next GM's phone. */
const Handover = v.object({ heir: v.string(), box: v.string() })

export type TableMeta = v.InferOutput<typeof TableMeta>
export type Member = v.InferOutput<typeof Member> & { id: string }
export type NewMember = Pick<Member, 'id' | 'publicKey'>

export const TableEvent = v.variant('kind', [
  v.object({ kind: v.literal('found') }),
  v.object({ kind: v.literal('rename'), name: v.string() }),
  v.object({ kind: v.literal('admit'), member: v.string() }),
  v.object({ kind: v.literal('shutOut'), member: v.string() }),
  v.object({ kind: v.literal('phoneLeft') }),
  v.object({ kind: v.literal('meetAt') }),
  v.object({ kind: v.literal('newCode') }),
  v.object({ kind: v.literal('joinCodes') }),
  v.object({ kind: v.literal('missedPlay') }),
  // HMice stores an event of the same kind, about a mouse. `sent` means that the code was not typed.
  v.object({ kind: v.literal('recover'), who: v.optional(v.null()), sent: v.optional(v.boolean()) }),
  v.object({
    kind: v.literal('succession'),
    step: v.picklist(['offered', 'calledOff', 'accepted', 'appointed', 'returned']),
  }),
  v.object({ kind: v.literal('undo') }),
])
export type TableEvent = v.InferOutput<typeof TableEvent>
export type SuccessionStep = Extract<TableEvent, { kind: 'succession' }>['step']

export const tableMetaOf = (journal: Journal): TableMeta | undefined =>
  journal.record('table', 'table', TableMeta)
export const membersOf = (journal: Journal): Records<Member> => journal.records('member', Member)

/** Two phones that were apart can each make itself the GM. The table's GM key id decides which one is. */
export const isCurrentGm = (member: Member | undefined, meta: TableMeta | undefined): boolean =>
  Boolean(member?.gm) && (member?.term === meta?.term || member?.sentTerm === gmKeyIdOf(meta))

/** The id of the key that seals the ledger now. */
export const gmKeyIdOf = (meta: TableMeta | undefined): string => meta?.term ?? meta?.ledger ?? ''

/** The GM's phones, removed ones aside. */
export const gmPhones = (journal: Journal): Member[] =>
  [...membersOf(journal).values()].filter(
    (member) => !member.removed && isCurrentGm(member, tableMetaOf(journal)),
  )

export const handoverAt = (journal: Journal): v.InferOutput<typeof Handover> | undefined =>
  journal.record('handover', 'table', Handover)

/** The member who has been offered the table, and has yet to answer. */
export const nextGmAt = (journal: Journal): string | undefined => handoverAt(journal)?.heir

export const NO_HANDOVER: Fact = ['handover', 'table', { heir: null, box: null }]

/** It is a text field and not a journal entry, whose event an earlier release could not describe. */
export const isDisplay = (texts: TableTexts, member: string): boolean =>
  texts.field(member, 'role') === 'display'

/** Whether that member's phone has stored the whole app. It is in the document, so it is known while they are away. */
export const isReadyOffline = (texts: TableTexts, member: string): boolean =>
  texts.field(member, 'app') === 'stored'

export const noteReadyOffline = (texts: TableTexts, member: string): void =>
  texts.setField(member, 'app', 'stored')

const memberFact = ({ id, publicKey }: NewMember): Fact => ['member', id, { publicKey }]

export const tableCreated = (meta: TableMeta, gm: NewMember): Action<TableEvent> => ({
  open: {
    event: { kind: 'found' },
    facts: [['table', 'table', meta], memberFact(gm), ['member', gm.id, { gm: true }]],
  },
})

export const rename = (name: string): Action<TableEvent> => ({
  open: { event: { kind: 'rename', name }, facts: [['table', 'table', { name }]] },
})

export const admit = (member: NewMember): Action<TableEvent> => ({
  open: {
    event: { kind: 'admit', member: member.id },
    key: `admit:${member.id}`,
    facts: [memberFact(member)],
  },
})
