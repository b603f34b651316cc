// Corners of the rules that an ordinary evening passes by.
import { beforeEach, expect, test } from 'vitest'
import { cast } from '../../src/games/hmice/rules/casting.ts'
import { cardOf, combatBonus, onslaught, skirmish } from '../../src/games/hmice/rules/foes.ts'
import { choose } from '../../src/games/hmice/rules/outcomes.ts'
import { nextScene, revealScene } from '../../src/games/hmice/rules/scenes.ts'
import { passTurn } from '../../src/games/hmice/rules/turns.ts'
import { canUndo } from '../../src/games/hmice/rules/undoing.ts'
import { writeLore } from '../../src/games/hmice/rules/writing.ts'
import { faces } from '../rules/desk.ts'
import { camp, chain, pitchCamp, tale } from './desk.ts'

// Scorpions: attack +3, Dodge +0, 8 HP, armour 2. Workers: attack +1, Brawn 1.
beforeEach(() => {
  pitchCamp()
  camp.bring('scorpions', 3)
})

test('H8: the house rule on armour in combat hampers creatures too, but not their throws', () => {
  const bonuses = () =>
    ['melee', 'dodge', 'thrown'].map((pair) => combatBonus(camp, cardOf(camp, 'scorpions'), pair))
  expect(bonuses()).toEqual([3, 0, 3])
  camp.houseRule('armourInCombat')
  expect(bonuses()).toEqual([1, -2, 3])
})

test('H8: armour stops its level of a hit from another band', () => {
  camp.bring('workers', 1)
  // 9 against 7 hits, for 4 + 1 − 2.
  camp.play(skirmish(camp, { band: 'workers', target: 'scorpions' }, faces(4, 4, 4, 3, 4)))
  expect(camp.health('scorpions')).toEqual([5, 8, 8])
})

test('the odd attacker falls on a different mouse each round', () => {
  const attacked = () =>
    onslaught(camp, { id: chain(), band: 'scorpions', targets: ['wren', 'tuck'] }).open.deed.to
  camp.play(passTurn(tale, 'foes'))
  expect(attacked()).toEqual(['wren', 'tuck', 'wren'])
  for (const side of ['mice', 'foes']) camp.play(passTurn(tale, side))
  expect(attacked()).toEqual(['tuck', 'wren', 'tuck'])
})

test('H12, H15: dropping a step gives back the Hero Point that stood in for the Fatigue', () => {
  camp.roll(cast, 'cinder', { what: 'spark', large: true, effort: 'draining', hero: 1 }, 3, 4)
  expect(camp.sheet('cinder')).toBe('HP 10/10, Fatigue 3/3, Hero 0')
  camp.roll(choose, 'cinder', { choice: 'drop' })
  expect(camp.sheet('cinder')).toBe('HP 10/10, Fatigue 3/3, Hero 1')
})

test('only the latest turn of a fight can be undone', () => {
  const turns = ['mice', 'foes'].map((side) => tale.line(camp.play(passTurn(tale, side))))
  expect(turns.map((line) => canUndo(tale, line, line.entry.deed))).toEqual([false, true])
})

test('H21: a scene that the GM skipped is not offered as the next', () => {
  for (const name of ['road', 'ford', 'barn']) camp.play(writeLore(camp, name, { kind: 'scene', name }))
  camp.play(revealScene(camp, 'ford'))
  expect(nextScene(camp).id).toBe('barn')
})
