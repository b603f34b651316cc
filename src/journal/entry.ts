import * as v from 'valibot'

// Every release counts this envelope the same way, limits included. Only `deed` has versions.
export const MAX_ENTRY_LENGTH = 400_000
export const MAX_CLOCK = 2 ** 48

const Name = v.pipe(v.string(), v.minLength(1), v.maxLength(200))
const Points = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(1e9))
const Plain = v.union([v.string(), v.number(), v.boolean(), v.null()])
const Fields = v.record(v.string(), v.union([Plain, v.array(Plain)]))

const Envelope = v.object({
  id: Name,
  by: Name,
  at: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MAX_CLOCK)),
  key: v.optional(Name),
  undoes: v.optional(v.array(Name)),
  moves: v.optional(v.array(v.strictTuple([Name, Name, Points]))),
  facts: v.optional(v.array(v.strictTuple([Name, Name, Fields]))),
  deed: v.optional(v.unknown()),
})

export type Entry = v.InferOutput<typeof Envelope>
export type Fields = v.InferOutput<typeof Fields>
export type Move = [from: string, to: string, points: number]
export type Fact = [type: string, id: string, fields: Fields]

export function parseEntry(text: unknown): Entry | undefined {
  if (typeof text !== 'string' || text.length > MAX_ENTRY_LENGTH) return undefined
  try {
    const parsed = v.safeParse(Envelope, JSON.parse(text), { abortEarly: true })
    return parsed.success ? parsed.output : undefined
  } catch {
    return undefined
  }
}

/** The order that every phone agrees on. No wall clock has a say in it. */
export const inOrder = (a: Entry, b: Entry): number => a.at - b.at || (a.id < b.id ? -1 : a.id > b.id ? 1 : 0)
