import { promisifyRequest, set, update } from 'idb-keyval'
import * as v from 'valibot'
import { attachmentPrefix } from '#core/storage/attachments.ts'
import { checkpointPrefix } from '#core/storage/checkpoints.ts'
import { chunkPrefix, spareOf } from '#core/storage/chunks.ts'
import { keysUnder, store } from '#core/storage/database.ts'
import { eraseDrafts } from '#core/storage/drafts.ts'
import { eraseLocalMarks, unlockedKey } from '#core/storage/lockMarks.ts'

/** An earlier release in another tab overlooks a membership of any other, and could write over its codes. */
export const MEMBERSHIP_FORMAT = 1

/**
 * What one phone stores about one table, outside the shared document, under `seat/<table>`. The field
 * names are the stored ones. Keys are base64url.
 */
const LocalMembership = v.looseObject({
  format: v.literal(MEMBERSHIP_FORMAT),
  table: v.string(),
  member: v.string(),
  deviceKeys: v.object({ public: v.string(), private: v.string() }),
  /** The table's secret, which every member holds. Each replacement has a higher epoch. */
  secret: v.object({ epoch: v.number(), key: v.string() }),
  /** The last few secrets before it, to tell members who were away of the change. */
  formerKeys: v.optional(v.array(v.string())),
  /** Where the invitation that this phone joined by said to meet. */
  meetingPoint: v.optional(v.string()),
  /** Every recovery code that this phone has held. The last is the one that it uses. */
  recoveryCodes: v.array(v.string()),
  codeWrittenDown: v.optional(v.boolean()),
  /** The last code that was written down, once another has replaced it. */
  codeOnPaper: v.optional(v.string()),
  /** Codes that are not to be used, because the PIN that guarded them was dropped without being entered. */
  codesBehindPin: v.optional(v.array(v.string())),
  /** The GM key id under which this phone's GM dismissed the notice that they were replaced. */
  termKnown: v.optional(v.string()),
  /**
   * Why the table changed its secret without this phone. It applies only while the secret is of this
   * epoch.
   */
  leftOut: v.optional(v.object({ why: v.picklist(['removed', 'unknown']), epoch: v.number() })),
  lock: v.optional(
    v.object({
      salt: v.string(),
      hash: v.string(),
      locked: v.boolean(),
      /** It is also locked unless `lockMarks.ts` says otherwise. */
      marked: v.optional(v.boolean()),
      misses: v.optional(v.number()),
      missedAt: v.optional(v.number()),
    }),
  ),
  /** How many damaged chunks the player has been told of. */
  damageKnown: v.optional(v.number()),
  /** How many quarters full the table was when the GM was last told. */
  quartersKnown: v.optional(v.number()),
  /** The lines and veils as the GM last read them. */
  boundariesRead: v.optional(v.string()),
  /** This device shows the table to the whole room, and so may hold no recovery code. */
  display: v.optional(v.boolean()),
  practice: v.optional(v.boolean()),
  /** The member whose view is being tried, at a practice table. */
  actingAs: v.optional(v.string()),
  /** Copied from the document, so that the list of tables need not open each one. */
  label: v.optional(v.object({ game: v.string(), name: v.string(), gm: v.optional(v.boolean()) })),
  openedAt: v.number(),
})

export type LocalMembership = v.InferOutput<typeof LocalMembership>

const membershipKey = (table: string): string => `seat/${table}`

/** The most recently opened first. One that this release cannot read is left alone and counted. */
export async function loadMemberships(): Promise<{ memberships: LocalMembership[]; unreadable: number }> {
  const stored = await store('readonly', (all) => promisifyRequest<unknown[]>(all.getAll(keysUnder('seat/'))))
  const memberships = stored
    .filter((each) => v.is(LocalMembership, each))
    .sort((a, b) => b.openedAt - a.openedAt)
  return { memberships, unreadable: stored.length - memberships.length }
}

export const addMembership = (membership: LocalMembership): Promise<void> =>
  set(membershipKey(membership.table), membership, store)

/** Runs inside the write, so that two tabs cannot each make half of a forbidden change. */
function checked(membership: LocalMembership): LocalMembership {
  if (membership.display && membership.recoveryCodes.length) throw new Error('A table screen holds no key')
  return membership
}

/** Changes only the given fields, so that another tab's changes survive. */
export const changeMembership = (
  membership: LocalMembership,
  change: Partial<LocalMembership>,
): Promise<void> =>
  update<LocalMembership>(
    membershipKey(membership.table),
    (stored) => checked({ ...(stored ?? membership), ...change }),
    store,
  )

export async function eraseTable(table: string): Promise<void> {
  await store('readwrite', (all) => {
    all.delete(membershipKey(table))
    all.delete(unlockedKey(table))
    all.delete(keysUnder(chunkPrefix(table)))
    all.delete(keysUnder(spareOf(chunkPrefix(table))))
    all.delete(keysUnder(checkpointPrefix(table)))
    all.delete(keysUnder(attachmentPrefix(table)))
    return promisifyRequest(all.transaction)
  })
  eraseDrafts(table)
  eraseLocalMarks(table)
}
