import { beforeEach, expect, test } from 'vitest'
import { passNight, rest } from '../../src/games/hmice/rules/calendar.ts'
import { cast } from '../../src/games/hmice/rules/casting.ts'
import { check } from '../../src/games/hmice/rules/checks.ts'
import { brace, hurt, mend } from '../../src/games/hmice/rules/injuries.ts'
import { choose } from '../../src/games/hmice/rules/outcomes.ts'
import { bury, passMinute, recover, wake } from '../../src/games/hmice/rules/recovery.ts'
import { startScene } from '../../src/games/hmice/rules/scenes.ts'
import { passTurn } from '../../src/games/hmice/rules/turns.ts'
import { resist, setPoisoned, treat } from '../../src/games/hmice/rules/venom.ts'
import { characters } from '../../src/rules/party.ts'
import { camp, chain, pitchCamp, tale } from './desk.ts'

beforeEach(pitchCamp)

const fate = (who) => camp.condition(who).fate
const minutes = (n) => Array.from({ length: n }, () => camp.play(passMinute(tale)))
const revive = (target, ...dice) => camp.roll(cast, 'sorrel', { what: 'revival', target }, ...dice)

test('H9: each injury that leaves less than 6 HP calls for a d6, and above the HP you pass out', () => {
  camp.roll(hurt, 'wren', { points: 4 })
  expect(camp.due('wren')).toBeUndefined()
  expect([camp.fell('wren', 1, 5), camp.fell('wren', 1, 4), camp.fell('wren', 1, 4)]).toEqual([
    'up',
    'up',
    'out',
  ])
  expect(camp.roll(check, 'wren', { stat: 'brawn' }, 1, 1)).toBe('outCold')
})

test('H8: harm from outside a fight can go through armour or round it', () => {
  expect([true, false].map((armoured) => camp.roll(hurt, 'bramble', { points: 3, armoured }).points)).toEqual(
    [1, 3],
  )
})

test('H9: you come round on the third minute, or at once for a Hero Point', () => {
  camp.fell('wren', 10)
  camp.fell('cinder', 10)
  camp.play(wake(tale, 'cinder'))
  minutes(2)
  expect([fate('wren'), fate('cinder'), camp.sheet('cinder')]).toEqual([
    'out',
    'up',
    'HP 0/10, Fatigue 3/3, Hero 0',
  ])
  minutes(1)
  expect([fate('wren'), passMinute(tale).refused]).toEqual(['up', 'nobodyDown'])
  camp.fell('cinder', 1)
  expect(wake(tale, 'cinder').refused).toBe('noHeroPoint')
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
  expect([camp.fell('wren', points, ...dice), fate('wren')]).toEqual([expected, expected])
})

test('H10: the dying die on the third minute, however they are healed, woken or hurt again', () => {
  camp.fell('wren', 14, 1)
  camp.play(wake(tale, 'wren'))
  expect(camp.condition('wren')).toMatchObject({ fate: 'dying', awake: true, minutesLeft: 3 })
  minutes(1)
  camp.fell('wren', 1, 1)
  camp.roll(mend, 'wren', { points: 9 })
  minutes(1)
  expect([camp.condition('wren').minutesLeft, passNight(tale).refused]).toEqual([1, 'someoneDying'])
  expect(passMinute(tale).open.deed).toEqual({ kind: 'minute', died: ['wren'], woke: [] })
  minutes(1)
  expect(fate('wren')).toBe('dead')
  camp.play(bury(tale, 'wren'))
  expect(characters(tale).has('wren')).toBe(false)
})

test('H11: Unstoppable keeps the lower die for passing out and the higher for dying, never the sum', () => {
  expect([
    camp.fell('bramble', 10, 6, 3),
    camp.fell('bramble', 7, 1, 4),
    camp.fell('bramble', 1, 3, 3),
  ]).toEqual(['up', 'out', 'dying'])
})

test('H18: Revival costs 2 Fatigue, is against 7 + the deficit, and on a partial success raises the dead to 1 HP', () => {
  camp.fell('wren', 17, 2)
  expect(revive('wren', 4, 3)).toMatchObject({ total: 13, against: 14, level: -1, fatigue: 2 })
  expect([fate('wren'), revive('wren', 4, 4)]).toEqual(['dead', 'tooTired'])
  camp.roll(cast, 'sorrel', { what: 'revival', target: 'wren', hero: 1 }, 4, 4)
  expect([fate('wren'), camp.sheet('wren'), camp.sheet('sorrel')]).toEqual([
    'up',
    'HP 1/10, Fatigue 3/3, Hero 1',
    'HP 10/10, Fatigue 0/3, Hero 0',
  ])
  expect(camp.fell('wren', 3, 1)).toBe('dying')
})

test('H18: it saves the dying, can be raised on a natural 12, and comes too late after a night', () => {
  camp.fell('wren', 20, 6)
  camp.fell('cinder', 21)
  expect(revive('tuck', 6, 6)).toBe('beyondRevival')
  expect(camp.roll(cast, 'sorrel', { what: 'revival', target: 'wren', bonus: -2 }, 6, 6).level).toBe(-1)
  camp.roll(choose, 'sorrel', { choice: 'hero' })
  expect(fate('wren')).toBe('up')
  camp.play(passNight(tale))
  expect(revive('cinder', 6, 6)).toBe('beyondRevival')
})

test('a Revival that was said aloud stands, though the GM’s phone ran out the clock apart', () => {
  camp.fell('wren', 13, 1)
  const gm = camp.apart()
  for (let n = 0; n < 3; n++) gm.play(passMinute(gm.tale))
  revive('wren', 5, 5)
  expect([gm.condition('wren').fate, camp.meet(gm).condition('wren').fate]).toEqual(['dead', 'up'])
})

test('a mouse who is brought back twice apart has 1 HP', () => {
  camp.fell('wren', 13, 1)
  const gm = camp.apart()
  gm.play(recover(gm.tale, 'wren'))
  revive('wren', 5, 5)
  expect(camp.meet(gm).sheet('wren')).toBe('HP 1/10, Fatigue 3/3, Hero 1')
})

test('two hits taken apart that pass 6 HP only together call for one roll', () => {
  const other = camp.apart()
  for (const phone of [camp, other]) phone.roll(hurt, 'wren', { points: 4 })
  expect(camp.meet(other).due('wren')).toMatchObject({ kind: 'brace', left: 2 })
  camp.roll(brace, 'wren', {}, 2)
  expect(camp.due('wren')).toBeUndefined()
})

test('H8, H12: a night heals a d6 and all Fatigue, once however many phones begin it', () => {
  camp.fell('cinder', 9, 6)
  camp.roll(cast, 'tuck', { what: 'mightyHeave' }, 1, 1)
  const other = camp.apart()
  for (const phone of [camp, other]) phone.play(passNight(phone.tale))
  camp.meet(other).roll(rest, 'cinder', {}, 4)
  expect([camp.sheet('cinder'), fate('cinder'), camp.due('cinder')]).toEqual([
    'HP 5/10, Fatigue 3/3, Hero 1',
    'up',
    undefined,
  ])
  expect([camp.sheet('tuck'), camp.due('tuck')]).toEqual(['HP 13/13, Fatigue 6/6, Hero 1', undefined])
})

test('H21: venom is a Brawn check each scene, and three failures knock out until it is treated', () => {
  camp.play(setPoisoned(tale, { of: chain(), who: 'quill', on: true }))
  const failures = [
    [4, 3],
    [4, 4],
    [1, 1],
    [2, 2],
  ].map((dice) => {
    camp.play(startScene(tale, { name: 'Later' }))
    camp.roll(resist, 'quill', {}, ...dice)
    return camp.condition('quill').venomFailures
  })
  camp.play(startScene(tale, { name: 'Later' }))
  expect([failures, fate('quill'), camp.due('quill'), wake(tale, 'quill').refused]).toEqual([
    [1, 1, 2, 3],
    'out',
    undefined,
    'nothingDue',
  ])
  camp.roll(treat, 'sorrel', { target: 'quill' }, 1, 2)
  expect(fate('quill')).toBe('out')
  camp.roll(treat, 'sorrel', { target: 'quill' }, 2, 2)
  expect(camp.condition('quill')).toMatchObject({ fate: 'up', venom: undefined, venomFailures: 0 })
})

test('no night passes in a fight, and its healing is rolled before the next day’s venom', () => {
  camp.fell('cinder', 2)
  camp.play(setPoisoned(tale, { of: 'sting', who: 'cinder', on: true }))
  camp.play(passTurn(tale, 'mice'))
  expect(passNight(tale).refused).toBe('inAFight')
  camp.play(passTurn(tale, 'none'))
  camp.play(passNight(tale))
  camp.play(startScene(tale, { name: 'Dawn' }))
  expect(camp.due('cinder').kind).toBe('rest')
})
