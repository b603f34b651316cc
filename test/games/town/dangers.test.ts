import { beforeEach, expect, test } from 'vitest'
import { setAway } from '#core/rules/party.ts'
import { game } from '#games/town/index.ts'
import { awardFor, unpaidFeats } from '#games/town/rules/awards.ts'
import { morning } from '#games/town/rules/calendar.ts'
import { nextRound } from '#games/town/rules/casting.ts'
import { test as rollATest, takeHarm } from '#games/town/rules/character.ts'
import { correct } from '#games/town/rules/corrections.ts'
import {
  announceStanding,
  creatureStats,
  creaturesHere,
  healthOf,
  lurking,
  showCreature,
  spawn,
} from '#games/town/rules/creatures.ts'
import { give, unsettle } from '#games/town/rules/creep.ts'
import { save, triggerCreepyEvent } from '#games/town/rules/creepyEvents.ts'
import { dueFor } from '#games/town/rules/dues.ts'
import { attack, attacksLeft, strike } from '#games/town/rules/fighting.ts'
import { bookkeeping, dueForGm, duties, waveOff } from '#games/town/rules/gmDues.ts'
import { setTarget } from '#games/town/rules/houseRules.ts'
import { interact } from '#games/town/rules/interacting.ts'
import { trueCreep } from '#games/town/rules/ledger.ts'
import { spend } from '#games/town/rules/spending.ts'
import { undoButton } from '../../support/undoing.ts'
import { faces, journal, openMillbrook, replica } from './replica.ts'

beforeEach(openMillbrook)

const fill = (to) => replica.play(correct(replica, { account: 'creep:mill', to, reason: 'Fed' }))
const doBookkeeping = () => {
  for (let entry = bookkeeping(replica); entry; entry = bookkeeping(replica)) replica.play(entry)
}
const passes = (who, track, die) => rollATest(journal, { who, track }, faces(die)).open.event.passed
const event = (track, ...dice) =>
  replica.play(
    triggerCreepyEvent(replica, { id: 'flood', thing: 'mill', track, dice: dice.length }, faces(...dice)),
  )
const creature = (traits, ...dice) =>
  spawn(
    replica,
    { id: 'dog', thing: 'mill', name: 'The dog', kind: 'hd', dice: dice.length, copies: 1, ...traits },
    faces(...dice),
  )
const dog = () => creatureStats(replica).get('dog')
const health = () => healthOf(replica, dog()).map(({ now }) => now)
let blows = 0
const hit = (armed, ...dice) =>
  replica.play(attack(journal, { id: `blow${++blows}`, who: 'ben', creature: 'dog', armed }, faces(...dice)))

test('a test needs 11 on a d20, after any penalty, or the table’s own target', () => {
  expect([
    passes('ann', 'sp', 10),
    passes('ann', 'sp', 11),
    passes('ann', 'hp', 14),
    passes('ann', 'hp', 15),
  ]).toEqual([false, true, false, true])
  replica.play(setTarget(8))
  expect([passes('ann', 'sp', 7), passes('ann', 'sp', 8)]).toEqual([false, true])
})

test('apart: creep that arrives late does not change a roll', () => {
  const away = replica.apart()
  away.play(unsettle(away.journal, { to: ['ben'], points: 3 }))
  const rolled = replica.play(rollATest(journal, { who: 'ben', track: 'hp' }, faces(11)))
  expect(replica.meet(away).journal.entry(rolled).event).toMatchObject({ passed: true, penalty: 0 })
})

test('on a 1, a thing that holds creep gains one, and the duty stays until it is spent', () => {
  replica.play(give(journal, { who: 'ann', thing: 'mill' }))
  for (const [id, thing, die] of [
    ['a', 'mill', 2],
    ['b', 'pike', 1],
    ['c', 'mill', 1],
  ])
    replica.play(interact(journal, { id, who: 'ann', thing }, faces(die)))
  doBookkeeping()
  expect([
    trueCreep(replica, 'mill'),
    trueCreep(replica, 'pike'),
    duties(replica).map(({ id }) => id),
  ]).toEqual([2, 0, ['mill']])
  event('hp', 1)
  expect([trueCreep(replica, 'mill'), duties(replica)]).toEqual([1, []])
})

test('undoing the roll takes the creep and the duty back out of the ledger', () => {
  fill(1)
  const rolled = replica.play(interact(journal, { id: 'a', who: 'ann', thing: 'mill' }, faces(1)))
  doBookkeeping()
  replica.undo(rolled)
  doBookkeeping()
  expect([trueCreep(replica, 'mill'), duties(replica)]).toEqual([1, []])
})

test('an event costs a creep a die, is rolled once, and each character present saves', () => {
  fill(3)
  expect(triggerCreepyEvent(replica, { id: 'x', thing: 'mill', track: 'hp', dice: 4 }, faces())).toEqual({
    refused: 'notEnoughCreep',
  })
  const flood = event('hp', 1, 1)
  expect(journal.entry(flood).text).not.toMatch(/mill|dice/)
  replica.play(save(journal, { who: 'ann', against: 'flood' }, faces(14)))
  replica.play(save(journal, { who: 'ben', against: 'flood' }, faces(11)))
  expect([trueCreep(replica, 'mill'), replica.sheet('ann'), replica.sheet('ben')]).toEqual([
    1,
    'HP 1/3, SP 5/5, creep 4',
    'HP 4/4, SP 2/2, creep 2',
  ])
  expect(save(journal, { who: 'ann', against: 'flood' }, faces(20))).toEqual({ refused: 'nothingDue' })
})

test('shock calls for a mental save; by house rule success halves it; the absent are spared', () => {
  replica.houseRule('saveHalves')
  replica.play(setAway(journal, { who: 'ben', away: true }))
  fill(1)
  event('sp', 5)
  replica.play(save(journal, { who: 'ann', against: 'flood' }, faces(11)))
  expect([replica.sheet('ann'), dueFor(journal, 'ben')]).toEqual(['HP 3/3, SP 3/5, creep 4', undefined])
})

test('apart: a save taken on two phones happens once', () => {
  fill(1)
  event('sp', 2)
  const gm = replica.apart()
  replica.play(save(journal, { who: 'ann', against: 'flood' }, faces(3)))
  gm.play(save(gm.journal, { who: 'ann', against: 'flood' }, faces(4)))
  expect(replica.meet(gm).sheet('ann')).toBe('HP 3/3, SP 3/5, creep 4')
})

test('a creature costs 2 a die, has a d6 of health a die, and tells players only its name', () => {
  fill(7)
  const spawned = replica.play(creature({}, 2, 5, 6))
  expect([trueCreep(replica, 'mill'), health(), attacksLeft(replica, dog())]).toEqual([1, [13], 2])
  expect(creaturesHere(journal)).toEqual([{ id: 'dog', name: 'The dog', standing: 1, unseen: false }])
  expect(journal.entry(spawned).text).not.toMatch(/mill|dice|hd|health/)
})

test('a creature hits on d20 + dice − 1 of 10 or more, for 1d6, as often as it has attacks', () => {
  fill(4)
  replica.play(creature({ kind: 'sd' }, 1, 1))
  replica.play(strike(replica, { creature: 'dog', who: 'ann' }, faces(8)))
  replica.play(strike(replica, { creature: 'dog', who: 'ann' }, faces(9, 3)))
  expect([replica.sheet('ann'), strike(replica, { creature: 'dog', who: 'ann' }, faces())]).toEqual([
    'HP 3/3, SP 2/5, creep 4',
    { refused: 'outOfAttacks' },
  ])
  replica.play(nextRound(journal))
  expect(attacksLeft(replica, dog())).toBe(2)
})

test('Hit Dice harm HP unless the GM picks otherwise', () => {
  fill(2)
  expect(
    [creature({}, 1), creature({ harms: 'sp' }, 1)].map(({ sealed }) => sealed.facts[0][2].harms),
  ).toEqual(['hp', 'sp'])
})

test('an attack is a physical test for d4, or d6 with a weapon, and the GM says when it falls', () => {
  fill(4)
  replica.play(creature({}, 4, 5))
  hit(false, 10)
  expect(() => hit(false, 11, 5)).toThrow('A d4 cannot show 5')
  hit(false, 11, 4)
  doBookkeeping()
  expect(health()).toEqual([5])
  hit(true, 11, 6)
  doBookkeeping()
  expect([health(), creaturesHere(journal).length, dueForGm(replica)]).toEqual([
    [0],
    1,
    { kind: 'fallen', creature: 'dog', standing: 0 },
  ])
  replica.play(announceStanding(replica, dueForGm(replica)))
  expect(creaturesHere(journal)).toEqual([])
})

test('undoing a blow on a creature that has gone gives its health back, and then asks the GM', () => {
  fill(4)
  replica.play(creature({}, 4, 1))
  hit(true, 20, 6)
  const blow = journal.entries.at(-1)
  doBookkeeping()
  replica.play(announceStanding(replica, dueForGm(replica)))
  expect(undoButton(replica, game, blow.id).warning).toMatchObject({
    'Numbers that would change': ['The dog’s health: from 0 to 5'],
    'Then true': ['The dog lives, out of the players’ sight.'],
  })

  replica.undo(blow.id)
  doBookkeeping()
  expect([health(), dueForGm(replica)]).toMatchObject([[5], { kind: 'risen', creature: 'dog' }])
  replica.play(showCreature(replica, 'dog'))
  replica.play(announceStanding(replica, { creature: 'dog', standing: 0 }))
  expect(dueForGm(replica)?.kind).not.toBe('risen')
})

test('a horde is said to have grown again when the blow that felled one is undone', () => {
  fill(4)
  replica.play(creature({ copies: 2, nearLair: true }, 1))
  hit(true, 20, 6)
  const blow = journal.entries.at(-1)
  doBookkeeping()
  replica.play(announceStanding(replica, dueForGm(replica)))
  replica.undo(blow.id)
  doBookkeeping()
  expect(dueForGm(replica)).toEqual({ kind: 'fallen', creature: 'dog', standing: 2 })
})

test('blows do nothing to Shock Dice', () => {
  fill(2)
  replica.play(creature({ kind: 'sd' }, 3))
  hit(true, 20, 6)
  doBookkeeping()
  expect([health(), replica.ledger.entries.at(-1).event.immune]).toEqual([[3], true])
})

test('near a lair three 2-die creatures cost 4 + 1 + 1, and a blow falls on one of them', () => {
  fill(6)
  expect(creature({ copies: 3 }, 1, 2)).toEqual({ refused: 'noLair' })
  replica.play(creature({ copies: 3, nearLair: true }, 1, 2))
  expect([
    trueCreep(replica, 'mill'),
    attacksLeft(replica, dog()),
    awardFor(replica, unpaidFeats(replica, 'sighting')[0]).xp,
  ]).toEqual([0, 6, 600])
  hit(true, 11, 6)
  doBookkeeping()
  expect([health(), attacksLeft(replica, dog())]).toEqual([[0, 3, 3], 4])
})

test('a creature can wait out of sight, and earns no XP until it is seen', () => {
  fill(2)
  const hidden = creature({ hidden: true }, 3)
  replica.play(hidden)
  expect([hidden.open, lurking(replica).length, unpaidFeats(replica, 'sighting')]).toEqual([undefined, 1, []])
  replica.play(showCreature(replica, 'dog'))
  expect([creaturesHere(journal).length, lurking(replica)]).toEqual([1, []])
})

test('apart: the GM and a player log the same hit; both stand, and the GM is asked', () => {
  const gm = replica.apart()
  replica.play(takeHarm(journal, { who: 'ann', track: 'sp', points: 2 }), 'player')
  gm.play(takeHarm(gm.journal, { who: 'ann', track: 'sp', points: 2 }), 'gm')
  expect([replica.meet(gm).sheet('ann'), dueForGm(replica).kind]).toEqual([
    'HP 3/3, SP 1/5, creep 4',
    'doubledHit',
  ])
  replica.play(waveOff(dueForGm(replica).key))
  expect(dueForGm(replica)).toBeUndefined()
})

test('a gift is undone after it paid for a creature: the creature stays, and the thing owes one', () => {
  const fed = replica.play(give(journal, { who: 'ann', thing: 'mill' }))
  replica.play(give(journal, { who: 'ann', thing: 'mill' }))
  replica.play(creature({}, 3))
  replica.undo(fed)
  expect([creaturesHere(journal).length, trueCreep(replica, 'mill')]).toEqual([1, -1])
  expect(dueForGm(replica)).toMatchObject({ kind: 'overspent', thing: 'mill', points: 1 })

  replica.play(waveOff(dueForGm(replica).key))
  expect(dueForGm(replica)?.kind).not.toBe('overspent')
  const [again] = [0, 1].map(() => replica.play(give(journal, { who: 'ann', thing: 'mill' })))
  replica.play(spend(replica, { thing: 'mill', points: 1 }))
  replica.undo(again)
  expect(dueForGm(replica)).toMatchObject({ kind: 'overspent', thing: 'mill', points: 1 })
})

test('a blow passes over the fallen of a horde, and lands on the next that stands', () => {
  fill(4)
  replica.play(creature({ copies: 3, nearLair: true }, 3))
  hit(true, 11, 3)
  hit(true, 11, 2)
  doBookkeeping()
  expect(health()).toEqual([0, 1, 3])
})

test('the same hit on another day is not taken for a double', () => {
  replica.play(takeHarm(journal, { who: 'ann', track: 'sp', points: 2 }), 'player')
  replica.play(morning(journal))
  replica.play(takeHarm(journal, { who: 'ann', track: 'sp', points: 2 }), 'gm')
  expect([replica.sheet('ann'), dueForGm(replica)]).toEqual(['HP 3/3, SP 2/5, creep 4', undefined])
})
