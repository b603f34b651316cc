import { expect, test } from 'vitest'
import { t as hmice } from '#games/hmice/messages.ts'
import { t as town } from '#games/town/messages.ts'
import { draw, readings } from '#sdk/prompts/draw.ts'
import { speak } from '../../support/messages.ts'
import { seeded } from '../../support/random.ts'

function drawer(pattern, inUse = []) {
  const [heard, random] = [new Map(), seeded(1)]
  return (times) =>
    Array.from({ length: times }, () => draw(pattern, heard, inUse, () => random.int(0, 99) / 100))
}

test('every name that is free is offered once before any comes again', () => {
  const next = drawer('The [old|dry] [mill|well]', ['the OLD mill'])
  for (const _round of [1, 2])
    expect(next(3).sort()).toEqual(['The dry mill', 'The dry well', 'The old well'])
})

test('one offer does not echo the last', () => {
  expect([...drawer('[a|b|c][d|e|f]')(3).join('')].sort().join('')).toBe('abcdef')
})

test('nothing is offered when every name is in use', () => {
  expect(drawer('[Ann|Ben]', ['Ann', 'Ben'])(1)).toEqual([undefined])
})

const GAMES = {
  town: { t: town, kinds: ['person', 'place', 'item', 'creature'] },
  hmice: { t: hmice, kinds: ['creature', 'scene'] },
}

test.each(Object.keys(GAMES).flatMap((game) => ['en', 'fr', 'es'].map((language) => [game, language])))(
  'the lists of %s in %s make at least 25 different, tidy names and details of each kind',
  (game, language) => {
    speak(language)
    const { t, kinds } = GAMES[game]
    for (const kind of kinds) {
      const [name, detail] = [t(`suggest-${kind}-name`), t(`suggest-${kind}-detail`)]
      for (const [pattern, tidy] of [
        [name, /^\p{Lu}( ?\S){3,40}$/u],
        [detail, /^\p{Lu}( ?\S)+\.$/u],
      ]) {
        const phrases = readings(pattern).map((parts) => parts.join(''))
        expect(new Set(phrases).size).toBe(phrases.length)
        expect(phrases.length).toBeGreaterThanOrEqual(25)
        expect(phrases.filter((phrase) => !tidy.test(phrase))).toEqual([])
      }
    }
  },
)
