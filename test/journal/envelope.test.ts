import * as v from 'valibot'
import { expect, test } from 'vitest'
import { parseEntry } from '../../src/journal/entry.ts'
import { fc } from '../sync/seed.ts'

// The envelope of stored format 1. Two releases that judged an entry differently would disagree for good.
const Name = v.pipe(v.string(), v.minLength(1), v.maxLength(200))
const count = (most) => v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(most))
const Plain = v.union([v.string(), v.number(), v.boolean(), v.null()])
const Fields = v.record(v.string(), v.union([Plain, v.array(Plain)]))
const Envelope = v.object({
  id: Name,
  by: Name,
  at: count(2 ** 48),
  key: v.optional(Name),
  undoes: v.optional(v.array(Name)),
  moves: v.optional(v.array(v.strictTuple([Name, Name, count(1e9)]))),
  facts: v.optional(v.array(v.strictTuple([Name, Name, Fields]))),
  deed: v.optional(v.unknown()),
})

const odd = fc.oneof(
  fc.constantFrom('', 'n'.repeat(201), 0, -1, 1.5, 1e9 + 1, 2 ** 48 + 1, '1', null, true, [], {}, [[]]),
  fc.jsonValue({ maxDepth: 2 }),
)
const mostly = (sound) => fc.oneof({ arbitrary: sound, weight: 14 }, { arbitrary: odd, weight: 1 })
const listOf = (item) => mostly(fc.array(item, { maxLength: 2 }))
const name = mostly(fc.constantFrom('a', 'n'.repeat(200)))
const triple = (last) =>
  mostly(
    mostly(fc.constant([])).chain((more) => fc.tuple(name, name, last).map((parts) => parts.concat(more))),
  )
const plain = mostly(fc.constantFrom('', 0, 1.5, false, null))
const fields = fc.dictionary(
  fc.constantFrom('x', 'y', '__proto__', 'prototype', 'constructor'),
  fc.oneof(plain, listOf(plain)),
)
const envelope = fc.record(
  {
    id: name,
    by: name,
    at: mostly(fc.constantFrom(1, 2 ** 48)),
    key: name,
    undoes: listOf(name),
    moves: listOf(triple(mostly(fc.constantFrom(1, 1e9)))),
    facts: listOf(triple(mostly(fields))),
    deed: odd,
  },
  { requiredKeys: ['id', 'by', 'at'] },
)

const asFolded = (entry) =>
  entry && { ...entry, facts: entry.facts?.map(([type, id, set]) => [type, id, { ...set }]) }

test('an entry counts exactly when format 1 says that it does', () =>
  fc.assert(
    fc.property(mostly(envelope), (entry) => {
      const text = JSON.stringify(entry)
      const { success, output } = v.safeParse(Envelope, JSON.parse(text))
      expect(asFolded(parseEntry(text))).toEqual(success ? asFolded(output) : undefined)
    }),
    { numRuns: 5000 },
  ))
