import { beforeEach, expect, test } from 'vitest'
import { morning } from '../../src/games/town/rules/calendar.ts'
import { takeHarm } from '../../src/games/town/rules/character.ts'
import { goodScene, heal } from '../../src/games/town/rules/ties.ts'
import { tiesOf } from '../../src/games/town/rules/town.ts'
import { canUndo } from '../../src/games/town/rules/undoing.ts'
import { dayOf } from '../../src/rules/calendar.ts'
import { desk, faces, openMillbrook, town } from './desk.ts'

beforeEach(openMillbrook)

const hurt = (who, track, points) => desk.play(takeHarm(town, { who, track, points }))
const befriend = (face) => desk.play(goodScene(town, { who: 'ann', thing: 'pike' }, faces(face)))

test('a good scene gives a person 1d3 ties', () => {
  befriend(3)
  befriend(1)
  expect(tiesOf(town, 'pike')).toBe(4)
  expect(() => befriend(4)).toThrow('A d3 cannot show 4')
  expect(goodScene(town, { who: 'ann', thing: 'mill' }, faces(1))).toEqual({ refused: 'notAPerson' })
})

test('anyone spends ties, one for a point, never past the maximum', () => {
  befriend(3)
  hurt('ben', 'hp', 2)
  hurt('ben', 'sp', 2)
  expect(heal(town, { who: 'ben', thing: 'pike', track: 'hp', points: 3 })).toEqual({
    refused: 'pastMaximum',
  })
  desk.play(heal(town, { who: 'ben', thing: 'pike', track: 'hp', points: 2 }))
  expect(heal(town, { who: 'ben', thing: 'pike', track: 'sp', points: 2 })).toEqual({
    refused: 'notEnoughTies',
  })
  expect([desk.sheet('ben'), tiesOf(town, 'pike')]).toEqual(['HP 4/4, SP 0/2, creep 2', 1])
})

test('each morning gives everyone 1 HP and 1 SP, up to the maximum', () => {
  hurt('ann', 'hp', 2)
  hurt('ben', 'sp', 5)
  desk.play(morning(town))
  expect([dayOf(town), desk.sheet('ann'), desk.sheet('ben')]).toEqual([
    2,
    'HP 2/3, SP 5/5, creep 4',
    'HP 4/4, SP 1/2, creep 2',
  ])
})

test('only the latest morning can be undone, and then that day can begin again', () => {
  const [second, third] = [desk.play(morning(town)), desk.play(morning(town))]
  expect([second, third].map((id) => canUndo(town, town.line(id).entry.deed))).toEqual([false, true])
  desk.undo(third)
  expect(dayOf(town)).toBe(2)
  desk.play(morning(town))
  expect(dayOf(town)).toBe(3)
})

test('apart: two phones start the same day, and it happens once', () => {
  hurt('ann', 'sp', 4)
  const away = desk.apart()
  desk.play(morning(town))
  away.play(morning(away.town))
  desk.meet(away)
  expect([dayOf(town), desk.sheet('ann')]).toEqual([2, 'HP 3/3, SP 2/5, creep 4'])
})

test('apart: a morning heals a hurt that its phone had not yet heard of', () => {
  const away = desk.apart()
  hurt('ann', 'sp', 2)
  away.play(goodScene(away.town, { who: 'ben', thing: 'pike' }, faces(1)))
  away.play(morning(away.town))
  expect(desk.meet(away).sheet('ann')).toBe('HP 3/3, SP 4/5, creep 4')
})

test('apart: two players spend the last tie; both heal, and new ties repay the strain first', () => {
  befriend(1)
  hurt('ann', 'hp', 1)
  hurt('ben', 'hp', 1)
  const away = desk.apart()
  desk.play(heal(town, { who: 'ann', thing: 'pike', track: 'hp', points: 1 }))
  away.play(heal(away.town, { who: 'ben', thing: 'pike', track: 'hp', points: 1 }))
  desk.meet(away)
  expect([desk.sheet('ann'), desk.sheet('ben'), tiesOf(town, 'pike')]).toEqual([
    'HP 3/3, SP 5/5, creep 4',
    'HP 4/4, SP 2/2, creep 2',
    -1,
  ])
  befriend(3)
  expect(tiesOf(town, 'pike')).toBe(2)
})

test('apart: two heals pass the maximum together, and the excess is never banked', () => {
  befriend(3)
  hurt('ann', 'sp', 2)
  const away = desk.apart()
  desk.play(heal(town, { who: 'ann', thing: 'pike', track: 'sp', points: 2 }))
  away.play(morning(away.town))
  expect(desk.meet(away).sheet('ann')).toBe('HP 3/3, SP 5/5, creep 4')
  hurt('ann', 'sp', 1)
  expect(desk.sheet('ann')).toBe('HP 3/3, SP 4/5, creep 4')
})
