import { beforeEach, expect, test } from 'vitest'
import { characters } from '#core/rules/party.ts'
import { passNight, rest, startScene } from '#games/hmice/rules/calendar.ts'
import { cast } from '#games/hmice/rules/casting.ts'
import { check } from '#games/hmice/rules/checks.ts'
import { brace, hurt, mend } from '#games/hmice/rules/injuries.ts'
import { choose } from '#games/hmice/rules/outcomes.ts'
import { bury, passMinute, recover, wake } from '#games/hmice/rules/recovery.ts'
import { passTurn } from '#games/hmice/rules/turns.ts'
import { resist, setPoisoned, treat } from '#games/hmice/rules/venom.ts'
import { chain, journal, replica, resetMice } from './replica.ts'

beforeEach(resetMice)

const fate = (who) => replica.condition(who).fate
const minutes = (n) => Array.from({ length: n }, () => replica.play(passMinute(journal)))
const revive = (target, ...dice) => replica.roll(cast, 'sorrel', { what: 'revival', target }, ...dice)

test('H9: each injury that leaves less than 6 HP calls for a d6, and above the HP you pass out', () => {
  replica.roll(hurt, 'wren', { points: 4 })
  expect(replica.due('wren')).toBeUndefined()
  expect([replica.fell('wren', 1, 5), replica.fell('wren', 1, 4), replica.fell('wren', 1, 4)]).toEqual([
    'up',
    'up',
    'out',
  ])
  expect(replica.roll(check, 'wren', { stat: 'brawn' }, 1, 1)).toBe('outCold')
})

test('H8: harm from outside a fight can go through armour or round it', () => {
  expect(
    [true, false].map((armoured) => replica.roll(hurt, 'bramble', { points: 3, armoured }).points),
  ).toEqual([1, 3])
})

test('H9: you come round on the third minute, or at once for a Hero Point', () => {
  replica.fell('wren', 10)
  replica.fell('cinder', 10)
  replica.play(wake(journal, 'cinder'))
  minutes(2)
  expect([fate('wren'), fate('cinder'), replica.sheet('cinder')]).toEqual([
    'out',
    'up',
    'HP 0/10, Fatigue 3/3, Hero 0',
  ])
  minutes(1)
  expect([fate('wren'), passMinute(journal).refused]).toEqual(['up', 'nobodyDown'])
  replica.fell('cinder', 1)
  expect(wake(journal, 'cinder').refused).toBe('noHeroPoint')
})

test.each([
  [11, [], 'out'],
  [12, [2], 'out'],
  [12, [1], 'dying'],
  [15, [1], 'dying'],
  [16, [6], 'out'],
  [16, [2], 'dying'],
  [16, [1], 'dead'],
  [20, [6], 'dying'],
  [20, [4], 'dead'],
  [21, [], 'dead'],
])('H10: %i damage from 10 HP, and a roll of %j, leaves Wren %s', (points, dice, expected) => {
  expect([replica.fell('wren', points, ...dice), fate('wren')]).toEqual([expected, expected])
})

test('H10: the dying die on the third minute, however they are healed, woken or hurt again', () => {
  replica.fell('wren', 14, 1)
  replica.play(wake(journal, 'wren'))
  expect(replica.condition('wren')).toMatchObject({ fate: 'dying', awake: true, minutesLeft: 3 })
  minutes(1)
  replica.fell('wren', 1, 1)
  replica.roll(mend, 'wren', { points: 9 })
  minutes(1)
  expect([replica.condition('wren').minutesLeft, passNight(journal).refused]).toEqual([1, 'someoneDying'])
  expect(passMinute(journal).open.event).toEqual({ kind: 'minute', died: ['wren'], woke: [] })
  minutes(1)
  expect(fate('wren')).toBe('dead')
  replica.play(bury(journal, 'wren'))
  expect(characters(journal).has('wren')).toBe(false)
})

test('H11: Unstoppable keeps the lower die for passing out and the higher for dying, never the sum', () => {
  expect([
    replica.fell('bramble', 10, 6, 3),
    replica.fell('bramble', 7, 1, 4),
    replica.fell('bramble', 1, 3, 3),
  ]).toEqual(['up', 'out', 'dying'])
})

test('H18: Revival costs 2 Fatigue, is against 7 + the deficit, and on a partial success raises the dead to 1 HP', () => {
  replica.fell('wren', 17, 2)
  expect(revive('wren', 4, 3)).toMatchObject({ total: 13, against: 14, level: -1, fatigue: 2 })
  expect([fate('wren'), revive('wren', 4, 4)]).toEqual(['dead', 'tooTired'])
  replica.roll(cast, 'sorrel', { what: 'revival', target: 'wren', hero: 1 }, 4, 4)
  expect([fate('wren'), replica.sheet('wren'), replica.sheet('sorrel')]).toEqual([
    'up',
    'HP 1/10, Fatigue 3/3, Hero 1',
    'HP 10/10, Fatigue 0/3, Hero 0',
  ])
  expect(replica.fell('wren', 3, 1)).toBe('dying')
})

test('H18: it saves the dying, can be raised on a natural 12, and comes too late after a night', () => {
  replica.fell('wren', 20, 6)
  replica.fell('cinder', 21)
  expect(revive('tuck', 6, 6)).toBe('beyondRevival')
  expect(replica.roll(cast, 'sorrel', { what: 'revival', target: 'wren', bonus: -2 }, 6, 6).level).toBe(-1)
  replica.roll(choose, 'sorrel', { choice: 'hero' })
  expect(fate('wren')).toBe('up')
  replica.play(passNight(journal))
  expect(revive('cinder', 6, 6)).toBe('beyondRevival')
})

test('a Revival that was said aloud stands, though the GM’s phone ran out the clock apart', () => {
  replica.fell('wren', 13, 1)
  const gm = replica.apart()
  for (let n = 0; n < 3; n++) gm.play(passMinute(gm.journal))
  revive('wren', 5, 5)
  expect([gm.condition('wren').fate, replica.meet(gm).condition('wren').fate]).toEqual(['dead', 'up'])
})

test('a mouse who is brought back twice apart has 1 HP', () => {
  replica.fell('wren', 13, 1)
  const gm = replica.apart()
  gm.play(recover(gm.journal, 'wren'))
  revive('wren', 5, 5)
  expect(replica.meet(gm).sheet('wren')).toBe('HP 1/10, Fatigue 3/3, Hero 1')
})

test('two hits taken apart that pass 6 HP only together call for one roll', () => {
  const other = replica.apart()
  for (const phone of [replica, other]) phone.roll(hurt, 'wren', { points: 4 })
  expect(replica.meet(other).due('wren')).toMatchObject({ kind: 'brace', left: 2 })
  replica.roll(brace, 'wren', {}, 2)
  expect(replica.due('wren')).toBeUndefined()
})

test('H8, H12: a night heals a d6 and all Fatigue, once however many phones begin it', () => {
  replica.fell('cinder', 9, 6)
  replica.roll(cast, 'tuck', { what: 'mightyHeave' }, 1, 1)
  const other = replica.apart()
  for (const phone of [replica, other]) phone.play(passNight(phone.journal))
  replica.meet(other).roll(rest, 'cinder', {}, 4)
  expect([replica.sheet('cinder'), fate('cinder'), replica.due('cinder')]).toEqual([
    'HP 5/10, Fatigue 3/3, Hero 1',
    'up',
    undefined,
  ])
  expect([replica.sheet('tuck'), replica.due('tuck')]).toEqual(['HP 13/13, Fatigue 6/6, Hero 1', undefined])
})

test('H21: venom is a Brawn check each scene, and three failures knock out until it is treated', () => {
  replica.play(setPoisoned(journal, { of: chain(), who: 'quill', on: true }))
  const failures = [
    [4, 3],
    [4, 4],
    [1, 1],
    [2, 2],
  ].map((dice) => {
    replica.play(startScene({ journal }, { name: 'Later' }))
    replica.roll(resist, 'quill', {}, ...dice)
    return replica.condition('quill').venomFailures
  })
  replica.play(startScene({ journal }, { name: 'Later' }))
  expect([failures, fate('quill'), replica.due('quill'), wake(journal, 'quill').refused]).toEqual([
    [1, 1, 2, 3],
    'out',
    undefined,
    'nothingDue',
  ])
  replica.roll(treat, 'sorrel', { target: 'quill' }, 1, 2)
  expect(fate('quill')).toBe('out')
  replica.roll(treat, 'sorrel', { target: 'quill' }, 2, 2)
  expect(replica.condition('quill')).toMatchObject({ fate: 'up', venom: undefined, venomFailures: 0 })
})

test('no night passes in a fight, and its healing is rolled before the next day’s venom', () => {
  replica.fell('cinder', 2)
  replica.play(setPoisoned(journal, { of: 'sting', who: 'cinder', on: true }))
  replica.play(passTurn(journal, 'mice'))
  expect(passNight(journal).refused).toBe('inAFight')
  replica.play(passTurn(journal, 'none'))
  replica.play(passNight(journal))
  replica.play(startScene({ journal }, { name: 'Dawn' }))
  expect(replica.due('cinder').kind).toBe('rest')
})
