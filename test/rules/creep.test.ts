import { beforeEach, expect, test } from 'vitest'
import { creepOver, rollCharacter, takeHarm } from '../../src/games/town/rules/character.ts'
import {
  confide,
  give,
  groupHasNoCreep,
  handBack,
  handOff,
  unsettle,
} from '../../src/games/town/rules/creep.ts'
import { markDue, markPerson, secretsOf } from '../../src/games/town/rules/ledger.ts'
import { nameThing, removeThing } from '../../src/games/town/rules/things.ts'
import { creepOf, knownThings } from '../../src/games/town/rules/town.ts'
import { consequencesOfUndoing } from '../../src/games/town/rules/undoing.ts'
import { desk, faces, openMillbrook, town } from './desk.ts'

beforeEach(openMillbrook)

const over = (who) => [creepOver(town, 'hp', who), creepOver(town, 'sp', who)]

test('a new character’s three dice are HP, SP and creep, current and maximum alike', () => {
  desk.play(rollCharacter(town, { who: 'cy', player: 'three' }, faces(1, 2, 6)))
  expect(desk.sheet('cy')).toBe('HP 1/1, SP 2/2, creep 6')
})

test('a house rule starts HP and SP at 3 or more, and changes nobody who is already here', () => {
  desk.houseRule('sturdyStart')
  desk.play(rollCharacter(town, { who: 'cy', player: 'three' }, faces(1, 4, 1)))
  expect([desk.sheet('cy'), desk.sheet('ben')]).toEqual([
    'HP 3/3, SP 4/4, creep 1',
    'HP 4/4, SP 2/2, creep 2',
  ])
})

test('a penalty needs creep strictly over the current value, or by house rule the maximum', () => {
  expect([over('ann'), over('ben')]).toEqual([
    [1, -1],
    [-2, 0],
  ])
  desk.play(takeHarm(town, { who: 'ben', track: 'hp', points: 4 }))
  expect(over('ben')).toEqual([2, 0])
  desk.houseRule('penaltyByMaximum')
  expect(over('ben')).toEqual([-2, 0])
})

test('a gift is one point of the giver’s own creep, until they have none', () => {
  desk.play(give(town, { who: 'ben', thing: 'mill' }))
  desk.play(give(town, { who: 'ben', thing: 'mill' }))
  expect([creepOf(town, 'ben'), creepOf(town, 'mill')]).toEqual([0, 2])
  expect(give(town, { who: 'ben', thing: 'mill' })).toEqual({ refused: 'noCreep' })
  expect(give(town, { who: 'ann', thing: 'moon' })).toEqual({ refused: 'noSuchThing' })
})

test('a new thing needs only a name', () => {
  desk.play(nameThing({ id: 'well', name: '  The   well ', kind: 'place' }))
  expect(knownThings(town).at(-1).name).toBe('The well')
  expect(nameThing({ id: 'x', name: ' ', kind: 'place' })).toEqual({ refused: 'noName' })
})

test('a thing that was removed comes back if a phone that was apart fed it', () => {
  const away = desk.apart()
  away.play(give(away.town, { who: 'ann', thing: 'mill' }))
  desk.play(removeThing(town, 'mill'))
  expect(knownThings(town).map(({ id }) => id)).toEqual(['pike'])
  desk.meet(away)
  expect(knownThings(town).map(({ id }) => id)).toEqual(['mill', 'pike'])
  expect(removeThing(town, 'mill')).toEqual({ refused: 'stillHolds' })
})

test('the GM gives 1 to 3 creep to one, some or all, and is told when the group has none', () => {
  desk.play(confide(town, { who: 'ann', thing: 'pike', points: 4 }))
  expect(groupHasNoCreep(town)).toBe(false)
  desk.play(confide(town, { who: 'ben', thing: 'pike', points: 2 }))
  expect(groupHasNoCreep(town)).toBe(true)
  desk.play(unsettle(town, { to: ['ann', 'ben'], points: 3 }))
  desk.play(unsettle(town, { to: ['ben'], points: 1 }))
  expect([creepOf(town, 'ann'), creepOf(town, 'ben')]).toEqual([3, 4])
  expect(unsettle(town, { to: ['ben'], points: 4 })).toEqual({ refused: 'badAmount' })
})

test('a hand-off moves one creep at once, and can be handed back once', () => {
  const handed = desk.play(handOff(town, { who: 'ann', to: 'ben', said: 'It blinked' }))
  expect([over('ann'), over('ben')]).toEqual([
    [0, -2],
    [-1, 1],
  ])
  desk.play(handBack(town, handed))
  expect([creepOf(town, 'ann'), creepOf(town, 'ben')]).toEqual([4, 2])
  expect(handBack(town, handed)).toEqual({ refused: 'alreadyDone' })
  expect(handOff(town, { who: 'ann', to: 'ann' })).toEqual({ refused: 'toSelf' })
})

test('by house rule only the penalised hand off, though anyone may hand back', () => {
  desk.play(give(town, { who: 'ben', thing: 'mill' }))
  desk.houseRule('handOffWhenPenalised')
  const handed = desk.play(handOff(town, { who: 'ann', to: 'ben' }))
  expect(handOff(town, { who: 'ben', to: 'ann' })).toEqual({ refused: 'notPenalised' })
  desk.play(handBack(town, handed))
  expect(creepOf(town, 'ben')).toBe(1)
})

test('confiding gives a person any amount held, and the GM marks in private what it does', () => {
  expect(confide(town, { who: 'ann', thing: 'pike', points: 5 })).toEqual({ refused: 'notEnoughCreep' })
  expect(confide(town, { who: 'ann', thing: 'mill', points: 1 })).toEqual({ refused: 'notAPerson' })
  desk.play(confide(town, { who: 'ann', thing: 'pike', points: 3 }))
  expect([creepOf(town, 'ann'), creepOf(town, 'pike'), markDue(desk).id]).toEqual([1, 3, 'pike'])
  const marking = markPerson(desk, { thing: 'pike', mark: 'inDanger' })
  desk.play(marking)
  expect([marking.open, secretsOf(desk, 'pike').mark, markDue(desk)]).toEqual([
    undefined,
    'inDanger',
    undefined,
  ])
  desk.play(confide(town, { who: 'ben', thing: 'pike', points: 1 }))
  expect(markDue(desk).id).toBe('pike')
})

test('apart: the last creep given twice stands twice, and is repaid from the next gained', () => {
  desk.play(give(town, { who: 'ben', thing: 'mill' }))
  const gm = desk.apart()
  desk.play(give(town, { who: 'ben', thing: 'mill' }))
  gm.play(give(gm.town, { who: 'ben', thing: 'pike' }))
  desk.meet(gm)
  expect(['ben', 'mill', 'pike'].map((holder) => creepOf(town, holder))).toEqual([-1, 2, 1])
  desk.play(unsettle(town, { to: ['ben'], points: 3 }))
  expect(creepOf(town, 'ben')).toBe(2)
})

test('undoing a hand-off that was passed on says first who would owe', () => {
  const handed = desk.play(handOff(town, { who: 'ann', to: 'ben' }))
  expect(consequencesOfUndoing(town, town.line(handed))).toEqual([])
  desk.play(confide(town, { who: 'ben', thing: 'pike', points: 3 }))
  expect(consequencesOfUndoing(town, town.line(handed))).toEqual([
    { kind: 'owesCreep', about: 'ben', points: 1 },
  ])
})
