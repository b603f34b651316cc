import { beforeEach, expect, test } from 'vitest'
import { dayOf } from '#core/rules/calendar.ts'
import { morning } from '#games/town/rules/calendar.ts'
import { takeHarm } from '#games/town/rules/character.ts'
import { goodScene, heal } from '#games/town/rules/ties.ts'
import { tiesOf } from '#games/town/rules/town.ts'
import { canUndo } from '#games/town/rules/undoing.ts'
import { faces, journal, openMillbrook, replica } from './replica.ts'

beforeEach(openMillbrook)

const hurt = (who, track, points) => replica.play(takeHarm(journal, { who, track, points }))
const befriend = (face) => replica.play(goodScene(journal, { who: 'ann', thing: 'pike' }, faces(face)))

test('a good scene gives a person 1d3 ties', () => {
  befriend(3)
  befriend(1)
  expect(tiesOf(journal, 'pike')).toBe(4)
  expect(() => befriend(4)).toThrow('A d3 cannot show 4')
  expect(goodScene(journal, { who: 'ann', thing: 'mill' }, faces(1))).toEqual({ refused: 'notAPerson' })
})

test('anyone spends ties, one for a point, never past the maximum', () => {
  befriend(3)
  hurt('ben', 'hp', 2)
  hurt('ben', 'sp', 2)
  expect(heal(journal, { who: 'ben', thing: 'pike', track: 'hp', points: 3 })).toEqual({
    refused: 'pastMaximum',
  })
  replica.play(heal(journal, { who: 'ben', thing: 'pike', track: 'hp', points: 2 }))
  expect(heal(journal, { who: 'ben', thing: 'pike', track: 'sp', points: 2 })).toEqual({
    refused: 'notEnoughTies',
  })
  expect([replica.sheet('ben'), tiesOf(journal, 'pike')]).toEqual(['HP 4/4, SP 0/2, creep 2', 1])
})

test('each morning gives everyone 1 HP and 1 SP, up to the maximum', () => {
  hurt('ann', 'hp', 2)
  hurt('ben', 'sp', 5)
  replica.play(morning(journal))
  expect([dayOf(journal), replica.sheet('ann'), replica.sheet('ben')]).toEqual([
    2,
    'HP 2/3, SP 5/5, creep 4',
    'HP 4/4, SP 1/2, creep 2',
  ])
})

test('only the latest morning can be undone, and then that day can begin again', () => {
  const [second, third] = [replica.play(morning(journal)), replica.play(morning(journal))]
  expect([second, third].map((id) => canUndo(journal, journal.entry(id).event))).toEqual([false, true])
  replica.undo(third)
  expect(dayOf(journal)).toBe(2)
  replica.play(morning(journal))
  expect(dayOf(journal)).toBe(3)
})

test('apart: two phones start the same day, and it happens once', () => {
  hurt('ann', 'sp', 4)
  const away = replica.apart()
  replica.play(morning(journal))
  away.play(morning(away.journal))
  replica.meet(away)
  expect([dayOf(journal), replica.sheet('ann')]).toEqual([2, 'HP 3/3, SP 2/5, creep 4'])
})

test('apart: a morning heals a hurt that its phone had not yet heard of', () => {
  const away = replica.apart()
  hurt('ann', 'sp', 2)
  away.play(goodScene(away.journal, { who: 'ben', thing: 'pike' }, faces(1)))
  away.play(morning(away.journal))
  expect(replica.meet(away).sheet('ann')).toBe('HP 3/3, SP 4/5, creep 4')
})

test('apart: two players spend the last tie; both heal, and new ties repay the strain first', () => {
  befriend(1)
  hurt('ann', 'hp', 1)
  hurt('ben', 'hp', 1)
  const away = replica.apart()
  replica.play(heal(journal, { who: 'ann', thing: 'pike', track: 'hp', points: 1 }))
  away.play(heal(away.journal, { who: 'ben', thing: 'pike', track: 'hp', points: 1 }))
  replica.meet(away)
  expect([replica.sheet('ann'), replica.sheet('ben'), tiesOf(journal, 'pike')]).toEqual([
    'HP 3/3, SP 5/5, creep 4',
    'HP 4/4, SP 2/2, creep 2',
    -1,
  ])
  befriend(3)
  expect(tiesOf(journal, 'pike')).toBe(2)
})

test('apart: two heals pass the maximum together, and the excess is never banked', () => {
  befriend(3)
  hurt('ann', 'sp', 2)
  const away = replica.apart()
  replica.play(heal(journal, { who: 'ann', thing: 'pike', track: 'sp', points: 2 }))
  away.play(morning(away.journal))
  expect(replica.meet(away).sheet('ann')).toBe('HP 3/3, SP 5/5, creep 4')
  hurt('ann', 'sp', 1)
  expect(replica.sheet('ann')).toBe('HP 3/3, SP 4/5, creep 4')
})
