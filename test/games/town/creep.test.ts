import { beforeEach, expect, test } from 'vitest'
import { creepOver, rollCharacter, takeHarm } from '#games/town/rules/character.ts'
import { confide, markDue, markPerson } from '#games/town/rules/confiding.ts'
import { give, groupHasNoCreep, handBack, handOff, unsettle } from '#games/town/rules/creep.ts'
import { secretsOf } from '#games/town/rules/ledger.ts'
import { knownThings, nameThing, removeThing } from '#games/town/rules/things.ts'
import { creepOf } from '#games/town/rules/town.ts'
import { faces, journal, openMillbrook, replica } from './replica.ts'

beforeEach(openMillbrook)

const over = (who) => [creepOver(journal, 'hp', who), creepOver(journal, 'sp', who)]

test('a new character’s three dice are HP, SP and creep, current and maximum alike', () => {
  replica.play(rollCharacter(journal, { who: 'cy', player: 'three' }, faces(1, 2, 6)))
  expect(replica.sheet('cy')).toBe('HP 1/1, SP 2/2, creep 6')
})

test('a house rule starts HP and SP at 3 or more, and changes nobody who is already here', () => {
  replica.houseRule('sturdyStart')
  replica.play(rollCharacter(journal, { who: 'cy', player: 'three' }, faces(1, 4, 1)))
  expect([replica.sheet('cy'), replica.sheet('ben')]).toEqual([
    'HP 3/3, SP 4/4, creep 1',
    'HP 4/4, SP 2/2, creep 2',
  ])
})

test('a penalty needs creep strictly over the current value, or by house rule the maximum', () => {
  expect([over('ann'), over('ben')]).toEqual([
    [1, -1],
    [-2, 0],
  ])
  replica.play(takeHarm(journal, { who: 'ben', track: 'hp', points: 4 }))
  expect(over('ben')).toEqual([2, 0])
  replica.houseRule('penaltyByMaximum')
  expect(over('ben')).toEqual([-2, 0])
})

test('a gift is one point of the giver’s own creep, until they have none', () => {
  replica.play(give(journal, { who: 'ben', thing: 'mill' }))
  replica.play(give(journal, { who: 'ben', thing: 'mill' }))
  expect([creepOf(journal, 'ben'), creepOf(journal, 'mill')]).toEqual([0, 2])
  expect(give(journal, { who: 'ben', thing: 'mill' })).toEqual({ refused: 'noCreep' })
  expect(give(journal, { who: 'ann', thing: 'moon' })).toEqual({ refused: 'noSuchThing' })
})

test('a new thing needs only a name', () => {
  replica.play(nameThing({ id: 'well', name: '  The   well ', kind: 'place' }))
  expect(knownThings(journal).at(-1).name).toBe('The well')
  expect(nameThing({ id: 'x', name: ' ', kind: 'place' })).toEqual({ refused: 'noName' })
})

test('a thing that was removed comes back if a phone that was apart fed it', () => {
  const away = replica.apart()
  away.play(give(away.journal, { who: 'ann', thing: 'mill' }))
  replica.play(removeThing(journal, 'mill'))
  expect(knownThings(journal).map(({ id }) => id)).toEqual(['pike'])
  replica.meet(away)
  expect(knownThings(journal).map(({ id }) => id)).toEqual(['mill', 'pike'])
  expect(removeThing(journal, 'mill')).toEqual({ refused: 'stillHolds' })
})

test('the GM gives 1 to 3 creep to one, some or all, and is told when the group has none', () => {
  replica.play(confide(journal, { who: 'ann', thing: 'pike', points: 4 }))
  expect(groupHasNoCreep(journal)).toBe(false)
  replica.play(confide(journal, { who: 'ben', thing: 'pike', points: 2 }))
  expect(groupHasNoCreep(journal)).toBe(true)
  replica.play(unsettle(journal, { to: ['ann', 'ben'], points: 3 }))
  replica.play(unsettle(journal, { to: ['ben'], points: 1 }))
  expect([creepOf(journal, 'ann'), creepOf(journal, 'ben')]).toEqual([3, 4])
  expect(unsettle(journal, { to: ['ben'], points: 4 })).toEqual({ refused: 'badAmount' })
})

test('a hand-off moves one creep at once, and can be handed back once', () => {
  const handed = replica.play(handOff(journal, { who: 'ann', to: 'ben', said: 'It blinked' }))
  expect([over('ann'), over('ben')]).toEqual([
    [0, -2],
    [-1, 1],
  ])
  replica.play(handBack(journal, handed))
  expect([creepOf(journal, 'ann'), creepOf(journal, 'ben')]).toEqual([4, 2])
  expect(handBack(journal, handed)).toEqual({ refused: 'alreadyDone' })
  expect(handOff(journal, { who: 'ann', to: 'ann' })).toEqual({ refused: 'toSelf' })
})

test('by house rule only the penalised hand off, though anyone may hand back', () => {
  replica.play(give(journal, { who: 'ben', thing: 'mill' }))
  replica.houseRule('handOffWhenPenalised')
  const handed = replica.play(handOff(journal, { who: 'ann', to: 'ben' }))
  expect(handOff(journal, { who: 'ben', to: 'ann' })).toEqual({ refused: 'notPenalised' })
  replica.play(handBack(journal, handed))
  expect(creepOf(journal, 'ben')).toBe(1)
})

test('confiding gives a person any amount held, and the GM marks in private what it does', () => {
  expect(confide(journal, { who: 'ann', thing: 'pike', points: 5 })).toEqual({ refused: 'notEnoughCreep' })
  expect(confide(journal, { who: 'ann', thing: 'mill', points: 1 })).toEqual({ refused: 'notAPerson' })
  replica.play(confide(journal, { who: 'ann', thing: 'pike', points: 3 }))
  expect([creepOf(journal, 'ann'), creepOf(journal, 'pike'), markDue(replica).id]).toEqual([1, 3, 'pike'])
  const marking = markPerson(replica, { thing: 'pike', mark: 'inDanger' })
  replica.play(marking)
  expect([marking.open, secretsOf(replica, 'pike').mark, markDue(replica)]).toEqual([
    undefined,
    'inDanger',
    undefined,
  ])
  replica.play(confide(journal, { who: 'ben', thing: 'pike', points: 1 }))
  expect(markDue(replica).id).toBe('pike')
})

test('apart: the last creep given twice stands twice, and is repaid from the next gained', () => {
  replica.play(give(journal, { who: 'ben', thing: 'mill' }))
  const gm = replica.apart()
  replica.play(give(journal, { who: 'ben', thing: 'mill' }))
  gm.play(give(gm.journal, { who: 'ben', thing: 'pike' }))
  replica.meet(gm)
  expect(['ben', 'mill', 'pike'].map((holder) => creepOf(journal, holder))).toEqual([-1, 2, 1])
  replica.play(unsettle(journal, { to: ['ben'], points: 3 }))
  expect(creepOf(journal, 'ben')).toBe(2)
})
