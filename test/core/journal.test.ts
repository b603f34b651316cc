import fc from 'fast-check'
import * as v from 'valibot'
import { describe, expect, test } from 'vitest'
import { stamp, undo } from '#core/journal/action.ts'
import { derived } from '#core/journal/derived.ts'
import { Journal } from '#core/journal/journal.ts'
import { diceFor } from '#core/rules/dice.ts'

const entry = (id, at, rest = {}) => JSON.stringify({ id, by: 'someone', at, ...rest })
const move = (id, at, from, to, points, rest = {}) => entry(id, at, { moves: [[from, to, points]], ...rest })
const statuses = (journal) => Object.fromEntries(journal.entries.map((line) => [line.id, line.status]))
const Named = v.object({ name: v.string(), colour: v.optional(v.string()) })

function journalOf(...texts) {
  const journal = new Journal()
  for (const text of texts) journal.add([text])
  return journal
}

const fourOfSix = entry('born', 1, {
  moves: [
    ['dice', 'max/hp', 6],
    ['dice', 'now/hp', 4],
  ],
})

describe('pools', () => {
  test('an entry that arrives twice counts once', () => {
    expect(journalOf(move('a', 1, 'x', 'y', 2), move('a', 1, 'x', 'y', 2)).pool('y')).toBe(2)
  })

  test('a pool can be overdrawn', () => {
    const journal = journalOf(
      move('a', 1, 'dice', 'x', 1),
      move('b', 2, 'x', 'y', 1),
      move('c', 2, 'x', 'z', 1),
    )
    expect(Object.fromEntries(journal.balances())).toEqual({ dice: -1, x: -1, y: 1, z: 1 })
  })
})

describe('tracks', () => {
  test('two heals made apart are not banked past the maximum', () => {
    const journal = journalOf(
      fourOfSix,
      move('a', 2, 'rest', 'now/hp', 2),
      move('b', 2, 'rest', 'now/hp', 2),
      move('c', 3, 'now/hp', 'harm', 1),
    )
    expect(journal.track('hp')).toMatchObject({ now: 5, max: 6, spilled: 2 })
    expect(journal.trackAfter('hp', journal.entry('b')).spill).toBe(2)
  })

  test('a late entry takes its place in the order', () => {
    const journal = journalOf(fourOfSix, move('heal', 3, 'rest', 'now/hp', 3))
    expect(journal.track('hp').now).toBe(6)
    journal.add([move('hit', 2, 'now/hp', 'harm', 9)])
    expect(journal.track('hp')).toMatchObject({ now: 3, lost: { harm: 4 }, falls: [2], spilled: -5 })
  })

  test('undoing a heal that spilled takes back only what it gave', () => {
    const journal = journalOf(
      fourOfSix,
      move('heal', 2, 'rest', 'now/hp', 5),
      entry('undo', 3, { undoes: ['heal'] }),
    )
    expect(journal.track('hp').now).toBe(4)
  })

  test('a floor is data too', () => {
    const journal = journalOf(
      fourOfSix,
      move('floor', 2, 'min/hp', 'dice', 10),
      move('hit', 3, 'now/hp', 'harm', 7),
    )
    expect(journal.track('hp')).toMatchObject({ now: -3, min: -10 })
  })
})

describe('once-only keys', () => {
  const morning = (id, at) => move(id, at, 'rest', 'x', 1, { key: 'morning:5' })

  test('the lowest time counts, then the lowest id', () => {
    const journal = journalOf(morning('c', 2), morning('a', 3), morning('b', 2))
    expect(statuses(journal)).toEqual({ b: 'counted', c: 'duplicate', a: 'duplicate' })
    expect(journal.pool('x')).toBe(1)
  })

  test('an undo takes the known duplicates with it, and frees the key', () => {
    const journal = journalOf(morning('a', 1), morning('b', 1))
    journal.add([stamp(undo('a', journal).open, journal, 'u', 'someone')])
    expect([journal.pool('x'), journal.settled('morning:5')]).toEqual([0, false])
    expect(undo('a', journal)).toEqual({ refused: 'alreadyUndone' })
    journal.add([morning('again', 3)])
    expect(journal.pool('x')).toBe(1)
  })

  test('a phone that tried, undid and tried again does not double a morning begun elsewhere', () => {
    const journal = journalOf(
      morning('b', 1),
      entry('u', 2, { undoes: ['b'] }),
      morning('b2', 3),
      morning('a', 1),
    )
    expect(statuses(journal)).toEqual({ a: 'counted', b: 'undone', u: 'counted', b2: 'duplicate' })
    expect(journal.pool('x')).toBe(1)
  })

  test('a numbered series is owed again from the one that was undone', () => {
    const journal = journalOf(...[1, 2, 3].map((n) => entry(`e${n}`, n, { key: `level:${n}` })))
    const owed = (last) => journal.firstOwed((n) => `level:${n}`, last)
    expect([owed(3), owed(5), owed(2)]).toEqual([undefined, 4, undefined])
    journal.add([entry('u', 4, { undoes: ['e2'] })])
    expect(owed(3)).toBe(2)
  })

  test('a record waits again once what settled it is undone', () => {
    const journal = journalOf(entry('a', 1, { key: 'save:storm:ann' }))
    const events = new Map(['storm', 'howl'].map((id) => [id, { id }]))
    const waiting = (who) => journal.unsettled(events, (id) => `save:${id}:${who}`).map(({ id }) => id)
    expect([waiting('ann'), waiting('ben')]).toEqual([['howl'], ['storm', 'howl']])
    journal.add([entry('u', 2, { undoes: ['a'] })])
    expect(waiting('ann')).toEqual(['storm', 'howl'])
  })

  test('two phones that undo the same entry undo it once', () => {
    const journal = journalOf(
      entry('u', 2, { undoes: ['a'] }),
      move('a', 1, 'x', 'y', 3),
      entry('w', 2, { undoes: ['a'] }),
    )
    expect(journal.pool('y')).toBe(0)
  })
})

describe('facts', () => {
  const fact = (id, at, fields) => entry(id, at, { facts: [['thing', 'mill', fields]] })

  test('each field takes its latest value, and an undo brings back the one before', () => {
    const journal = journalOf(
      fact('c', 3, { name: 'Old mill' }),
      fact('a', 1, { name: 'Mill' }),
      fact('b', 2, { colour: 'grey' }),
    )
    expect(journal.records('thing', Named).get('mill')).toEqual({
      id: 'mill',
      name: 'Old mill',
      colour: 'grey',
    })
    journal.add([entry('u', 4, { undoes: ['c'] })])
    expect(journal.records('thing', Named).get('mill').name).toBe('Mill')
  })

  test('a record of the wrong shape is left out', () => {
    expect(journalOf(fact('a', 1, { name: 7 })).records('thing', Named).size).toBe(0)
  })
})

describe('what arrives', () => {
  test('an unknown field, kind or version is still counted', () => {
    const journal = journalOf(move('a', 1, 'x', 'y', 2, { shiny: true, deed: { v: 9, kind: 'teleport' } }))
    expect([journal.pool('y'), journal.unreadable]).toEqual([2, 0])
  })

  test.each([
    ['plain garbage', '{{{'],
    ['something that is not text', { id: 'a' }],
    ['null', 'null'],
    ['half a point', move('a', 1, 'x', 'y', 0.5)],
    ['a negative move', move('a', 1, 'x', 'y', -1)],
    ['a time of zero', move('a', 0, 'x', 'y', 1)],
    ['a nested fact', entry('a', 1, { facts: [['thing', 'mill', { name: {} }]] })],
    ['an entry over the limit', move('a', 1, 'x', 'y', 1, { deed: 'x'.repeat(400_000) })],
  ])('%s is reported and not counted', (_, text) => {
    const journal = journalOf(text)
    expect([journal.entries.length, journal.unreadable]).toEqual([0, 1])
  })

  test.each([2 ** 48, 2 ** 48 - 1, 2 ** 31, 1_000_003])(
    'an entry whose time leaps to %i is set aside on every phone, and play keeps its order',
    (at) => {
      const rename = (journal, id, name) =>
        stamp({ event: { kind: 'x' }, facts: [['thing', 'mill', { name }]] }, journal, id, 'someone')
      const faulty = move('faulty', at, 'x', 'y', 5)
      const first = journalOf(faulty, faulty)
      const played = [faulty]
      for (const [id, name] of [
        ['z', 'Mill'],
        ['a', 'Old mill'],
      ]) {
        played.push(rename(first, id, name))
        first.add([played.at(-1)])
      }
      const restarted = Journal.resume(first.checkpoint(0), () => played)
      for (const journal of [first, journalOf(...played.toReversed()), restarted]) {
        expect([journal.pool('y'), journal.unreadable, journal.nextTime]).toEqual([0, 1, 3])
        expect(journal.records('thing', Named).get('mill').name).toBe('Old mill')
      }
    },
  )

  test('an entry that only arrived long before those that lead up to it counts once they come', () => {
    const journal = journalOf(move('late', 1_500_000, 'x', 'y', 1))
    expect(journal.pool('y')).toBe(0)
    journal.add([entry('between', 700_000)])
    expect([journal.pool('y'), journal.unreadable]).toEqual([1, 0])
  })
})

describe('any entries', () => {
  const id = fc.constantFrom(...'abcdefghijklmnop')
  const account = fc.constantFrom('x', 'due:1', 'due:2', 'now/hp', 'max/hp', 'min/hp', 'now/sp', 'max/sp')
  const anyEntry = fc
    .record(
      {
        id,
        by: fc.constant('someone'),
        at: fc.integer({ min: 1, max: 6 }),
        key: fc.constantFrom('k', 'l'),
        undoes: fc.array(id, { maxLength: 1 }),
        moves: fc.array(fc.tuple(account, account, fc.integer({ min: 1, max: 5 })), { maxLength: 3 }),
        facts: fc.array(
          fc.tuple(fc.constant('thing'), fc.constantFrom('mill', 'well'), fc.record({ name: id })),
          { maxLength: 2 },
        ),
      },
      { requiredKeys: ['id', 'by', 'at', 'moves'] },
    )
    .map((fields) => JSON.stringify(fields))
  const view = (journal) => ({
    balances: Object.fromEntries(journal.balances()),
    lines: journal.entries.map(({ text, status }) => [text, status]),
    things: [...journal.records('thing', Named).values()],
    next: journal.nextTime,
  })
  const shuffled = fc
    .array(anyEntry, { maxLength: 14 })
    .chain((all) =>
      fc.tuple(fc.constant(all), fc.shuffledSubarray([...all, ...all], { minLength: all.length * 2 })),
    )

  test('give the same totals in any order and any batches, and sum to zero', () => {
    fc.assert(
      fc.property(shuffled, ([all, arrivals]) => {
        const atOnce = new Journal()
        atOnce.add(all)
        const piecemeal = new Journal()
        for (const text of arrivals) {
          piecemeal.add([text])
          view(piecemeal)
        }
        expect(view(piecemeal)).toEqual(view(atOnce))
        expect([...atOnce.balances().values()].reduce((a, b) => a + b, 0)).toBe(0)
      }),
      { seed: 1, numRuns: 1500 },
    )
  })

  test('never leave a derived view behind, whichever one part it reads', () => {
    const reads = [
      (journal) => journal.pool('x'),
      (journal) => journal.poolsUnder('due:').sort(),
      (journal) => ({ ...journal.track('hp'), spill: 0 }),
      (journal) => journal.settled('k'),
      (journal) => [...journal.records('thing', Named)],
      statuses,
    ]
    const views = reads.map((read) => derived(derived(read)))
    fc.assert(
      fc.property(fc.array(anyEntry, { maxLength: 12 }), (entries) => {
        let journal = new Journal()
        for (const [n, text] of entries.entries()) {
          if (n === 6) journal = Journal.resume(journal.checkpoint(1), () => entries.slice(0, 6))
          journal.add([text])
          expect(views.map((each) => each(journal))).toEqual(reads.map((read) => read(journal)))
        }
      }),
      { seed: 3, numRuns: 1000 },
    )
  })

  const inTime = (texts) => texts.toSorted((a, b) => JSON.parse(a).at - JSON.parse(b).at)
  const told = (lines) => [...lines].map((line) => line && [line.text, line.status])
  const totals = (journal) => [
    Object.fromEntries(journal.balances()),
    [...journal.records('thing', Named).values()],
    ['k', 'l'].map((key) => journal.settledAt(key)),
    { ...journal.track('hp'), spill: 0 },
    journal.size,
  ]
  const questions = [
    (journal) => told(journal.entries),
    (journal) => told(journal.latest(3)),
    (journal) => told(journal.entriesFrom(4)),
    (journal) => told(journal.newestFirst()),
    (journal) => told([journal.entry('a')]),
    (journal) => told(journal.attempts('k')),
    (journal) => totals(journal.copiesBefore(4, 1)()),
    (journal, whole) =>
      whole.entries
        .filter(({ text }) => text.includes('/hp'))
        .slice(-2)
        .map((line) => journal.trackAfter('hp', line).now),
  ]

  test('give the same answer to any question through checkpoints as when folded whole', () => {
    let unread = 0
    const plays = [
      fc.array(anyEntry, { maxLength: 12 }),
      fc.boolean(),
      fc.nat(3),
      fc.constantFrom(...questions),
    ]
    fc.assert(
      fc.property(...plays, (entries, timely, keep, ask) => {
        const arrivals = timely ? inTime(entries) : entries
        const whole = new Journal()
        let quick = new Journal()
        for (const [n, text] of arrivals.entries()) {
          let read = false
          quick = Journal.resume(JSON.parse(JSON.stringify(quick.checkpoint(keep))), () => {
            read = true
            return arrivals.slice(0, n)
          })
          quick.add([text])
          whole.add([text])
          expect(totals(quick)).toEqual(totals(whole))
          if (!read && whole.size > keep + 2) unread++
        }
        expect([ask(quick, whole), totals(quick)]).toEqual([ask(whole, whole), totals(whole)])
      }),
      { seed: 2, numRuns: 3000 },
    )
    expect(unread).toBeGreaterThan(500)
  })
})

test('dice for an occasion repeat, and are fair across occasions', () => {
  const pair = (occasion) => {
    const roll = diceFor(occasion)
    return `${roll(6)}${roll(6)}`
  }
  expect(pair('level:2:ann')).toBe(pair('level:2:ann'))
  const counts = {}
  for (let n = 0; n < 36_000; n++) counts[pair(`level:2:${n}`)] = (counts[pair(`level:2:${n}`)] ?? 0) + 1
  expect(Object.keys(counts)).toHaveLength(36)
  for (const count of Object.values(counts)) expect(Math.abs(count - 1000)).toBeLessThan(140)
})
