import { beforeEach, expect, test } from 'vitest'
import { Journal } from '#core/journal/journal.ts'
import { game } from '#games/town/index.ts'
import { pay } from '#games/town/rules/awards.ts'
import { morning } from '#games/town/rules/calendar.ts'
import { beginCasting, casts, pledge } from '#games/town/rules/casting.ts'
import { rollCharacter, test as rollTest, takeHarm } from '#games/town/rules/character.ts'
import { confide } from '#games/town/rules/confiding.ts'
import {
  afflict,
  afflictionsOf,
  corruptionDue,
  corruptionOf,
  sacrifice,
  takeCorruption,
} from '#games/town/rules/corruption.ts'
import { showCreature, spawn } from '#games/town/rules/creatures.ts'
import { give, handBack, handOff } from '#games/town/rules/creep.ts'
import { save, triggerCreepyEvent } from '#games/town/rules/creepyEvents.ts'
import { dueFor } from '#games/town/rules/dues.ts'
import { attack } from '#games/town/rules/fighting.ts'
import { bookkeeping } from '#games/town/rules/gmDues.ts'
import { grieve, lose } from '#games/town/rules/grief.ts'
import { interact } from '#games/town/rules/interacting.ts'
import { trueCreep } from '#games/town/rules/ledger.ts'
import { levelDue, levelUp } from '#games/town/rules/levels.ts'
import { ask, openRequests, teach } from '#games/town/rules/requests.ts'
import { spend } from '#games/town/rules/spending.ts'
import { editThing } from '#games/town/rules/things.ts'
import { goodScene, heal } from '#games/town/rules/ties.ts'
import { creepOf, tiesOf } from '#games/town/rules/town.ts'
import { pagesOf } from '../../support/recaps.ts'
import { undoButton } from '../../support/undoing.ts'
import { faces, journal, openMillbrook, replica } from './replica.ts'

beforeEach(openMillbrook)

const warning = (id, phone = { journal }) => undoButton(phone, game, id).warning
const undo = (id, phone = replica) => phone.play(undoButton(phone, game, id).result)
const hurt = (who, track, points, phone = replica) =>
  phone.play(takeHarm(phone.journal, { who, track, points }))
const corrupt = (who, phone = replica) =>
  phone.play(takeCorruption(phone.journal, { who, ...corruptionDue(phone.journal, who) }))
const feed = (times) =>
  Array.from({ length: times }, () => replica.play(give(journal, { who: 'ann', thing: 'mill' })))
function doBookkeeping() {
  while (bookkeeping(replica)) replica.play(bookkeeping(replica))
}

test('an undo takes one tap while other play has left alone what it touched', () => {
  const [gift] = feed(1)
  hurt('ben', 'hp', 4)
  corrupt('ben')
  replica.play(rollTest(journal, { who: 'ann', track: 'hp' }, faces(12)))
  replica.play(goodScene(journal, { who: 'ben', thing: 'pike' }, faces(2)))
  expect([warning(gift), warning(gift, replica)]).toEqual([undefined, undefined])
})

test('the corruption goes with the harm behind it, and a new fall gives one', () => {
  const hit = hurt('ann', 'hp', 3)
  expect(warning(hit)).toBeUndefined()
  corrupt('ann')
  expect(warning(hit)).toEqual({
    'Undone with it': ['Ann gained a point of corruption at 0 HP.'],
    'Numbers that would change': ['Ann’s HP: from 0 to 3', 'Ann’s corruption: from 1 to 0'],
  })
  undo(hit)
  expect([corruptionOf(journal, 'ann'), dueFor(journal, 'ann')]).toEqual([0, undefined])
  hurt('ann', 'hp', 3)
  expect(dueFor(journal, 'ann')).toMatchObject({ kind: 'corruption', cause: 'hp' })
})

test('a corruption that was taken as its harm was undone elsewhere does not pay for the next fall', () => {
  const hit = hurt('ann', 'hp', 3)
  const hers = replica.apart()
  corrupt('ann', hers)
  undo(hit)
  replica.meet(hers)
  expect([corruptionOf(journal, 'ann'), dueFor(journal, 'ann')]).toEqual([1, undefined])
  hurt('ann', 'hp', 3)
  corrupt('ann')
  expect([corruptionOf(journal, 'ann'), dueFor(journal, 'ann')]).toEqual([2, undefined])
})

test('undoing the first of two falls takes its corruption and leaves the second’s', () => {
  const first = hurt('ann', 'hp', 3)
  corrupt('ann')
  replica.play(morning(journal))
  hurt('ann', 'hp', 3)
  corrupt('ann')
  undo(first)
  expect([replica.sheet('ann'), corruptionOf(journal, 'ann'), dueFor(journal, 'ann')]).toEqual([
    'HP 0/3, SP 5/5, creep 4',
    1,
    undefined,
  ])
})

test('a hand-back goes with its hand-off', () => {
  const handed = replica.play(handOff(journal, { who: 'ann', to: 'ben' }))
  replica.play(handBack(journal, handed))
  expect(warning(handed)).toEqual({ 'Undone with it': ['Ben handed a creep back to Ann.'] })
  undo(handed)
  expect([creepOf(journal, 'ann'), creepOf(journal, 'ben')]).toEqual([4, 2])
})

test('undoing a hand-off that was passed on, or returned by another, gives the numbers first', () => {
  const handed = replica.play(handOff(journal, { who: 'ann', to: 'ben' }))
  replica.play(handOff(journal, { who: 'ben', to: 'ann' }))
  expect(warning(handed)).toEqual({
    'Numbers that would change': ['Ann’s creep: from 4 to 5', 'Ben’s creep: from 2 to 1'],
  })
  replica.play(confide(journal, { who: 'ben', thing: 'pike', points: 2 }))
  expect(warning(handed)['Numbers that would change'][1]).toBe('Ben’s creep: from 0 to −1')
})

test.each([
  ['a morning', () => replica.play(morning(journal)), ['Ann’s SP: from 1 to 0']],
  [
    'a heal',
    () => replica.play(heal(journal, { who: 'ann', thing: 'pike', track: 'sp', points: 1 })),
    ['Mr. Pike’s ties: from 2 to 3', 'Ann’s SP: from 1 to 0'],
  ],
  [
    'a level',
    () => replica.play(levelUp(journal, { who: 'ann', level: 2, hp: 0 }, faces(1, 1))),
    ['Ann’s maximum SP: from 6 to 5', 'Ann’s SP: from 1 to 0', 'Ann’s creep: from 5 to 4'],
  ],
])('undoing %s says first who would drop to 0 and owe a corruption', (_, raise, numbers) => {
  replica.play(goodScene(journal, { who: 'ben', thing: 'pike' }, faces(3)))
  replica.play(pay(replica, { reason: 'other', xp: 2000 }, 'grantXp'))
  hurt('ann', 'sp', 3)
  const raised = raise()
  hurt('ann', 'sp', 2)
  expect(warning(raised)['Numbers that would change']).toEqual(numbers)
  expect(warning(raised)['Then true']).toContain('Ann has 1 corruption to take.')
})

test('a delusion goes with the corruption that caused it, and comes again with the next', () => {
  const last = Array.from({ length: 3 }, () => {
    replica.play(morning(journal))
    hurt('ben', 'sp', 2)
    return corrupt('ben')
  }).at(-1)
  replica.play(afflict(journal, { who: 'ben', key: dueFor(journal, 'ben').key, said: 'Hears the well' }))
  expect(warning(last)).toEqual({
    'Undone with it': ['Ben has a new delusion.'],
    'Numbers that would change': ['Ben’s corruption: from 3 to 2'],
    'Then true': ['Ben has 1 corruption to take.'],
  })
  undo(last)
  expect(afflictionsOf(journal, 'ben')).toEqual([])
  corrupt('ben')
  expect(dueFor(journal, 'ben')).toMatchObject({ kind: 'affliction', affliction: 'delusion' })
})

test('undoing a retirement after the replacement was rolled says that one player would have both', () => {
  hurt('ann', 'hp', 3)
  const left = replica.play(
    sacrifice(journal, { who: 'ann', ...corruptionDue(journal, 'ann'), heir: 'ben', track: 'hp' }),
  )
  replica.play(rollCharacter(journal, { who: 'cy', player: 'one' }, faces(3, 3, 3)))
  expect(warning(left)).toEqual({
    'Then true': ['Ann is in the story.', 'One player has Ann and Cy.', 'Ann has 1 corruption to take.'],
  })
})

test('saves, and the corruption that one cost, go with their event, and its creep comes back', () => {
  feed(1)
  const event = replica.play(
    triggerCreepyEvent(replica, { id: 'scream', thing: 'mill', track: 'sp', dice: 1 }, faces(2)),
  )
  replica.play(save(journal, { who: 'ben', against: 'scream' }, faces(1)))
  corrupt('ben')
  expect(warning(event, replica)).toMatchObject({
    'Numbers that would change': [
      'The mill’s creep: from 0 to 1',
      'Ben’s SP: from 0 to 2',
      'Ben’s corruption: from 1 to 0',
    ],
    'No longer true': ['Ann has to save against 2 shock.'],
  })
  undo(event)
  expect([replica.sheet('ben'), corruptionOf(journal, 'ben'), trueCreep(replica, 'mill')]).toEqual([
    'HP 4/4, SP 2/2, creep 2',
    0,
    1,
  ])
})

test('the shock taken for someone goes with their death', () => {
  replica.play(goodScene(journal, { who: 'ben', thing: 'pike' }, faces(3)))
  const death = replica.play(lose(journal, { thing: 'pike', fate: 'dead' }))
  replica.play(grieve(journal, { who: 'ann', points: 2 }))
  undo(death)
  expect([replica.sheet('ann'), tiesOf(journal, 'pike'), dueFor(journal, 'ben')]).toEqual([
    'HP 3/3, SP 5/5, creep 4',
    3,
    undefined,
  ])
})

test('undoing the XP behind a level warns first; gains taken stay and are not owed again', () => {
  const grant = () => replica.play(pay(replica, { reason: 'other', xp: 2000 }, 'grantXp'))
  const award = grant()
  replica.play(levelUp(journal, { who: 'ben', level: 2, hp: 3 }, faces(3, 1)))
  expect(warning(award, replica)).toEqual({
    'Numbers that would change': ['Group XP: from 2000 to 0'],
    'Then true': ['The group is at level 1.'],
    'No longer true': ['Ann has level 2 to take.', 'The group is at level 2.'],
    'Left as it is': ['Ben reached level 2: +3 HP, +0 SP, +1 creep.'],
  })
  undo(award)
  grant()
  expect([replica.sheet('ben'), levelDue(journal, 'ben')]).toEqual(['HP 7/7, SP 2/2, creep 3', undefined])
})

test('undoing a name that was changed again since says that the later one stays', () => {
  const rename = (name) => replica.play(editThing(journal, { id: 'mill', name, kind: 'place' }))
  const first = rename('The old mill')
  rename('The red mill')
  expect(warning(first, replica)).toEqual({ 'Left as it is': ['The red mill was edited.'] })
})

test('only the GM is warned that a gift has been spent', () => {
  const [gift] = feed(1)
  replica.play(spend(replica, { thing: 'mill', points: 1 }))
  expect(warning(gift)).toBeUndefined()
  expect(warning(gift, replica)).toEqual({
    'Numbers that would change': ['Ann’s creep: from 3 to 4', 'The mill’s creep: from 0 to −1'],
  })
})

test.each([
  ['the GM', (id) => undo(id)],
  ['a player', (id) => replica.play(undoButton({ journal }, game, id).result)],
])('the ledger’s answer to a roll goes when %s undoes it, at any age and after a restart', (_, takeBack) => {
  feed(3)
  replica.play(
    spawn(replica, { id: 'dog', name: 'The dog', thing: 'mill', kind: 'hd', dice: 1, copies: 1 }, faces(6)),
  )
  const rolls = [
    replica.play(attack(journal, { id: 'bite', who: 'ben', creature: 'dog', armed: true }, faces(20, 4))),
    replica.play(interact(journal, { id: 'touch', who: 'ben', thing: 'mill' }, faces(1))),
  ]
  doBookkeeping()
  const secrets = () => [replica.ledger.track('health:dog:0').now, trueCreep(replica, 'mill')]
  expect(secrets()).toEqual([2, 2])
  const rollOn = () => {
    for (let n = 0; n < 150; n++) replica.play(rollTest(journal, { who: 'ann', track: 'hp' }, faces(9)))
  }
  rollOn()
  rolls.forEach(takeBack)
  rollOn()
  const texts = journal.entries.map(({ text }) => text)
  replica.journal = Journal.resume(journal.checkpoint(10), () => texts)
  doBookkeeping()
  expect(secrets()).toEqual([6, 1])
})

const wolf = (hidden) =>
  replica.play(
    spawn(
      replica,
      { id: 'wolf', thing: 'mill', name: 'Wolf', kind: 'hd', dice: 1, copies: 1, hidden },
      faces(3),
    ),
  )
const learn = () => replica.play(teach(replica, openRequests(journal)[0], { creature: 'wolf' }, 'grantXp'))
const begin = () => replica.play(beginCasting(journal, { who: 'ann', ritual: 'rite' }, faces(2)))
function askForRitual() {
  feed(3)
  wolf()
  replica.play(ask(journal, { id: 'rite', who: 'ben', thing: 'mill', asks: 'ritual' }))
}

test('a casting goes with the lesson behind it, and is not under way when the ritual is taught again', () => {
  askForRitual()
  const lesson = learn()
  begin()
  expect(warning(lesson, replica)['Undone with it']).toEqual([
    'Ann began the ritual against Wolf. It takes 2 rounds.',
  ])
  undo(lesson)
  learn()
  expect(casts(journal)).toEqual([])
})

test('SP promised to a casting that was undone is not promised to the next', () => {
  askForRitual()
  learn()
  const begun = begin()
  replica.play(pledge(journal, { who: 'ben', casting: 'rite:1', points: 2 }))
  undo(begun)
  begin()
  expect(casts(journal)[0].pledges).toEqual([{ who: 'ann', points: 0 }])
  replica.play(pledge(journal, { who: 'ben', casting: 'rite:1', points: 1 }))
  expect(casts(journal)[0].pledges).toContainEqual({ who: 'ben', points: 1 })
})

test('the GM is told of the fight that followed before a creature is hidden again or unmade', () => {
  feed(2)
  const made = wolf(true)
  const shown = replica.play(showCreature(replica, 'wolf'))
  replica.play(attack(journal, { id: 'swipe', who: 'ben', creature: 'wolf', armed: true }, faces(19, 1)))
  doBookkeeping()
  expect(warning(shown, replica)?.['Left as it is']).toEqual(['Ben hit Wolf with 19, for 1.'])
  expect(warning(made, replica)['Numbers that would change']).toEqual([
    'The mill’s creep: from 0 to 2',
    'Wolf’s maximum health: from 3 to 0',
    'Wolf’s health: from 2 to 0',
  ])
})

test('undoing an edit says when that would leave ties on a place', () => {
  const edit = replica.play(editThing(journal, { id: 'mill', name: 'The mill', kind: 'person' }))
  replica.play(goodScene(journal, { who: 'ann', thing: 'mill' }, faces(2)))
  expect(warning(edit)).toEqual({ 'Then true': ['The mill has ties, but is not a person.'] })
})

test('undoing harm says that the XP for surviving it stays paid', () => {
  const hit = hurt('ann', 'hp', 2)
  replica.play(pay(replica, { reason: 'surviving' }, 'grantXp'))
  expect(warning(hit, replica)?.['Then true']).toEqual([
    'Surviving has been paid for 2 more points of harm than were taken. The next harm makes that up.',
  ])
})

test('a phone that plays two characters undoes as the one who acted', () => {
  replica.play(rollCharacter(journal, { who: 'cy', player: 'one' }, faces(3, 3, 3)))
  const gift = replica.play(give(journal, { who: 'cy', thing: 'mill' }), 'one')
  const undone = replica.play(undoButton({ journal }, game, gift).result, 'one')
  expect(pagesOf({ journal }, { game }).says(undone)).toBe('Cy undid this:')
})
