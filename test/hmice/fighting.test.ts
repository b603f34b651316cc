import { beforeEach, expect, test } from 'vitest'
import { bestiary } from '../../src/games/hmice/oneShot.ts'
import { bands, leftOver } from '../../src/games/hmice/rules/bands.ts'
import { bookkeeping, unknownBand } from '../../src/games/hmice/rules/bookkeeping.ts'
import { check } from '../../src/games/hmice/rules/checks.ts'
import { attack, dealDamage, dodge, oppose } from '../../src/games/hmice/rules/contests.ts'
import { duesOf } from '../../src/games/hmice/rules/dues.ts'
import { hurtBand, onslaught, raiseCover, sendOff, skirmish } from '../../src/games/hmice/rules/foes.ts'
import { brace } from '../../src/games/hmice/rules/injuries.ts'
import { choose } from '../../src/games/hmice/rules/outcomes.ts'
import { capture } from '../../src/games/hmice/rules/recovery.ts'
import { bonusOf, termsOf } from '../../src/games/hmice/rules/sums.ts'
import { hasActed, turnOf } from '../../src/games/hmice/rules/tracker.ts'
import { passTurn, takeFocus } from '../../src/games/hmice/rules/turns.ts'
import { followedBy } from '../../src/games/hmice/rules/undoing.ts'
import { undo } from '../../src/journal/action.ts'
import { Journal } from '../../src/journal/journal.ts'
import { faces } from '../rules/desk.ts'
import { camp, chain, pitchCamp, tale } from './desk.ts'

// Shrews: attack +2, Dodge +2, 4 HP, venom. Scorpions: attack +3, Dodge +0, Brawn 2, 8 HP, armour 2.
beforeEach(() => {
  pitchCamp()
  camp.bring('shrews', 8)
  camp.bring('scorpions', 2)
})

const pairs = (who) =>
  ['melee', 'missile', 'thrown', 'dodge'].map((pair) => bonusOf(termsOf(tale, who, { pair })))
const swing = (target, ...dice) => camp.roll(attack, 'bramble', { target, weapon: 'Needle sword' }, ...dice)
const setOn = (band, targets, count) => camp.play(onslaught(camp, { id: chain(), band, targets, count }))

test('H7: each combat roll is a pair of stats, or by house rule the higher', () => {
  expect([pairs('bramble'), pairs('wren')]).toEqual([
    [5, 4, 5, 3],
    [3, 6, 3, 4],
  ])
  camp.houseRule('higherStat')
  expect(pairs('bramble')).toEqual([3, 2, 3, 2])
})

test('H7: familiarity with the weapon and with the foe add by themselves', () => {
  expect([swing('scorpions', 1, 1).total, swing('shrews', 1, 1).total]).toEqual([9, 10])
  expect(camp.roll(attack, 'bramble', { target: 'scorpions', weapon: '' }, 1, 1).total).toBe(7)
})

test('H7: a tie misses', () => {
  swing('scorpions', 1, 1)
  expect(camp.answer(4, 5).level).toBe(0)
  expect(camp.due('bramble')).toBeUndefined()
})

test('H8: damage is d6 + Brawn in melee, less armour, and falls on the first who stands', () => {
  swing('scorpions', 1, 1)
  camp.answer(4, 4)
  expect(camp.roll(dealDamage, 'bramble', {}, 4).points).toBe(7)
  expect(camp.answer()).toMatchObject({ fell: false, standing: 2 })
  expect(camp.health('scorpions')).toEqual([3, 8])
})

test('H8: each overwhelming step adds a d6, and a missile adds no Brawn', () => {
  camp.roll(attack, 'tuck', { target: 'shrews', weapon: 'Sling' }, 3, 3) // 14
  expect(camp.answer(1, 1).level).toBe(3) // against 4
  expect(camp.roll(dealDamage, 'tuck', {}, 1, 2, 6).points).toBe(9)
  expect(camp.answer()).toMatchObject({ fell: true, standing: 7 })
  expect(camp.health('shrews')).toEqual([0, 4, 4, 4, 4, 4, 4, 4])
})

test('H6, H7: a Hero Point on a natural 12 turns a tie into a hit', () => {
  camp.roll(attack, 'cinder', { target: 'shrews', weapon: '' }, 6, 6)
  expect(camp.answer(5, 6).level).toBe(0)
  camp.roll(choose, 'cinder', { choice: 'hero' })
  expect(camp.due('cinder')).toMatchObject({ kind: 'damage', dice: 1, brawn: 0 })
})

test('H8: armour hampers Agility skills, and combat only by house rule', () => {
  expect(camp.roll(check, 'bramble', { stat: 'agility', skill: 'stealth' }, 3, 3).total).toBe(6)
  expect(camp.roll(check, 'bramble', { stat: 'brawn', skill: 'climbing' }, 3, 3).total).toBe(10)
  camp.houseRule('armourInCombat')
  expect(pairs('bramble')).toEqual([3, 2, 5, 1])
})

test('H7, H8: a creature’s hit comes through armour, and one that armour stops carries no venom', () => {
  setOn('shrews', ['bramble'], 2)
  expect(camp.roll(dodge, 'bramble', {}, 1, 2).total).toBe(7)
  expect(camp.answer(3, 3).level).toBe(-1)
  expect(camp.answer(2)).toMatchObject({ points: 0, venom: false })
  camp.roll(dodge, 'bramble', {}, 1, 2)
  expect(camp.answer(5, 5).level).toBe(-2)
  expect(camp.answer(2, 4)).toMatchObject({ points: 4, venom: true })
  expect(camp.sheet('bramble')).toBe('HP 9/13, Fatigue 6/6, Hero 1')
  expect(camp.condition('bramble').venom).toBeDefined()
})

test('H7: one mouse attacks another, across two phones', () => {
  camp.roll(attack, 'tuck', { target: 'bramble', weapon: 'Mallet' }, 3, 3)
  expect(camp.roll(oppose, 'bramble', { stat: 'magic' }, 3, 3)).toMatchObject({ total: 9, level: 1 })
  camp.roll(dealDamage, 'tuck', {}, 5)
  expect(camp.sheet('bramble')).toBe('HP 7/13, Fatigue 6/6, Hero 1')
})

test('H21: eight shrews attack in one entry, and those aimed at a mouse who drops are dropped', () => {
  setOn('shrews', ['wren', 'sorrel', 'cinder'])
  expect(['wren', 'sorrel', 'cinder'].map((who) => duesOf(tale, who).length)).toEqual([3, 3, 2])
  camp.roll(dodge, 'wren', {}, 1, 1)
  camp.answer(6, 5)
  camp.answer(3, 4)
  expect(camp.roll(brace, 'wren', {}, 4).fate).toBe('out')
  expect(duesOf(tale, 'wren')).toEqual([])
})

test('H21: a barricade gives +2 to Dodge until it is broken, and a captive has neither cover nor weapons', () => {
  camp.bring('barricades', 1)
  camp.play(capture(tale, { who: 'bramble', on: true }))
  setOn('scorpions', ['wren', 'bramble'])
  expect(['wren', 'bramble'].map((who) => camp.roll(dodge, who, {}, 1, 1).total)).toEqual([8, 5])
  expect(swing('scorpions', 1, 1)).toBe('captured')
  // Each scorpion does d6 + 2, less 1, to its 10 HP.
  camp.play(skirmish(camp, { band: 'scorpions', target: 'barricades' }, faces(4, 4)))
  expect(bands(tale).get('barricades').standing).toBe(0)
  setOn('scorpions', ['wren'], 1)
  expect(camp.roll(dodge, 'wren', {}, 1, 1).total).toBe(6)
})

test('barricades built one by one are one band, which a new scene can leave once foes have come at it', () => {
  const card = bestiary().find(({ name }) => name === 'Barricades')
  const left = () => leftOver(tale).map(({ id }) => id)
  camp.play(raiseCover(camp, { band: 'wall', card, count: 1 }))
  camp.play(hurtBand(camp, { band: 'wall', points: 3 }))
  camp.play(raiseCover(camp, { band: 'more', card, count: 2 }))
  expect([bands(tale).get('wall').standing, camp.health('wall'), bands(tale).has('more')]).toEqual([
    3,
    [7, 10, 10],
    false,
  ])
  expect(left()).not.toContain('wall')
  camp.bring('the snake god', 1)
  camp.play(sendOff(camp, 'the snake god'))
  expect(left()).toContain('wall')
})

test('H21: workers fight shrews with every roll made in the ledger', () => {
  camp.bring('workers', 3)
  // At +1 against +2: a tie, a hit for 2 + 1, and an overwhelming hit for 1 + 1 + 1.
  const { open } = skirmish(
    camp,
    { band: 'workers', target: 'shrews' },
    faces(4, 4, 4, 3, 4, 4, 3, 3, 2, 6, 6, 1, 5, 1, 1),
  )
  expect(open.deed).toEqual({ kind: 'skirmish', band: 'workers', target: 'shrews', standing: 7 })
})

test('the table sees a creature fall when the GM harms it by hand, and not before', () => {
  camp.play(hurtBand(camp, { band: 'scorpions', points: 6 }))
  expect(bookkeeping(camp, faces())).toBeUndefined()
  camp.play(hurtBand(camp, { band: 'scorpions', points: 6 }))
  expect(camp.answer()).toEqual({ kind: 'standing', band: 'scorpions', standing: 1 })
})

test('H7: sides alternate, and the tracker shows who has acted', () => {
  const acted = () => ['bramble', 'wren', 'tuck', 'shrews'].filter((actor) => hasActed(tale, actor))
  const other = camp.apart()
  for (const phone of [camp, other]) phone.play(passTurn(phone.tale, 'mice'))
  camp.meet(other)
  swing('shrews', 1, 1)
  camp.play(takeFocus(tale, 'wren'))
  expect([turnOf(tale).round, acted()]).toEqual([1, ['bramble', 'wren']])
  camp.play(passTurn(tale, 'foes'))
  setOn('shrews', ['tuck'], 1)
  expect([turnOf(tale).round, acted()]).toEqual([1, ['shrews']])
  camp.play(passTurn(tale, 'mice'))
  expect([turnOf(tale).round, acted()]).toEqual([2, []])
})

test('undoing an attack takes back the hit, the damage and the fall, in both books', () => {
  swing('shrews', 3, 3)
  const first = camp.last
  camp.answer(5, 4)
  camp.roll(dealDamage, 'bramble', {}, 6)
  camp.answer()
  const withIt = followedBy(tale, tale.line(first)).map(({ entry }) => entry.id)
  expect([withIt.length, bands(tale).get('shrews').standing]).toEqual([3, 7])
  camp.play(undo(first, tale, camp.ledger, withIt))
  expect([
    camp.health('shrews')[0],
    bands(tale).get('shrews').standing,
    camp.due('bramble'),
    bookkeeping(camp, faces()),
  ]).toEqual([4, 8, undefined, undefined])
})

test('a blow that two GM phones answered apart lands once', () => {
  swing('scorpions', 1, 1)
  camp.answer(4, 4)
  camp.roll(dealDamage, 'bramble', {}, 2)
  const other = camp.apart()
  for (const phone of [camp, other]) phone.answer()
  expect(camp.meet(other).health('scorpions')).toEqual([5, 8])
})

test('a GM with a new ledger can send off creatures that it has no figures for', () => {
  swing('shrews', 1, 1)
  camp.ledger = new Journal()
  expect([unknownBand(camp), bookkeeping(camp, faces())]).toEqual(['shrews', undefined])
  for (const band of ['shrews', 'scorpions']) camp.play(sendOff(camp, band))
  expect([unknownBand(camp), duesOf(tale, 'gm')]).toEqual([undefined, []])
})
