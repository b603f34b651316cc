import { beforeEach, expect, test } from 'vitest'
import { awardFor, recentFeats } from '../../src/games/town/rules/awards.ts'
import { morning } from '../../src/games/town/rules/calendar.ts'
import { nextRound } from '../../src/games/town/rules/casting.ts'
import { takeHarm } from '../../src/games/town/rules/character.ts'
import { correct } from '../../src/games/town/rules/corrections.ts'
import {
  announceStanding,
  beasts,
  healthOf,
  lurking,
  showCreature,
  spawn,
} from '../../src/games/town/rules/creatures.ts'
import { give, unsettle } from '../../src/games/town/rules/creep.ts'
import { dueFor } from '../../src/games/town/rules/dues.ts'
import { triggerEvent } from '../../src/games/town/rules/events.ts'
import { attack, attacksLeft, strike } from '../../src/games/town/rules/fighting.ts'
import { bookkeeping, dueForGm, duties } from '../../src/games/town/rules/gmDues.ts'
import { setTarget } from '../../src/games/town/rules/houseRules.ts'
import { interact } from '../../src/games/town/rules/interacting.ts'
import { trueCreep, waveOff } from '../../src/games/town/rules/ledger.ts'
import { save } from '../../src/games/town/rules/saves.ts'
import { test as rollATest } from '../../src/games/town/rules/tests.ts'
import { creaturesHere } from '../../src/games/town/rules/town.ts'
import { consequencesOfUndoing } from '../../src/games/town/rules/undoing.ts'
import { setAway } from '../../src/rules/seating.ts'
import { desk, faces, openMillbrook, town } from './desk.ts'

beforeEach(openMillbrook)

const fill = (to) => desk.play(correct(desk, { account: 'creep:mill', to, reason: 'Fed' }))
const keepBooks = () => {
  for (let entry = bookkeeping(desk); entry; entry = bookkeeping(desk)) desk.play(entry)
}
const passes = (who, track, die) => rollATest(town, { who, track }, faces(die)).open.deed.passed
const event = (track, ...dice) =>
  desk.play(triggerEvent(desk, { id: 'flood', thing: 'mill', track, dice: dice.length }, faces(...dice)))
const creature = (traits, ...dice) =>
  spawn(
    desk,
    { id: 'dog', thing: 'mill', name: 'The dog', kind: 'hd', dice: dice.length, copies: 1, ...traits },
    faces(...dice),
  )
const dog = () => beasts(desk).get('dog')
const health = () => healthOf(desk, dog()).map(({ now }) => now)
let blows = 0
const hit = (armed, ...dice) =>
  desk.play(attack(town, { id: `blow${++blows}`, who: 'ben', creature: 'dog', armed }, faces(...dice)))

test('a test needs 11 on a d20, after any penalty, or the table’s own target', () => {
  expect([
    passes('ann', 'sp', 10),
    passes('ann', 'sp', 11),
    passes('ann', 'hp', 14),
    passes('ann', 'hp', 15),
  ]).toEqual([false, true, false, true])
  desk.play(setTarget(8))
  expect([passes('ann', 'sp', 7), passes('ann', 'sp', 8)]).toEqual([false, true])
})

test('apart: creep that arrives late does not change a roll', () => {
  const away = desk.apart()
  away.play(unsettle(away.town, { to: ['ben'], points: 3 }))
  const rolled = desk.play(rollATest(town, { who: 'ben', track: 'hp' }, faces(11)))
  expect(desk.meet(away).town.line(rolled).entry.deed).toMatchObject({ passed: true, penalty: 0 })
})

test('on a 1, a thing that holds creep gains one, and the duty stays until it is spent', () => {
  desk.play(give(town, { who: 'ann', thing: 'mill' }))
  for (const [id, thing, die] of [
    ['a', 'mill', 2],
    ['b', 'pike', 1],
    ['c', 'mill', 1],
  ])
    desk.play(interact(town, { id, who: 'ann', thing }, faces(die)))
  keepBooks()
  expect([trueCreep(desk, 'mill'), trueCreep(desk, 'pike'), duties(desk).map(({ id }) => id)]).toEqual([
    2,
    0,
    ['mill'],
  ])
  event('hp', 1)
  expect([trueCreep(desk, 'mill'), duties(desk)]).toEqual([1, []])
})

test('undoing the roll takes the creep and the duty back out of the ledger', () => {
  fill(1)
  const rolled = desk.play(interact(town, { id: 'a', who: 'ann', thing: 'mill' }, faces(1)))
  keepBooks()
  desk.undo(rolled)
  keepBooks()
  expect([trueCreep(desk, 'mill'), duties(desk)]).toEqual([1, []])
})

test('an event costs a creep a die, is rolled once, and each character present saves', () => {
  fill(3)
  expect(triggerEvent(desk, { id: 'x', thing: 'mill', track: 'hp', dice: 4 }, faces())).toEqual({
    refused: 'notEnoughCreep',
  })
  const flood = event('hp', 1, 1)
  expect(town.line(flood).text).not.toMatch(/mill|dice/)
  desk.play(save(town, { who: 'ann', event: 'flood' }, faces(14)))
  desk.play(save(town, { who: 'ben', event: 'flood' }, faces(11)))
  expect([trueCreep(desk, 'mill'), desk.sheet('ann'), desk.sheet('ben')]).toEqual([
    1,
    'HP 1/3, SP 5/5, creep 4',
    'HP 4/4, SP 2/2, creep 2',
  ])
  expect(save(town, { who: 'ann', event: 'flood' }, faces(20))).toEqual({ refused: 'nothingDue' })
})

test('shock calls for a mental save; by house rule success halves it; the absent are spared', () => {
  desk.houseRule('saveHalves')
  desk.play(setAway(town, { who: 'ben', away: true }))
  fill(1)
  event('sp', 5)
  desk.play(save(town, { who: 'ann', event: 'flood' }, faces(11)))
  expect([desk.sheet('ann'), dueFor(town, 'ben')]).toEqual(['HP 3/3, SP 3/5, creep 4', undefined])
})

test('apart: a save taken on two phones happens once', () => {
  fill(1)
  event('sp', 2)
  const gm = desk.apart()
  desk.play(save(town, { who: 'ann', event: 'flood' }, faces(3)))
  gm.play(save(gm.town, { who: 'ann', event: 'flood' }, faces(4)))
  expect(desk.meet(gm).sheet('ann')).toBe('HP 3/3, SP 3/5, creep 4')
})

test('a creature costs 2 a die, has a d6 of health a die, and tells players only its name', () => {
  fill(7)
  const spawned = desk.play(creature({}, 2, 5, 6))
  expect([trueCreep(desk, 'mill'), health(), attacksLeft(desk, dog())]).toEqual([1, [13], 2])
  expect(creaturesHere(town)).toEqual([{ id: 'dog', name: 'The dog', standing: 1 }])
  expect(town.line(spawned).text).not.toMatch(/mill|dice|hd|health/)
})

test('a creature hits on d20 + dice − 1 of 10 or more, for 1d6, as often as it has attacks', () => {
  fill(4)
  desk.play(creature({ kind: 'sd' }, 1, 1))
  desk.play(strike(desk, { creature: 'dog', who: 'ann' }, faces(8)))
  desk.play(strike(desk, { creature: 'dog', who: 'ann' }, faces(9, 3)))
  expect([desk.sheet('ann'), strike(desk, { creature: 'dog', who: 'ann' }, faces())]).toEqual([
    'HP 3/3, SP 2/5, creep 4',
    { refused: 'outOfAttacks' },
  ])
  desk.play(nextRound(town))
  expect(attacksLeft(desk, dog())).toBe(2)
})

test('Hit Dice harm HP unless the GM picks otherwise', () => {
  fill(2)
  expect(
    [creature({}, 1), creature({ harms: 'sp' }, 1)].map(({ sealed }) => sealed.facts[0][2].harms),
  ).toEqual(['hp', 'sp'])
})

test('an attack is a physical test for d4, or d6 with a weapon, and the GM says when it falls', () => {
  fill(4)
  desk.play(creature({}, 4, 5))
  hit(false, 10)
  expect(() => hit(false, 11, 5)).toThrow('A d4 cannot show 5')
  hit(false, 11, 4)
  keepBooks()
  expect(health()).toEqual([5])
  hit(true, 11, 6)
  keepBooks()
  expect([health(), creaturesHere(town).length, dueForGm(desk)]).toEqual([
    [0],
    1,
    { kind: 'fallen', creature: 'dog', standing: 0 },
  ])
  desk.play(announceStanding(desk, dueForGm(desk)))
  expect(creaturesHere(town)).toEqual([])
})

test('undoing a blow on a creature that has gone warns the player, and then asks the GM', () => {
  fill(4)
  desk.play(creature({}, 4, 1))
  hit(true, 20, 6)
  const blow = town.lines.at(-1)
  keepBooks()
  expect(consequencesOfUndoing(town, blow)).toEqual([])
  desk.play(announceStanding(desk, dueForGm(desk)))
  expect(consequencesOfUndoing(town, blow)).toEqual([{ kind: 'mayRise', about: 'dog' }])

  desk.undo(blow.entry.id)
  keepBooks()
  expect([health(), dueForGm(desk)]).toMatchObject([[5], { kind: 'risen', creature: 'dog' }])
  desk.play(showCreature(desk, 'dog'))
  desk.play(announceStanding(desk, { creature: 'dog', standing: 0 }))
  expect(dueForGm(desk)?.kind).not.toBe('risen')
})

test('a horde is said to have grown again when the blow that felled one is undone', () => {
  fill(4)
  desk.play(creature({ copies: 2, nearLair: true }, 1))
  hit(true, 20, 6)
  const blow = town.lines.at(-1)
  keepBooks()
  desk.play(announceStanding(desk, dueForGm(desk)))
  desk.undo(blow.entry.id)
  keepBooks()
  expect(dueForGm(desk)).toEqual({ kind: 'fallen', creature: 'dog', standing: 2 })
})

test('blows do nothing to Shock Dice', () => {
  fill(2)
  desk.play(creature({ kind: 'sd' }, 3))
  hit(true, 20, 6)
  keepBooks()
  expect([health(), desk.ledger.lines.at(-1).entry.deed.immune]).toEqual([[3], true])
})

test('near a lair three 2-die creatures cost 4 + 1 + 1, and a blow falls on one of them', () => {
  fill(6)
  expect(creature({ copies: 3 }, 1, 2)).toEqual({ refused: 'noLair' })
  desk.play(creature({ copies: 3, nearLair: true }, 1, 2))
  expect([
    trueCreep(desk, 'mill'),
    attacksLeft(desk, dog()),
    awardFor(desk, recentFeats(desk)[0]).xp,
  ]).toEqual([0, 6, 600])
  hit(true, 11, 6)
  keepBooks()
  expect([health(), attacksLeft(desk, dog())]).toEqual([[0, 3, 3], 4])
})

test('a creature can wait out of sight, and earns no XP until it is seen', () => {
  fill(2)
  const hidden = creature({ hidden: true }, 3)
  desk.play(hidden)
  expect([hidden.open, lurking(desk).length, recentFeats(desk)]).toEqual([undefined, 1, []])
  desk.play(showCreature(desk, 'dog'))
  expect([creaturesHere(town).length, lurking(desk)]).toEqual([1, []])
})

test('apart: the GM and a player log the same hit; both stand, and the GM is asked', () => {
  const gm = desk.apart()
  desk.play(takeHarm(town, { who: 'ann', track: 'sp', points: 2 }), 'player')
  gm.play(takeHarm(gm.town, { who: 'ann', track: 'sp', points: 2 }), 'gm')
  expect([desk.meet(gm).sheet('ann'), dueForGm(desk).kind]).toEqual(['HP 3/3, SP 1/5, creep 4', 'doubledHit'])
  desk.play(waveOff(dueForGm(desk).key))
  expect(dueForGm(desk)).toBeUndefined()
})

test('a gift is undone after it paid for a creature: the creature stays, and the thing owes one', () => {
  const fed = desk.play(give(town, { who: 'ann', thing: 'mill' }))
  desk.play(give(town, { who: 'ann', thing: 'mill' }))
  desk.play(creature({}, 3))
  desk.undo(fed)
  expect([creaturesHere(town).length, trueCreep(desk, 'mill')]).toEqual([1, -1])
  expect(dueForGm(desk)).toMatchObject({ kind: 'overspent', thing: 'mill', points: 1 })
})

test('a blow passes over the fallen of a horde, and lands on the next that stands', () => {
  fill(4)
  desk.play(creature({ copies: 3, nearLair: true }, 3))
  hit(true, 11, 3)
  hit(true, 11, 2)
  keepBooks()
  expect(health()).toEqual([0, 1, 3])
})

test('the same hit on another day is not taken for a double', () => {
  desk.play(takeHarm(town, { who: 'ann', track: 'sp', points: 2 }), 'player')
  desk.play(morning(town))
  desk.play(takeHarm(town, { who: 'ann', track: 'sp', points: 2 }), 'gm')
  expect([desk.sheet('ann'), dueForGm(desk)]).toEqual(['HP 3/3, SP 2/5, creep 4', undefined])
})
