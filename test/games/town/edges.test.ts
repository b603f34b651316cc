import { beforeEach, expect, test } from 'vitest'
import { removeCharacter } from '#core/rules/party.ts'
import { pay, unpaidFeats } from '#games/town/rules/awards.ts'
import { beginCasting, casts, nextRound } from '#games/town/rules/casting.ts'
import { takeHarm } from '#games/town/rules/character.ts'
import { confide, markDue } from '#games/town/rules/confiding.ts'
import { correct } from '#games/town/rules/corrections.ts'
import { announceStanding, creatureStats, showCreature, spawn } from '#games/town/rules/creatures.ts'
import { save, triggerCreepyEvent } from '#games/town/rules/creepyEvents.ts'
import { dueFor } from '#games/town/rules/dues.ts'
import { attack, attacksLeft, strike } from '#games/town/rules/fighting.ts'
import { bookkeeping, duties } from '#games/town/rules/gmDues.ts'
import { lose } from '#games/town/rules/grief.ts'
import { interact } from '#games/town/rules/interacting.ts'
import { ask, openRequests, teach } from '#games/town/rules/requests.ts'
import { removeThing } from '#games/town/rules/things.ts'
import { faces, journal, openMillbrook, replica } from './replica.ts'

beforeEach(openMillbrook)

const fill = (to) => replica.play(correct(replica, { account: 'creep:mill', to, reason: 'Whispers' }))
const event = (id) =>
  replica.play(triggerCreepyEvent(replica, { id, thing: 'mill', track: 'sp', dice: 1 }, faces(2)))
const dog = (more) =>
  replica.play(
    spawn(
      replica,
      { id: 'dog', thing: 'mill', name: 'The dog', kind: 'hd', dice: 1, copies: 1, ...more },
      faces(3),
    ),
  )

function doBookkeeping() {
  while (bookkeeping(replica)) replica.play(bookkeeping(replica))
}

test('a creature that waited out of sight through four more spends still earns its XP, and is offered first', () => {
  fill(6)
  dog({ hidden: true })
  for (const id of 'abcd') event(id)
  replica.play(showCreature(replica, 'dog'))
  replica.play(pay(replica, { reason: 'sighting', subject: 'c', dice: 1 }, 'waiveXp'))
  const offered = (reason) => unpaidFeats(replica, reason).map(({ subject }) => subject)
  expect(offered('sighting')).toEqual(['dog', 'd', 'b', 'a'])
  expect(offered('studying')).toEqual(['dog', 'd', 'c', 'b', 'a'])
})

test('a creature that is known only from a ritual earns no sighting until it appears', () => {
  fill(6)
  dog({ hidden: true })
  replica.play(ask(journal, { id: 'asked', who: 'ann', thing: 'mill', asks: 'ritual' }))
  replica.play(teach(replica, openRequests(journal)[0], { creature: 'dog' }, 'waiveXp'))
  expect(unpaidFeats(replica, 'sighting')).toEqual([])
  replica.play(showCreature(replica, 'dog'))
  expect(unpaidFeats(replica, 'sighting').map(({ subject }) => subject)).toEqual(['dog'])
})

test('one of three dies after attacking, and the other two keep their attacks', () => {
  fill(4)
  dog({ copies: 3, nearLair: true })
  const left = () => attacksLeft(replica, creatureStats(replica).get('dog'))
  const swing = () => replica.play(strike(replica, { creature: 'dog', who: 'ann' }, faces(1)))
  swing()
  replica.play(attack(journal, { id: 'blow', who: 'ben', creature: 'dog', armed: true }, faces(20, 6)))
  doBookkeeping()
  expect(left()).toBe(2)
  swing()
  swing()
  expect(left()).toBe(0)
  replica.play(nextRound(journal))
  expect(left()).toBe(2)
})

test('nothing is due from a character who has left the story', () => {
  fill(1)
  event('storm')
  replica.play(takeHarm(journal, { who: 'ann', track: 'hp', points: 3 }))
  replica.play(ask(journal, { id: 'request', who: 'ann', thing: 'mill', asks: 'ritual' }))
  replica.play(removeCharacter(journal, 'ann'))
  expect([dueFor(journal, 'ann'), openRequests(journal)]).toEqual([undefined, []])
  expect(save(journal, { who: 'ann', against: 'storm' }, faces(1))).toEqual({ refused: 'nothingDue' })
})

test('a request goes with the thing that it was about', () => {
  replica.play(ask(journal, { id: 'request', who: 'ann', thing: 'mill', asks: 'studying' }))
  replica.play(removeThing(journal, 'mill'))
  expect(openRequests(journal)).toEqual([])
})

test('the GM is not asked what a confidence did to someone who has died', () => {
  replica.play(confide(journal, { who: 'ann', thing: 'pike', points: 1 }))
  expect(markDue(replica).id).toBe('pike')
  replica.play(lose(journal, { thing: 'pike', fate: 'dead' }))
  expect(markDue(replica)).toBeUndefined()
})

test('a duty to spend ends with the creep, and does not come back with more', () => {
  fill(1)
  replica.play(interact(journal, { id: 'touch', who: 'ann', thing: 'mill' }, faces(1)))
  doBookkeeping()
  expect(duties(replica).map(({ id }) => id)).toEqual(['mill'])
  fill(0)
  doBookkeeping()
  fill(2)
  expect(duties(replica)).toEqual([])
})

test('a casting ends when its creature goes, and does not resume when it returns', () => {
  fill(3)
  dog()
  const request = { id: 'rite', who: 'ann', thing: 'mill', asks: 'ritual' }
  replica.play(ask(journal, request))
  replica.play(teach(replica, request, { creature: 'dog' }, 'grantXp'))
  const begin = () => replica.play(beginCasting(journal, { who: 'ben', ritual: 'rite' }, faces(1)))
  begin()
  replica.play(nextRound(journal))
  replica.play(announceStanding(replica, { creature: 'dog', standing: 0 }))
  replica.play(showCreature(replica, 'dog'))
  expect([casts(journal), dueFor(journal, 'ben')]).toEqual([[], undefined])
  begin()
  expect(casts(journal).map(({ stage }) => stage)).toEqual(['counting'])
})
