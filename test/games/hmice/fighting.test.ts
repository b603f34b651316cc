import { beforeEach, expect, test } from 'vitest'
import { Journal } from '#core/journal/journal.ts'
import { bestiary } from '#games/hmice/content/oneShot.ts'
import { game } from '#games/hmice/index.ts'
import { bands, bandsLeftBehind } from '#games/hmice/rules/bands.ts'
import { bookkeeping, unknownBand } from '#games/hmice/rules/bookkeeping.ts'
import { check } from '#games/hmice/rules/checks.ts'
import { attack, dealDamage, dodge, oppose } from '#games/hmice/rules/contests.ts'
import { duesOf } from '#games/hmice/rules/dues.ts'
import { hurtBand, onslaught, raiseCover, sendOff, skirmish } from '#games/hmice/rules/foes.ts'
import { brace } from '#games/hmice/rules/injuries.ts'
import { choose } from '#games/hmice/rules/outcomes.ts'
import { capture } from '#games/hmice/rules/recovery.ts'
import { bonusOf, termsOf } from '#games/hmice/rules/rolls.ts'
import { hasActed, passTurn, takeFocus, turnOf } from '#games/hmice/rules/turns.ts'
import { undoButton } from '../../support/undoing.ts'
import { faces } from '../town/replica.ts'
import { chain, journal, replica, resetMice } from './replica.ts'

// Shrews: attack +2, Dodge +2, 4 HP, venom. Scorpions: attack +3, Dodge +0, Brawn 2, 8 HP, armour 2.
beforeEach(() => {
  resetMice()
  replica.bring('shrews', 8)
  replica.bring('scorpions', 2)
})

const pairs = (who) =>
  ['melee', 'missile', 'thrown', 'dodge'].map((pair) => bonusOf(termsOf(journal, who, { pair })))
const swing = (target, ...dice) =>
  replica.roll(attack, 'bramble', { target, weapon: 'Needle sword' }, ...dice)
const setOn = (band, targets, count) =>
  replica.play(onslaught(replica, { id: chain(), band, targets, count }))

test('H7: each combat roll is a pair of stats, or by house rule the higher', () => {
  expect([pairs('bramble'), pairs('wren')]).toEqual([
    [5, 4, 5, 3],
    [3, 6, 3, 4],
  ])
  replica.houseRule('higherStat')
  expect(pairs('bramble')).toEqual([3, 2, 3, 2])
})

test('H7: familiarity with the weapon and with the foe add by themselves', () => {
  expect([swing('scorpions', 1, 1).total, swing('shrews', 1, 1).total]).toEqual([9, 10])
  expect(replica.roll(attack, 'bramble', { target: 'scorpions', weapon: '' }, 1, 1).total).toBe(7)
})

test('H7: a tie misses', () => {
  swing('scorpions', 1, 1)
  expect(replica.answer(4, 5).level).toBe(0)
  expect(replica.due('bramble')).toBeUndefined()
})

test('H8: damage is d6 + Brawn in melee, less armour, and falls on the first who stands', () => {
  swing('scorpions', 1, 1)
  replica.answer(4, 4)
  expect(replica.roll(dealDamage, 'bramble', {}, 4).points).toBe(7)
  expect(replica.answer()).toMatchObject({ fell: false, standing: 2 })
  expect(replica.health('scorpions')).toEqual([3, 8])
})

test('H8: each overwhelming step adds a d6, and a missile adds no Brawn', () => {
  replica.roll(attack, 'tuck', { target: 'shrews', weapon: 'Sling' }, 3, 3) // 14
  expect(replica.answer(1, 1).level).toBe(3) // against 4
  expect(replica.roll(dealDamage, 'tuck', {}, 1, 2, 6).points).toBe(9)
  expect(replica.answer()).toMatchObject({ fell: true, standing: 7 })
  expect(replica.health('shrews')).toEqual([0, 4, 4, 4, 4, 4, 4, 4])
})

test('H6, H7: a Hero Point on a natural 12 turns a tie into a hit', () => {
  replica.roll(attack, 'cinder', { target: 'shrews', weapon: '' }, 6, 6)
  expect(replica.answer(5, 6).level).toBe(0)
  replica.roll(choose, 'cinder', { choice: 'hero' })
  expect(replica.due('cinder')).toMatchObject({ kind: 'damage', dice: 1, brawn: 0 })
})

test('H8: armour hampers Agility skills, and combat only by house rule', () => {
  expect(replica.roll(check, 'bramble', { stat: 'agility', skill: 'stealth' }, 3, 3).total).toBe(6)
  expect(replica.roll(check, 'bramble', { stat: 'brawn', skill: 'climbing' }, 3, 3).total).toBe(10)
  replica.houseRule('armourInCombat')
  expect(pairs('bramble')).toEqual([3, 2, 5, 1])
})

test('H7, H8: a creature’s hit comes through armour, and one that armour stops carries no venom', () => {
  setOn('shrews', ['bramble'], 2)
  expect(replica.roll(dodge, 'bramble', {}, 1, 2).total).toBe(7)
  expect(replica.answer(3, 3).level).toBe(-1)
  expect(replica.answer(2)).toMatchObject({ points: 0, venom: false })
  replica.roll(dodge, 'bramble', {}, 1, 2)
  expect(replica.answer(5, 5).level).toBe(-2)
  expect(replica.answer(2, 4)).toMatchObject({ points: 4, venom: true })
  expect(replica.sheet('bramble')).toBe('HP 9/13, Fatigue 6/6, Hero 1')
  expect(replica.condition('bramble').venom).toBeDefined()
})

test('H7: one mouse attacks another, across two phones', () => {
  replica.roll(attack, 'tuck', { target: 'bramble', weapon: 'Mallet' }, 3, 3)
  expect(replica.roll(oppose, 'bramble', { stat: 'magic' }, 3, 3)).toMatchObject({ total: 9, level: 1 })
  replica.roll(dealDamage, 'tuck', {}, 5)
  expect(replica.sheet('bramble')).toBe('HP 7/13, Fatigue 6/6, Hero 1')
})

test('H21: eight shrews attack in one entry, and those aimed at a mouse who drops are dropped', () => {
  setOn('shrews', ['wren', 'sorrel', 'cinder'])
  expect(['wren', 'sorrel', 'cinder'].map((who) => duesOf(journal, who).length)).toEqual([3, 3, 2])
  replica.roll(dodge, 'wren', {}, 1, 1)
  replica.answer(6, 5)
  replica.answer(3, 4)
  expect(replica.roll(brace, 'wren', {}, 4).fate).toBe('out')
  expect(duesOf(journal, 'wren')).toEqual([])
})

test('H21: a barricade gives +2 to Dodge until it is broken, and a captive has neither cover nor weapons', () => {
  replica.bring('barricades', 1)
  replica.play(capture(journal, { who: 'bramble', on: true }))
  setOn('scorpions', ['wren', 'bramble'])
  expect(['wren', 'bramble'].map((who) => replica.roll(dodge, who, {}, 1, 1).total)).toEqual([8, 5])
  expect(swing('scorpions', 1, 1)).toBe('captured')
  // Each scorpion does d6 + 2, less 1, to its 10 HP.
  replica.play(skirmish(replica, { band: 'scorpions', target: 'barricades' }, faces(4, 4)))
  expect(bands(journal).get('barricades').standing).toBe(0)
  setOn('scorpions', ['wren'], 1)
  expect(replica.roll(dodge, 'wren', {}, 1, 1).total).toBe(6)
})

test('barricades built one by one are one band, which a new scene can leave once foes have come at it', () => {
  const card = bestiary().find(({ name }) => name === 'Barricades')
  const left = () => bandsLeftBehind(journal).map(({ id }) => id)
  replica.play(raiseCover(replica, { band: 'wall', card, count: 1 }))
  replica.play(hurtBand(replica, { band: 'wall', points: 3 }))
  replica.play(raiseCover(replica, { band: 'more', card, count: 2 }))
  expect([bands(journal).get('wall').standing, replica.health('wall'), bands(journal).has('more')]).toEqual([
    3,
    [7, 10, 10],
    false,
  ])
  expect(left()).not.toContain('wall')
  replica.bring('the snake god', 1)
  replica.play(sendOff(replica, 'the snake god'))
  expect(left()).toContain('wall')
})

test('H21: workers fight shrews with every roll made in the ledger', () => {
  replica.bring('workers', 3)
  // At +1 against +2: a tie, a hit for 2 + 1, and an overwhelming hit for 1 + 1 + 1.
  const { open } = skirmish(
    replica,
    { band: 'workers', target: 'shrews' },
    faces(4, 4, 4, 3, 4, 4, 3, 3, 2, 6, 6, 1, 5, 1, 1),
  )
  expect(open.event).toEqual({ kind: 'skirmish', band: 'workers', target: 'shrews', standing: 7 })
})

test('the table sees a creature fall when the GM harms it by hand, and not before', () => {
  replica.play(hurtBand(replica, { band: 'scorpions', points: 6 }))
  expect(bookkeeping(replica, faces())).toBeUndefined()
  expect(hurtBand(replica, { band: 'scorpions', points: 6 }).open.event).toEqual({
    kind: 'standing',
    band: 'scorpions',
    standing: 1,
    byHand: true,
  })
})

test('H7: sides alternate, and the tracker shows who has acted', () => {
  const acted = () => ['bramble', 'wren', 'tuck', 'shrews'].filter((actor) => hasActed(journal, actor))
  const other = replica.apart()
  for (const phone of [replica, other]) phone.play(passTurn(phone.journal, 'mice'))
  replica.meet(other)
  swing('shrews', 1, 1)
  replica.play(takeFocus(journal, 'wren'))
  expect([turnOf(journal).round, acted()]).toEqual([1, ['bramble', 'wren']])
  replica.play(passTurn(journal, 'foes'))
  setOn('shrews', ['tuck'], 1)
  expect([turnOf(journal).round, acted()]).toEqual([1, ['shrews']])
  replica.play(passTurn(journal, 'mice'))
  expect([turnOf(journal).round, acted()]).toEqual([2, []])
})

test('undoing an attack takes back the hit, the damage and the fall, in both journals', () => {
  swing('shrews', 3, 3)
  const first = replica.last
  replica.answer(5, 4)
  replica.roll(dealDamage, 'bramble', {}, 6)
  replica.answer()
  const { withIt, result } = undoButton(replica, game, first)
  expect([withIt.length, bands(journal).get('shrews').standing]).toEqual([3, 7])
  replica.play(result)
  expect([
    replica.health('shrews')[0],
    bands(journal).get('shrews').standing,
    replica.due('bramble'),
    bookkeeping(replica, faces()),
  ]).toEqual([4, 8, undefined, undefined])
})

test('a blow that two GM phones answered apart lands once', () => {
  swing('scorpions', 1, 1)
  replica.answer(4, 4)
  replica.roll(dealDamage, 'bramble', {}, 2)
  const other = replica.apart()
  for (const phone of [replica, other]) phone.answer()
  expect(replica.meet(other).health('scorpions')).toEqual([5, 8])
})

test('a GM with a new ledger can send off creatures that it has no figures for', () => {
  swing('shrews', 1, 1)
  replica.ledger = new Journal()
  expect([unknownBand(replica), bookkeeping(replica, faces())]).toEqual(['shrews', undefined])
  for (const band of ['shrews', 'scorpions']) replica.play(sendOff(replica, band))
  expect([unknownBand(replica), duesOf(journal, 'gm')]).toEqual([undefined, []])
})
