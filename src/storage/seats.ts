import { promisifyRequest, set, update } from 'idb-keyval'
import * as v from 'valibot'
import { checkpointPrefix } from './checkpoints.ts'
import { chunkPrefix, spareOf } from './chunks.ts'
import { keysUnder, store } from './database.ts'

export const STORED_FORMAT = 1

/** What one phone knows of one table and keeps out of the shared document. Keys are base64url. */
const Seat = v.looseObject({
  format: v.literal(STORED_FORMAT),
  table: v.string(),
  member: v.string(),
  deviceKeys: v.object({ public: v.string(), private: v.string() }),
  /** What members share and strangers lack. The epoch lets a table replace it. */
  secret: v.object({ epoch: v.number(), key: v.string() }),
  /** The last few secrets before it, to tell members who were away of the change. */
  formerKeys: v.optional(v.array(v.string())),
  /** Where the invitation that this phone joined by said to meet. */
  meetingPoint: v.optional(v.string()),
  /** Every recovery code that this phone has held. The last is the one that it uses. */
  recoveryCodes: v.array(v.string()),
  codeWrittenDown: v.optional(v.boolean()),
  lock: v.optional(
    v.object({
      salt: v.string(),
      hash: v.string(),
      locked: v.boolean(),
      misses: v.optional(v.number()),
      missedAt: v.optional(v.number()),
    }),
  ),
  /** How many damaged chunks the player has been told of. */
  damageKnown: v.optional(v.number()),
  /** The lines and veils as the GM last read them. */
  boundariesRead: v.optional(v.string()),
  /** It shows the table to the whole room, and may hold no recovery code. */
  display: v.optional(v.boolean()),
  practice: v.optional(v.boolean()),
  /** The member whose seat is being tried, at a practice table. */
  actingAs: v.optional(v.string()),
  /** Copied from the document, so that the list of tables need not open each one. */
  label: v.optional(v.object({ game: v.string(), name: v.string(), gm: v.optional(v.boolean()) })),
  openedAt: v.number(),
})

export type Seat = v.InferOutput<typeof Seat>

const seatKey = (table: string): string => `seat/${table}`

/** The most recently opened first. A seat that this release cannot read is left alone and counted. */
export async function loadSeats(): Promise<{ seats: Seat[]; unreadable: number }> {
  const stored = await store('readonly', (all) => promisifyRequest<unknown[]>(all.getAll(keysUnder('seat/'))))
  const seats = stored.filter((seat) => v.is(Seat, seat)).sort((a, b) => b.openedAt - a.openedAt)
  return { seats, unreadable: stored.length - seats.length }
}

export const addSeat = (seat: Seat): Promise<void> => set(seatKey(seat.table), seat, store)

/** Checked as it is stored, so that two tabs cannot each do half. */
function lawful(seat: Seat): Seat {
  if (seat.display && seat.recoveryCodes.length) throw new Error('A table screen holds no key')
  return seat
}

/** Changes only the given fields, so that another tab's changes survive. */
export const changeSeat = (seat: Seat, change: Partial<Seat>): Promise<void> =>
  update<Seat>(seatKey(seat.table), (stored) => lawful({ ...(stored ?? seat), ...change }), store)

export const eraseTable = (table: string): Promise<void> =>
  store('readwrite', (all) => {
    all.delete(seatKey(table))
    all.delete(keysUnder(chunkPrefix(table)))
    all.delete(keysUnder(spareOf(chunkPrefix(table))))
    all.delete(keysUnder(checkpointPrefix(table)))
    return promisifyRequest(all.transaction)
  })
