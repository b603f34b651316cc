import { beforeEach, expect, test } from 'vitest'
import { grant } from '#games/hmice/rules/building.ts'
import { answerCall, callCheck, check, pass } from '#games/hmice/rules/checks.ts'
import { challenge, oppose } from '#games/hmice/rules/contests.ts'
import { choicesFor, choose } from '#games/hmice/rules/outcomes.ts'
import { levelOf, resultOf } from '#games/hmice/rules/rolls.ts'
import { takeFocus } from '#games/hmice/rules/turns.ts'
import { journal, replica, resetMice } from './replica.ts'

beforeEach(resetMice)

const SNEAK = { stat: 'agility', skill: 'stealth' }

test('H3, H4: a check is 2d6 + stat + skill + familiarities + bonuses', () => {
  const familiarities = ['Oakendale', 'Wild meadow', 'The moon']
  expect(replica.roll(check, 'wren', { ...SNEAK, familiarities, bonus: -2 }, 1, 2)).toMatchObject({
    terms: [
      ['stat', 'agility', 3],
      ['skill', 'stealth', 2],
      ['familiarity', 'Wild meadow', 3],
      ['familiarity', 'Oakendale', 1],
      ['bonus', '', -2],
    ],
    total: 10,
    against: 9,
    level: 1,
  })
  replica.houseRule('bestFamiliarity')
  expect(replica.roll(check, 'wren', { ...SNEAK, familiarities }, 1, 2).total).toBe(11)
})

test('H4: against 9 the bands start at 9, 10, 14, 19 and 24', () => {
  expect([8, 9, 10, 13, 14, 18, 19, 23, 24, 40].map((total) => resultOf(levelOf(total - 9))).join(' ')).toBe(
    'failure partial success success overwhelming overwhelming double double triple triple',
  )
})

test('H3: the GM calls a check from all, and one that needs a familiarity is impossible without it', () => {
  replica.play(
    callCheck(journal, {
      id: 'call',
      to: ['wren', 'cinder'],
      stat: 'cleverness',
      against: 11,
      needs: 'wild MEADOW',
    }),
  )
  expect(replica.roll(answerCall, 'cinder', {}, 6, 5)).toBe('notFamiliar')
  replica.roll(pass, 'cinder', {})
  expect(replica.roll(answerCall, 'wren', {}, 3, 4)).toMatchObject({ total: 11, against: 11, level: 0 })
  expect([replica.due('wren'), replica.due('cinder'), replica.due('tuck')]).toEqual([
    undefined,
    undefined,
    undefined,
  ])
})

test('a called check that two phones answered apart counts once', () => {
  replica.play(callCheck(journal, { id: 'call', to: ['wren'], stat: 'brawn', against: 9 }))
  const other = replica.apart()
  replica.roll(answerCall, 'wren', {}, 1, 1)
  other.roll(answerCall, 'wren', {}, 5, 5)
  expect(
    replica
      .meet(other)
      .journal.entries.slice(-2)
      .map(({ status }) => status),
  ).toEqual(['counted', 'duplicate'])
})

test.each([
  [[4, 4], 0], // 13 each
  [[4, 3], 1],
  [[2, 2], 1],
  [[2, 1], 2],
  [[5, 4], -1],
])('H5: Wren’s 13 against Tuck’s %s + 5 comes to level %i', (dice, level) => {
  replica.roll(challenge, 'wren', { ...SNEAK, target: 'tuck' }, 4, 4)
  expect(replica.due('tuck')).toMatchObject({ kind: 'oppose', total: 13, stat: 'perception' })
  expect(
    replica.roll(oppose, 'tuck', { stat: 'perception', familiarities: ['The brook'] }, ...dice).level,
  ).toBe(level)
})

test('H5: against a creature, the ledger rolls and the table hears only the result', () => {
  replica.bring('shrews', 8)
  replica.roll(challenge, 'wren', { ...SNEAK, target: 'shrews' }, 4, 4)
  expect(replica.answer(3, 4)).toEqual({
    kind: 'contest',
    of: expect.any(String),
    who: 'wren',
    target: 'shrews',
    level: 2,
    over: 'check',
  })
  expect(replica.ledger.entries.at(-1).event).toMatchObject({ dice: [3, 4], bonus: 1 })
})

test.each([
  [-9, 0], // a failure by 6 becomes a tie
  [-3, 1],
  [0, 2],
  [2, 3],
  [7, 4],
])('H6: on a natural 12 at %i, a Hero Point raises the result to level %i', (bonus, level) => {
  replica.roll(check, 'wren', { stat: 'brawn', bonus }, 6, 6)
  expect(replica.roll(choose, 'wren', { choice: 'hero' }).level).toBe(level)
  expect(replica.sheet('wren')).toBe('HP 10/10, Fatigue 3/3, Hero 0')
})

test('H6: nothing is offered on an 11, on a triple, or with no Hero Point', () => {
  replica.roll(check, 'wren', { stat: 'brawn' }, 6, 5)
  replica.roll(check, 'wren', { stat: 'brawn', bonus: 12 }, 6, 6)
  expect(replica.due('wren')).toBeUndefined()
  replica.roll(check, 'wren', { stat: 'brawn' }, 6, 6)
  replica.roll(choose, 'wren', { choice: 'hero' })
  replica.roll(check, 'wren', { stat: 'brawn' }, 6, 6)
  expect(replica.due('wren')).toBeUndefined()
})

test('H6: by house rule Focus pays instead, unless it went on the roll', () => {
  replica.houseRule('focusRaises')
  replica.play(takeFocus(journal, 'wren'))
  replica.roll(check, 'wren', { stat: 'brawn' }, 6, 6)
  expect(choicesFor(journal, 'wren', replica.due('wren'))).toEqual(['hero', 'focus'])
  expect(replica.roll(choose, 'wren', { choice: 'focus' }).level).toBe(2)
  replica.play(takeFocus(journal, 'wren'))
  replica.roll(check, 'wren', { stat: 'brawn', focus: true }, 6, 6)
  expect(replica.roll(choose, 'wren', { choice: 'focus' })).toBe('noFocus')
})

test('H5, H6: whoever answers with a natural 12 can raise it, unless both rolled one', () => {
  replica.roll(challenge, 'wren', { ...SNEAK, target: 'cinder' }, 6, 5)
  expect(replica.roll(oppose, 'cinder', { stat: 'perception' }, 6, 6).level).toBe(1)
  expect(replica.roll(choose, 'cinder', { choice: 'hero' }).level).toBe(0)
  replica.roll(challenge, 'wren', { ...SNEAK, target: 'tuck' }, 6, 6)
  replica.roll(oppose, 'tuck', { stat: 'perception' }, 6, 6)
  expect([replica.due('wren'), replica.due('tuck')]).toEqual([undefined, undefined])
})

test('a Hero Point spent twice apart stands, and the next is owed', () => {
  const other = replica.apart()
  for (const phone of [replica, other]) {
    phone.roll(check, 'wren', { stat: 'brawn' }, 6, 6)
    phone.roll(choose, 'wren', { choice: 'hero' })
  }
  expect(replica.meet(other).sheet('wren')).toBe('HP 10/10, Fatigue 3/3, Hero -1')
  replica.play(grant(journal, { to: ['wren'], pool: 'hero', points: 1 }))
  expect(replica.sheet('wren')).toBe('HP 10/10, Fatigue 3/3, Hero 0')
})

test('H13: Focus is +1, stays until it is used, and is held one at a time', () => {
  expect(replica.roll(check, 'wren', { stat: 'brawn', focus: true }, 4, 4)).toBe('noFocus')
  const other = replica.apart()
  for (const phone of [replica, other]) phone.play(takeFocus(phone.journal, 'wren'))
  replica.meet(other)
  expect(takeFocus(journal, 'wren').refused).toBe('focused')
  expect(replica.roll(check, 'wren', { stat: 'brawn' }, 4, 4).total).toBe(8)
  expect(replica.roll(check, 'wren', { stat: 'brawn', focus: true }, 4, 4).total).toBe(9)
  expect(replica.roll(check, 'wren', { stat: 'brawn', focus: true }, 4, 4)).toBe('noFocus')
})
