import { beforeEach, expect, test } from 'vitest'
import { check } from '#games/hmice/rules/checks.ts'
import { fateAt, oddsOfFate } from '#games/hmice/rules/injuries.ts'
import { chanceOf, oddsOf, resultOf } from '#games/hmice/rules/rolls.ts'
import { faces } from '../town/replica.ts'
import { journal, resetMice } from './replica.ts'

beforeEach(resetMice)

const D6 = [1, 2, 3, 4, 5, 6]
const throwsOf = (dice) =>
  dice ? throwsOf(dice - 1).flatMap((rest) => D6.map((face) => [face, ...rest])) : [[]]
const range = (from, to) => Array.from({ length: to - from + 1 }, (_, n) => from + n)

function tally(names, results) {
  const counts = Object.fromEntries(names.map((name) => [name, 0]))
  for (const result of results) counts[result]++
  return counts
}

// The rules as they are written, and with none of the app's code.
const BANDS = ['failure', 'partial', 'success', 'overwhelming', 'double', 'triple']
const bandAgainst9 = (total) => BANDS[[9, 10, 14, 19, 24].filter((least) => total >= least).length]

function fateByTheBook(hp, unstoppable, [a, b, c, d]) {
  const [staying, living] = unstoppable ? [Math.min(a, b), Math.max(c, d)] : [a, c]
  if (hp < -1 && living <= -hp - 5) return 'dead'
  if (hp < -1 && living < -hp) return 'dying'
  return hp < 6 && staying > hp ? 'out' : 'up'
}

test('H4: the odds shown, and the results rolled, match every throw of two dice', () => {
  for (const bonus of range(-8, 20)) {
    for (const against of [5, 9, 11, 16]) {
      const expected = tally(
        BANDS,
        throwsOf(2).map(([a, b]) => bandAgainst9(a + b + bonus + 9 - against)),
      )
      // Wren's Brawn is 0.
      const rolled = throwsOf(2).map((dice) =>
        check(journal, { of: 'x', who: 'wren', stat: 'brawn', bonus, against }, faces(...dice)),
      )
      expect(oddsOf(bonus, against)).toEqual(expected)
      expect(
        tally(
          BANDS,
          rolled.map(({ open }) => resultOf(open.event.level)),
        ),
      ).toEqual(expected)
    }
  }
})

test('H4: at +4 against 9, 30 throws in 36 are a partial success or better', () => {
  expect(oddsOf(4, 9)).toEqual({ failure: 6, partial: 4, success: 20, overwhelming: 6, double: 0, triple: 0 })
  expect(chanceOf(4, 9)).toBeCloseTo(30 / 36, 12)
})

test.each([false, true])(
  'H9, H10, H11: the odds of each fate match every throw of the dice (Unstoppable: %s)',
  (unstoppable) => {
    const FATES = ['up', 'out', 'dying', 'dead']
    for (const hp of range(-14, 7)) {
      const expected = tally(
        FATES,
        throwsOf(4).map((dice) => fateByTheBook(hp, unstoppable, dice)),
      )
      expect(
        tally(
          FATES,
          throwsOf(4).map((dice) => fateAt(hp, unstoppable, faces(...dice)).fate),
        ),
      ).toEqual(expected)
      expect(Object.values(oddsOfFate(hp, unstoppable)).map((ways) => ways * 36)).toEqual(
        Object.values(expected),
      )
    }
  },
)

test('H9, H10, H11: some of those odds, in 36', () => {
  expect([
    oddsOfFate(3, false),
    oddsOfFate(3, true),
    oddsOfFate(-4, false),
    oddsOfFate(-4, true),
    oddsOfFate(-8, false),
    oddsOfFate(-8, true),
  ]).toEqual([
    { up: 18, out: 18, dying: 0, dead: 0 },
    { up: 27, out: 9, dying: 0, dead: 0 },
    { up: 0, out: 18, dying: 18, dead: 0 },
    { up: 0, out: 27, dying: 9, dead: 0 },
    { up: 0, out: 0, dying: 18, dead: 18 },
    { up: 0, out: 0, dying: 27, dead: 9 },
  ])
})
