// Nothing is offered that would buy nothing, and nothing is gained for free.
import { beforeEach, describe, expect, test } from 'vitest'
import { rebuild, revisionOf } from '#games/hmice/rules/building.ts'
import { passNight, startScene } from '#games/hmice/rules/calendar.ts'
import { cast } from '#games/hmice/rules/casting.ts'
import { attack, dodge, oppose } from '#games/hmice/rules/contests.ts'
import { onslaught } from '#games/hmice/rules/foes.ts'
import { hurt } from '#games/hmice/rules/injuries.ts'
import { buildOf } from '#games/hmice/rules/mouse.ts'
import { recover, wake } from '#games/hmice/rules/recovery.ts'
import { resist, setPoisoned, treat } from '#games/hmice/rules/venom.ts'
import { chain, journal, replica, resetMice } from './replica.ts'

beforeEach(resetMice)

const poison = (who) => replica.play(setPoisoned(journal, { of: chain(), who, on: true }))
const scene = () => replica.play(startScene({ journal }, { name: 'Later' }))

describe('a natural 12', () => {
  // Wren dodges at +4 and Cinder claws at +1. Scorpions attack at +3, and shrews dodge at +2.
  test.each([
    ['wins', 0, undefined],
    ['ties', -1, undefined],
    ['loses', -2, 'choice'],
  ])('on a Dodge that %s (at %i) leaves due: %s', (_, bonus, expected) => {
    replica.bring('scorpions', 1)
    replica.play(onslaught(replica, { id: chain(), band: 'scorpions', targets: ['wren'] }))
    replica.roll(dodge, 'wren', { bonus }, 6, 6)
    replica.answer(6, 6)
    expect(replica.due('wren')?.kind).toBe(expected)
  })

  test('is not offered where it would only turn a miss into a tie, which misses too', () => {
    replica.bring('shrews', 1)
    replica.roll(attack, 'cinder', { target: 'shrews', weapon: '' }, 6, 6)
    expect([replica.answer(6, 6).level, replica.due('cinder')]).toEqual([-1, undefined])
  })

  test('is not offered to a mouse who has dodged a friend already', () => {
    replica.roll(attack, 'tuck', { target: 'wren', weapon: 'Mallet' }, 1, 2)
    replica.roll(oppose, 'wren', { stat: 'agility' }, 6, 6)
    expect(replica.due('wren')).toBeUndefined()
  })

  test('that resists venom, treats it or revives simply works', () => {
    poison('quill')
    scene()
    replica.roll(resist, 'quill', {}, 6, 6)
    replica.roll(treat, 'wren', { target: 'quill' }, 6, 6)
    replica.fell('cinder', 13, 1)
    replica.roll(cast, 'sorrel', { what: 'revival', target: 'cinder' }, 6, 6)
    expect(['quill', 'wren', 'sorrel'].flatMap((who) => replica.due(who) ?? [])).toEqual([])
    expect([replica.condition('quill').venom, replica.condition('cinder').fate]).toEqual([undefined, 'up'])
  })
})

test('neither a Hero Point nor the GM’s word is spent on waking a mouse whom venom keeps asleep', () => {
  poison('quill')
  for (let n = 0; n < 3; n++) {
    scene()
    replica.roll(resist, 'quill', {}, 1, 1)
  }
  replica.fell('quill', 11)
  expect([wake(journal, 'quill').refused, recover(journal, 'quill').refused]).toEqual([
    'nothingDue',
    'nothingDue',
  ])
})

describe('a change of Brawn', () => {
  function shift(by) {
    const build = buildOf(journal, 'tuck')
    const stats = { ...build.stats, brawn: build.stats.brawn + by, agility: build.stats.agility - by }
    replica.play(
      rebuild(journal, { who: 'tuck', from: revisionOf(journal, 'tuck'), build: { ...build, stats } }),
    )
    return replica.sheet('tuck')
  }
  function heave(times) {
    for (let n = 0; n < times; n++) replica.roll(cast, 'tuck', { what: 'mightyHeave' }, 1, 1)
  }

  test.each([
    [0, 'HP 13/13, Fatigue 6/6, Hero 1'],
    [5, 'HP 13/13, Fatigue 1/6, Hero 1'],
    [6, 'HP 13/13, Fatigue 0/6, Hero 1'],
  ])('that is put back, at once or by steps, leaves %i Fatigue spent', (spent, sheet) => {
    heave(spent)
    for (const steps of [[3], [1, 1, 1]]) {
      shift(-3)
      expect(steps.map(shift).at(-1)).toBe(sheet)
    }
  })

  test('waits for an injury’s roll, which the new HP would otherwise escape', () => {
    replica.roll(hurt, 'tuck', { points: 8 })
    expect(() => shift(1)).toThrow('injuryWaits')
  })

  test('gives the Fatigue that is really new, and a night clears what was owed', () => {
    heave(6)
    shift(-2)
    expect(shift(3)).toBe('HP 14/14, Fatigue 1/7, Hero 1')
    shift(-3)
    replica.play(passNight(journal))
    expect(shift(2)).toBe('HP 13/13, Fatigue 6/6, Hero 1')
  })
})
