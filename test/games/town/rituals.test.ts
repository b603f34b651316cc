import { beforeEach, expect, test } from 'vitest'
import { awardFor, heldXp } from '#games/town/rules/awards.ts'
import { morning } from '#games/town/rules/calendar.ts'
import {
  beginCasting,
  casts,
  finishCasting,
  nextRound,
  pledge,
  shareToll,
} from '#games/town/rules/casting.ts'
import { takeHarm } from '#games/town/rules/character.ts'
import { correct } from '#games/town/rules/corrections.ts'
import { corruptionOf, takeCorruption } from '#games/town/rules/corruption.ts'
import { creatureStats, creatures, healthOf, spawn } from '#games/town/rules/creatures.ts'
import { dueFor } from '#games/town/rules/dues.ts'
import { bookkeeping } from '#games/town/rules/gmDues.ts'
import { trueCreep } from '#games/town/rules/ledger.ts'
import { xpOf } from '#games/town/rules/levels.ts'
import { answer, ask, openRequests, teach } from '#games/town/rules/requests.ts'
import { untaught, writeRitual } from '#games/town/rules/rituals.ts'
import { spend } from '#games/town/rules/spending.ts'
import { faces, journal, openMillbrook, replica } from './replica.ts'

beforeEach(openMillbrook)

const fill = (to) => replica.play(correct(replica, { account: 'creep:mill', to, reason: 'Fed' }))
const cast = () => casts(journal)[0]
const health = () => healthOf(replica, creatureStats(replica).get('choir')).map(({ now }) => now)
const rounds = (count) => Array.from({ length: count }, () => replica.play(nextRound(journal)))

function asked(asks, id = 'asked') {
  replica.play(ask(journal, { id, who: 'ann', thing: 'mill', asks }))
  return openRequests(journal)[0]
}

function learn(lesson) {
  replica.play(teach(replica, asked('ritual'), lesson, 'grantXp'))
  replica.play(takeCorruption(journal, { who: 'ann', key: dueFor(journal, 'ann').key }))
}

/** Two creatures with 4 health each, and Ann knows the ritual against them. */
function faceTheChoir(kind = 'sd') {
  fill(5)
  replica.play(
    spawn(
      replica,
      { id: 'choir', thing: 'mill', name: 'The choir', kind, dice: 1, copies: 2, nearLair: true },
      faces(4),
    ),
  )
  learn({ creature: 'choir' })
}

test('players can always ask, but only a thing that holds creep teaches a ritual', () => {
  const request = asked('ritual')
  expect(ask(journal, { id: 'again', who: 'ben', thing: 'mill', asks: 'ritual' })).toEqual({
    refused: 'alreadyAsked',
  })
  expect(teach(replica, request, { written: 'x' }, 'grantXp')).toEqual({ refused: 'holdsNoCreep' })
  replica.play(answer(replica, request))
  expect(openRequests(journal)).toEqual([])
})

test('to the players an award that is held is the same as finding nothing', () => {
  fill(3)
  const request = asked('investigating')
  expect(answer(replica, request, 'holdXp').open).toEqual(answer(replica, request).open)
  replica.play(answer(replica, request, 'holdXp'))
  expect([xpOf(journal), heldXp(replica)]).toEqual([0, 150])
})

test('a study that was asked for pays once', () => {
  replica.play(answer(replica, asked('studying'), 'grantXp'))
  expect([xpOf(journal), awardFor(replica, { reason: 'studying', subject: 'mill' })]).toEqual([
    100,
    { refused: 'alreadyDone' },
  ])
})

test('learning costs a corruption and earns 100 a creep, and the source keeps its creep', () => {
  faceTheChoir()
  expect([corruptionOf(journal, 'ann'), xpOf(journal), trueCreep(replica, 'mill')]).toEqual([1, 200, 2])
})

test('a casting counts down d6 rounds, then deals 1d6 and all the SP spent, through a horde', () => {
  faceTheChoir()
  replica.play(beginCasting(journal, { who: 'ann', ritual: 'asked' }, faces(2)))
  replica.play(pledge(journal, { who: 'ann', casting: cast().id, points: 1 }))
  expect(pledge(journal, { who: 'ben', casting: cast().id, points: 3 })).toEqual({ refused: 'notEnoughSp' })
  replica.play(pledge(journal, { who: 'ben', casting: cast().id, points: 2 }))
  rounds(1)
  expect([cast().roundsLeft, replica.sheet('ben'), finishCasting(journal, cast().id, faces())]).toEqual([
    1,
    'HP 4/4, SP 2/2, creep 2',
    { refused: 'nothingDue' },
  ])
  rounds(1)
  replica.play(finishCasting(journal, cast().id, faces(3)))
  replica.play(bookkeeping(replica))
  expect([health(), replica.sheet('ann'), replica.sheet('ben')]).toEqual([
    [0, 2],
    'HP 3/3, SP 4/5, creep 4',
    'HP 4/4, SP 0/2, creep 2',
  ])
  expect([casts(journal), dueFor(journal, 'ben').kind]).toEqual([[], 'corruption'])
})

test('a ritual does nothing to Hit Dice', () => {
  faceTheChoir('hd')
  replica.play(beginCasting(journal, { who: 'ann', ritual: 'asked' }, faces(1)))
  rounds(1)
  replica.play(finishCasting(journal, cast().id, faces(6)))
  replica.play(bookkeeping(replica))
  expect(health()).toEqual([4, 4])
})

test('it breaks only when every caster is at 0, and then nothing is paid', () => {
  faceTheChoir()
  replica.play(beginCasting(journal, { who: 'ann', ritual: 'asked' }, faces(3)))
  replica.play(pledge(journal, { who: 'ben', casting: cast().id, points: 1 }))
  replica.play(takeHarm(journal, { who: 'ann', track: 'sp', points: 5 }))
  expect(cast().stage).toBe('counting')
  replica.play(takeHarm(journal, { who: 'ben', track: 'hp', points: 4 }))
  rounds(1)
  replica.play(morning(journal))
  expect(cast().stage).toBe('broken')
  replica.play(finishCasting(journal, cast().id, faces()))
  expect([casts(journal), bookkeeping(replica), replica.sheet('ben')]).toEqual([
    [],
    undefined,
    'HP 1/4, SP 2/2, creep 2',
  ])
})

test('apart: two phones count the same round and finish the same ritual, and it hurts once', () => {
  faceTheChoir()
  replica.play(beginCasting(journal, { who: 'ann', ritual: 'asked' }, faces(1)))
  const first = replica.apart()
  for (const [at, die] of [
    [first, 1],
    [replica, 3],
  ]) {
    at.play(nextRound(at.journal))
    at.play(finishCasting(at.journal, 'asked:1', faces(die)))
  }
  replica.play(bookkeeping(replica))
  replica.meet(first)
  for (let entry = bookkeeping(replica); entry; entry = bookkeeping(replica)) replica.play(entry)
  expect(health()).toEqual([3, 4])
})

test('a written ritual is secret until learned, and its 1d6 is shared as the casters like', () => {
  const written = writeRitual({ id: 'door', name: 'The long way home', effect: 'Opens the cellar on 1961.' })
  replica.play(written)
  fill(1)
  learn({ written: 'door' })
  expect([written.open, untaught(replica)]).toEqual([undefined, []])
  replica.play(beginCasting(journal, { who: 'ann', ritual: 'door' }, faces(1)))
  replica.play(pledge(journal, { who: 'ben', casting: cast().id, points: 0 }))
  rounds(1)
  replica.play(finishCasting(journal, cast().id, faces(5)))
  expect(shareToll(journal, { casting: cast().id, shares: [3, 1] })).toEqual({ refused: 'sharesWrong' })
  replica.play(shareToll(journal, { casting: cast().id, shares: [4, 1] }))
  expect([replica.sheet('ann'), replica.sheet('ben'), casts(journal)]).toEqual([
    'HP 3/3, SP 1/5, creep 4',
    'HP 4/4, SP 1/2, creep 2',
    [],
  ])
})

test('a request pays for the creep that was there when it was made', () => {
  fill(9)
  replica.play(spend(replica, { thing: 'mill', points: 1 }))
  const [investigating, ritual] = [
    asked('investigating', 'one'),
    asked('ritual', 'two') && openRequests(journal)[1],
  ]
  replica.play(
    spawn(
      replica,
      { id: 'choir', thing: 'mill', name: 'The choir', kind: 'sd', dice: 4, copies: 1, hidden: true },
      faces(1, 1, 1, 1),
    ),
  )
  replica.play(answer(replica, investigating, 'grantXp'))
  expect([trueCreep(replica, 'mill'), xpOf(journal)]).toEqual([0, 400])
  replica.play(teach(replica, ritual, { creature: 'choir' }, 'grantXp'))
  expect([xpOf(journal), creatures(journal).get('choir')]).toEqual([
    1200,
    { id: 'choir', name: 'The choir', standing: 0, unseen: true },
  ])
})

test('a caster who is hurt after pledging adds only the SP that is left', () => {
  faceTheChoir()
  replica.play(beginCasting(journal, { who: 'ann', ritual: 'asked' }, faces(1)))
  replica.play(pledge(journal, { who: 'ann', casting: cast().id, points: 5 }))
  replica.play(takeHarm(journal, { who: 'ann', track: 'sp', points: 3 }))
  rounds(1)
  replica.play(finishCasting(journal, cast().id, faces(1)))
  replica.play(bookkeeping(replica))
  expect([health(), replica.sheet('ann')]).toEqual([[1, 4], 'HP 3/3, SP 0/5, creep 4'])
})

test('the ritual against a hidden creature writes its name in the open journal, and none of its figures', () => {
  fill(5)
  const choir = { id: 'choir', thing: 'mill', name: 'The choir', kind: 'sd', dice: 2, copies: 1 }
  replica.play(spawn(replica, { ...choir, hidden: true }, faces(3, 4)))
  expect(teach(replica, asked('ritual'), { creature: 'choir' }, 'holdXp').open.facts).toEqual([
    ['ritual', 'asked', { who: 'ann', creature: 'choir' }],
    ['creature', 'choir', { name: 'The choir', standing: 0, unseen: true }],
    ['paid', 'answer:asked', { xp: 0 }],
  ])
})
