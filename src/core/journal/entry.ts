import * as v from 'valibot'

// Every release must accept exactly the same entries, limits included, or totals would differ between phones.
// Only the event has versions.
export const MAX_ENTRY_LENGTH = 400_000
const MAX_CLOCK = 2 ** 48

/**
 * Each entry's time is one more than an earlier entry's, so a gap is only as wide as the play that has
 * yet to arrive. A wider one is a fault, and following it would soon run the clock out.
 */
export const MAX_LEAP = 1_000_000

const Name = v.pipe(v.string(), v.minLength(1), v.maxLength(200))
const Points = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(1e9))
const Plain = v.union([v.string(), v.number(), v.boolean(), v.null()])
const Fields = v.record(v.string(), v.union([Plain, v.array(Plain)]))

const Envelope = v.object({
  id: Name,
  by: Name,
  /** Lamport time. */
  at: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MAX_CLOCK)),
  /** A once-only key: of the entries that share one, only the first counts. */
  key: v.optional(Name),
  undoes: v.optional(v.array(Name)),
  moves: v.optional(v.array(v.strictTuple([Name, Name, Points]))),
  facts: v.optional(v.array(v.strictTuple([Name, Name, Fields]))),
  /** The stored name of `event`. */
  deed: v.optional(v.unknown()),
})

export type Entry = Omit<v.InferOutput<typeof Envelope>, 'deed'> & { event?: unknown }
export type Fields = v.InferOutput<typeof Fields>
/** Points that go from one account to another. */
export type Move = [from: string, to: string, points: number]
/** Fields to set on a record. */
export type Fact = [type: string, id: string, fields: Fields]

export function parseEntry(text: unknown): Entry | undefined {
  if (typeof text !== 'string' || text.length > MAX_ENTRY_LENGTH) return undefined
  try {
    const parsed = v.safeParse(Envelope, JSON.parse(text), { abortEarly: true })
    if (!parsed.success) return undefined
    const { id, by, at, key, undoes, moves, facts, deed } = parsed.output
    return { id, by, at, key, undoes, moves, facts, event: deed }
  } catch {
    return undefined
  }
}

export const serializeEntry = ({ event, ...envelope }: Entry): string =>
  JSON.stringify({ ...envelope, deed: event })

const ENTRY_OVERHEAD = 1000

export const fitsAnEntry = (fact: Fact): boolean =>
  JSON.stringify(fact).length < MAX_ENTRY_LENGTH - ENTRY_OVERHEAD

/** Splits facts among as few entries as will hold them. */
export function batchesOf(facts: Fact[]): Fact[][] {
  const batches: Fact[][] = []
  let room = 0
  for (const fact of facts) {
    const size = JSON.stringify(fact).length + 1
    if (size > room) {
      batches.push([])
      room = MAX_ENTRY_LENGTH - ENTRY_OVERHEAD
    }
    batches.at(-1)?.push(fact)
    room -= size
  }
  return batches
}

export const accountsIn = ({ moves = [] }: Entry): string[] => moves.flatMap((move) => [move[0], move[1]])

/** The order that every phone agrees on: Lamport time, then id. Wall clocks play no part. */
export const inOrder = (a: Entry, b: Entry): number => a.at - b.at || (a.id < b.id ? -1 : a.id > b.id ? 1 : 0)
