import { beforeEach, describe, expect, test } from 'vitest'
import { removeCharacter } from '#core/rules/party.ts'
import { bestiary } from '#games/hmice/content/oneShot.ts'
import { PREGENS } from '#games/hmice/content/pregens.ts'
import { gmDues } from '#games/hmice/rules/bookkeeping.ts'
import { makeMouse, pregenOf } from '#games/hmice/rules/building.ts'
import { startScene } from '#games/hmice/rules/calendar.ts'
import { answerCall, callCheck, pass } from '#games/hmice/rules/checks.ts'
import { attack } from '#games/hmice/rules/contests.ts'
import { bringOn, enter, onslaught, skirmish } from '#games/hmice/rules/foes.ts'
import { goingNow, haulNow, haulOn } from '#games/hmice/rules/haul.ts'
import { poisonedHere, setBandPoisoned, treat } from '#games/hmice/rules/venom.ts'
import { faces } from '../town/replica.ts'
import { chain, journal, replica, resetMice } from './replica.ts'

beforeEach(resetMice)

const card = (name) => bestiary().find((each) => each.name === name)
const newScene = () => replica.play(startScene({ journal }, { name: 'Onward' }))
const call = (to, asked) => replica.play(callCheck(journal, { id: chain(), to, against: 9, ...asked }))

describe('either of two skills', () => {
  test('each mouse rolls the one that adds more for it, after armour, and the first on a tie', () => {
    const or = { stat: 'agility', skill: 'tinkering' }
    call(['bramble', 'wren', 'tuck'], { stat: 'brawn', skill: 'hauling', or })
    const rolled = (who) =>
      replica.roll(answerCall, who, {}, 2, 2).terms.map(([, name, points]) => `${name} ${points}`)
    expect(rolled('bramble')).toEqual(['brawn 3', 'hauling 2'])
    expect(rolled('wren')).toEqual(['agility 3', 'tinkering 0'])
    // Tinkering would be 1 + 2, less 1 for armour.
    expect(rolled('tuck')).toEqual(['brawn 3', 'hauling 0'])
    call(['cinder'], { stat: 'perception', or: { stat: 'cleverness' } })
    expect(rolled('cinder')).toEqual(['perception 1'])
  })
})

describe('the haul', () => {
  /** Sorrel and Cinder have no Brawn, and Quill has 1, so these totals are the dice, with 1 more for Quill. */
  function stretch(...rolls) {
    const mice = ['sorrel', 'cinder', 'quill']
    call(mice, { stat: 'brawn' })
    for (const [nth, dice] of rolls.entries())
      replica.roll(dice ? answerCall : pass, mice[nth], {}, ...(dice ?? []))
    const result = haulOn(journal)
    replica.play(result)
    return result.open.event
  }
  const [good, partial, bad] = [
    [5, 5],
    [4, 5],
    [1, 1],
  ]
  beforeEach(() => {
    newScene()
    replica.play(enter(replica, card('The pumpkin'), 1))
  })

  test('a stretch goes as half of those who rolled did', () => {
    expect(stretch(good, good, bad).went).toBe('well')
    expect(stretch(good, partial, bad).went).toBe('costly')
    expect(stretch(good, bad, undefined)).toMatchObject({ went: 'well', arrives: 'whole' })
    call(['sorrel'], { stat: 'brawn' })
    replica.roll(answerCall, 'sorrel', {}, 1, 1)
    expect(haulOn(journal)).toEqual({ refused: 'nothingDue' })
  })

  test.each([
    [1, 'battered'],
    [2, 'broken'],
  ])('with %i bad stretches of three the load arrives %s', (knocks, arrives) => {
    const events = [0, 1, 2].map((nth) => stretch(good, nth < knocks ? bad : good, bad))
    expect(events.map((event) => event.arrives)).toEqual([undefined, undefined, arrives])
    expect(haulNow(journal)).toMatchObject({ done: 3, knocks })
  })

  test('one check counts once, and a haul ends with its scene', () => {
    stretch(good)
    expect(goingNow(journal)).toBeUndefined()
    expect(haulOn(journal)).toEqual({ refused: 'nothingDue' })
    expect(enter(replica, card('The pumpkin'), 1)).toEqual({ refused: 'hauling' })
    newScene()
    expect(haulNow(journal)).toBeUndefined()
  })
})

describe('venom in a creature', () => {
  test('the runner comes on poisoned, checks at each scene, sleeps after three failures, and wakes when treated', () => {
    replica.play(bringOn({ band: 'runner', card: card('The runner'), count: 1 }))
    expect(poisonedHere(journal)).toEqual(['runner'])
    const checks = [
      [4, 4],
      [4, 5],
      [1, 1],
      [2, 2],
    ].map((dice) => {
      newScene()
      return replica.answer(...dice).failures
    })
    expect(checks).toEqual([1, 1, 2, 3])
    newScene()
    expect(gmDues(replica)).toEqual([])
    expect(onslaught(replica, { id: chain(), band: 'runner', targets: ['wren'] })).toEqual({
      refused: 'asleep',
    })
    replica.roll(attack, 'quill', { target: 'runner', weapon: '' }, 1, 1)
    expect(replica.answer(6, 6).level).toBe(1)
    replica.roll(treat, 'sorrel', { target: 'runner' }, 2, 2)
    expect(replica.condition('runner')).toMatchObject({ awake: true, venom: undefined })
  })

  test('a cure ends the check that was waiting, and a barricade cannot be poisoned', () => {
    replica.bring('workers', 2)
    replica.bring('barricades', 1)
    const set = (band, on) => setBandPoisoned(journal, { of: chain(), band, on })
    expect(set('barricades', true)).toEqual({ refused: 'noSuchTarget' })
    replica.play(set('workers', true))
    newScene()
    expect(gmDues(replica)).toHaveLength(1)
    replica.play(set('workers', false))
    expect(gmDues(replica)).toEqual([])
  })

  test.each([
    [5, ['workers']],
    [6, []],
  ])('a shrew’s bite of %i poisons a worker of 6 HP only if he still stands', (damage, poisoned) => {
    replica.bring('workers', 2)
    replica.bring('shrews', 1)
    replica.play(skirmish(replica, { band: 'shrews', target: 'workers' }, faces(3, 3, 3, 3, damage)))
    expect(poisonedHere(journal)).toEqual(poisoned)
  })
})

test('a mouse keeps its face when another player takes the same ready-made mouse after it', () => {
  replica.play(removeCharacter(journal, 'wren'))
  replica.play(makeMouse(journal, { who: 'second', player: 'two', build: PREGENS[1].build, pregen: 'wren' }))
  expect(['wren', 'second', 'nobody'].map((who) => pregenOf(journal, who))).toEqual([
    'wren',
    'wren',
    undefined,
  ])
})
