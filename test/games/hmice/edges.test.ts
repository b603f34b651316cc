// Corners of the rules that an ordinary evening passes by.

import { beforeEach, expect, test } from 'vitest'
import { nextScene } from '#core/rules/story/scenes.ts'
import { cast } from '#games/hmice/rules/casting.ts'
import { cardOf, combatBonus, onslaught, skirmish } from '#games/hmice/rules/foes.ts'
import { choose } from '#games/hmice/rules/outcomes.ts'
import { passTurn } from '#games/hmice/rules/turns.ts'
import { canUndo } from '#games/hmice/rules/undo.ts'
import { faces } from '../town/replica.ts'
import { revealScene, writeScene } from './prep.ts'
import { chain, journal, replica, resetMice } from './replica.ts'

// Scorpions: attack +3, Dodge +0, 8 HP, armour 2. Workers: attack +1, Brawn 1.
beforeEach(() => {
  resetMice()
  replica.bring('scorpions', 3)
})

test('H8: the house rule on armour in combat hampers creatures too, but not their throws', () => {
  const bonuses = () =>
    ['melee', 'dodge', 'thrown'].map((pair) => combatBonus(replica, cardOf(replica, 'scorpions'), pair))
  expect(bonuses()).toEqual([3, 0, 3])
  replica.houseRule('armourInCombat')
  expect(bonuses()).toEqual([1, -2, 3])
})

test('H8: armour stops its level of a hit from another band', () => {
  replica.bring('workers', 1)
  // 9 against 7 hits, for 4 + 1 − 2.
  replica.play(skirmish(replica, { band: 'workers', target: 'scorpions' }, faces(4, 4, 4, 3, 4)))
  expect(replica.health('scorpions')).toEqual([5, 8, 8])
})

test('the odd attacker falls on a different mouse each round', () => {
  const attacked = () =>
    onslaught(replica, { id: chain(), band: 'scorpions', targets: ['wren', 'tuck'] }).open.event.to
  replica.play(passTurn(journal, 'foes'))
  expect(attacked()).toEqual(['wren', 'tuck', 'wren'])
  for (const side of ['mice', 'foes']) replica.play(passTurn(journal, side))
  expect(attacked()).toEqual(['tuck', 'wren', 'tuck'])
})

test('H12, H15: dropping a step gives back the Hero Point that stood in for the Fatigue', () => {
  replica.roll(cast, 'cinder', { what: 'spark', large: true, effort: 'draining', hero: 1 }, 3, 4)
  expect(replica.sheet('cinder')).toBe('HP 10/10, Fatigue 3/3, Hero 0')
  replica.roll(choose, 'cinder', { choice: 'drop' })
  expect(replica.sheet('cinder')).toBe('HP 10/10, Fatigue 3/3, Hero 1')
})

test('only the latest turn of a fight can be undone', () => {
  const turns = ['mice', 'foes'].map((side) => journal.entry(replica.play(passTurn(journal, side))))
  expect(turns.map((entry) => canUndo(journal, entry.event, entry))).toEqual([false, true])
})

test('H21: a scene that the GM skipped is not offered as the next', () => {
  for (const name of ['road', 'ford', 'barn']) replica.play(writeScene(name, { name }))
  replica.play(revealScene(replica, 'ford'))
  expect(nextScene(replica).id).toBe('barn')
})
