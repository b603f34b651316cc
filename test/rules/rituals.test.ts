import { beforeEach, expect, test } from 'vitest'
import { answer, teach, untaught, writeRitual } from '../../src/games/town/rules/answers.ts'
import { awardFor, heldXp } from '../../src/games/town/rules/awards.ts'
import { morning } from '../../src/games/town/rules/calendar.ts'
import {
  beginCasting,
  finishCasting,
  nextRound,
  pledge,
  shareToll,
} from '../../src/games/town/rules/casting.ts'
import { takeHarm } from '../../src/games/town/rules/character.ts'
import { correct } from '../../src/games/town/rules/corrections.ts'
import { corruptionOf, takeCorruption } from '../../src/games/town/rules/corruption.ts'
import { beasts, healthOf, spawn } from '../../src/games/town/rules/creatures.ts'
import { dueFor } from '../../src/games/town/rules/dues.ts'
import { bookkeeping } from '../../src/games/town/rules/gmDues.ts'
import { spend, trueCreep } from '../../src/games/town/rules/ledger.ts'
import { xpOf } from '../../src/games/town/rules/levels.ts'
import { ask, openRequests } from '../../src/games/town/rules/requests.ts'
import { casts } from '../../src/games/town/rules/rituals.ts'
import { creatures } from '../../src/games/town/rules/town.ts'
import { desk, faces, openMillbrook, town } from './desk.ts'

beforeEach(openMillbrook)

const fill = (to) => desk.play(correct(desk, { account: 'creep:mill', to, reason: 'Fed' }))
const cast = () => casts(town)[0]
const health = () => healthOf(desk, beasts(desk).get('choir')).map(({ now }) => now)
const rounds = (count) => Array.from({ length: count }, () => desk.play(nextRound(town)))

function asked(asks, id = 'asked') {
  desk.play(ask(town, { id, who: 'ann', thing: 'mill', asks }))
  return openRequests(town)[0]
}

function learn(lesson) {
  desk.play(teach(desk, asked('ritual'), lesson, 'grantXp'))
  desk.play(takeCorruption(town, { who: 'ann', key: dueFor(town, 'ann').key }))
}

/** Two creatures with 4 health each, and Ann knows the ritual against them. */
function faceTheChoir(kind = 'sd') {
  fill(5)
  desk.play(
    spawn(
      desk,
      { id: 'choir', thing: 'mill', name: 'The choir', kind, dice: 1, copies: 2, nearLair: true },
      faces(4),
    ),
  )
  learn({ creature: 'choir' })
}

test('players can always ask, but only a thing that holds creep teaches a ritual', () => {
  const request = asked('ritual')
  expect(ask(town, { id: 'again', who: 'ben', thing: 'mill', asks: 'ritual' })).toEqual({
    refused: 'alreadyAsked',
  })
  expect(teach(desk, request, { written: 'x' }, 'grantXp')).toEqual({ refused: 'holdsNoCreep' })
  desk.play(answer(desk, request))
  expect(openRequests(town)).toEqual([])
})

test('to the players an award that is held is the same as finding nothing', () => {
  fill(3)
  const request = asked('investigating')
  expect(answer(desk, request, 'holdXp').open).toEqual(answer(desk, request).open)
  desk.play(answer(desk, request, 'holdXp'))
  expect([xpOf(town), heldXp(desk)]).toEqual([0, 150])
})

test('a study that was asked for pays once', () => {
  desk.play(answer(desk, asked('studying'), 'grantXp'))
  expect([xpOf(town), awardFor(desk, { reason: 'studying', subject: 'mill' })]).toEqual([
    100,
    { refused: 'alreadyDone' },
  ])
})

test('learning costs a corruption and earns 100 a creep, and the source keeps its creep', () => {
  faceTheChoir()
  expect([corruptionOf(town, 'ann'), xpOf(town), trueCreep(desk, 'mill')]).toEqual([1, 200, 2])
})

test('a casting counts down d6 rounds, then deals 1d6 and all the SP spent, through a horde', () => {
  faceTheChoir()
  desk.play(beginCasting(town, { who: 'ann', ritual: 'asked' }, faces(2)))
  desk.play(pledge(town, { who: 'ann', casting: cast().id, points: 1 }))
  expect(pledge(town, { who: 'ben', casting: cast().id, points: 3 })).toEqual({ refused: 'notEnoughSp' })
  desk.play(pledge(town, { who: 'ben', casting: cast().id, points: 2 }))
  rounds(1)
  expect([cast().roundsLeft, desk.sheet('ben'), finishCasting(town, cast().id, faces())]).toEqual([
    1,
    'HP 4/4, SP 2/2, creep 2',
    { refused: 'nothingDue' },
  ])
  rounds(1)
  desk.play(finishCasting(town, cast().id, faces(3)))
  desk.play(bookkeeping(desk))
  expect([health(), desk.sheet('ann'), desk.sheet('ben')]).toEqual([
    [0, 2],
    'HP 3/3, SP 4/5, creep 4',
    'HP 4/4, SP 0/2, creep 2',
  ])
  expect([casts(town), dueFor(town, 'ben').kind]).toEqual([[], 'corruption'])
})

test('a ritual does nothing to Hit Dice', () => {
  faceTheChoir('hd')
  desk.play(beginCasting(town, { who: 'ann', ritual: 'asked' }, faces(1)))
  rounds(1)
  desk.play(finishCasting(town, cast().id, faces(6)))
  desk.play(bookkeeping(desk))
  expect(health()).toEqual([4, 4])
})

test('it breaks only when every caster is at 0, and then nothing is paid', () => {
  faceTheChoir()
  desk.play(beginCasting(town, { who: 'ann', ritual: 'asked' }, faces(3)))
  desk.play(pledge(town, { who: 'ben', casting: cast().id, points: 1 }))
  desk.play(takeHarm(town, { who: 'ann', track: 'sp', points: 5 }))
  expect(cast().stage).toBe('counting')
  desk.play(takeHarm(town, { who: 'ben', track: 'hp', points: 4 }))
  rounds(1)
  desk.play(morning(town))
  expect(cast().stage).toBe('broken')
  desk.play(finishCasting(town, cast().id, faces()))
  expect([casts(town), bookkeeping(desk), desk.sheet('ben')]).toEqual([
    [],
    undefined,
    'HP 1/4, SP 2/2, creep 2',
  ])
})

test('apart: two phones count the same round and finish the same ritual, and it hurts once', () => {
  faceTheChoir()
  desk.play(beginCasting(town, { who: 'ann', ritual: 'asked' }, faces(1)))
  const first = desk.apart()
  for (const [at, die] of [
    [first, 1],
    [desk, 3],
  ]) {
    at.play(nextRound(at.town))
    at.play(finishCasting(at.town, 'asked:1', faces(die)))
  }
  desk.play(bookkeeping(desk))
  desk.meet(first)
  for (let entry = bookkeeping(desk); entry; entry = bookkeeping(desk)) desk.play(entry)
  expect(health()).toEqual([3, 4])
})

test('a written ritual is secret until learned, and its 1d6 is shared as the casters like', () => {
  const written = writeRitual({ id: 'door', name: 'The long way home', effect: 'Opens the cellar on 1961.' })
  desk.play(written)
  fill(1)
  learn({ written: 'door' })
  expect([written.open, untaught(desk)]).toEqual([undefined, []])
  desk.play(beginCasting(town, { who: 'ann', ritual: 'door' }, faces(1)))
  desk.play(pledge(town, { who: 'ben', casting: cast().id, points: 0 }))
  rounds(1)
  desk.play(finishCasting(town, cast().id, faces(5)))
  expect(shareToll(town, { casting: cast().id, shares: [3, 1] })).toEqual({ refused: 'sharesWrong' })
  desk.play(shareToll(town, { casting: cast().id, shares: [4, 1] }))
  expect([desk.sheet('ann'), desk.sheet('ben'), casts(town)]).toEqual([
    'HP 3/3, SP 1/5, creep 4',
    'HP 4/4, SP 1/2, creep 2',
    [],
  ])
})

test('a request pays for the creep that was there when it was made', () => {
  fill(9)
  desk.play(spend(desk, { thing: 'mill', points: 1 }))
  const [investigating, ritual] = [
    asked('investigating', 'one'),
    asked('ritual', 'two') && openRequests(town)[1],
  ]
  desk.play(
    spawn(
      desk,
      { id: 'choir', thing: 'mill', name: 'The choir', kind: 'sd', dice: 4, copies: 1, hidden: true },
      faces(1, 1, 1, 1),
    ),
  )
  desk.play(answer(desk, investigating, 'grantXp'))
  expect([trueCreep(desk, 'mill'), xpOf(town)]).toEqual([0, 400])
  desk.play(teach(desk, ritual, { creature: 'choir' }, 'grantXp'))
  expect([xpOf(town), creatures(town).get('choir')]).toEqual([
    1200,
    { id: 'choir', name: 'The choir', standing: 0 },
  ])
})

test('a caster who is hurt after pledging adds only the SP that is left', () => {
  faceTheChoir()
  desk.play(beginCasting(town, { who: 'ann', ritual: 'asked' }, faces(1)))
  desk.play(pledge(town, { who: 'ann', casting: cast().id, points: 5 }))
  desk.play(takeHarm(town, { who: 'ann', track: 'sp', points: 3 }))
  rounds(1)
  desk.play(finishCasting(town, cast().id, faces(1)))
  desk.play(bookkeeping(desk))
  expect([health(), desk.sheet('ann')]).toEqual([[1, 4], 'HP 3/3, SP 0/5, creep 4'])
})

test('the ritual against a hidden creature writes its name in the open journal, and none of its figures', () => {
  fill(5)
  const choir = { id: 'choir', thing: 'mill', name: 'The choir', kind: 'sd', dice: 2, copies: 1 }
  desk.play(spawn(desk, { ...choir, hidden: true }, faces(3, 4)))
  expect(teach(desk, asked('ritual'), { creature: 'choir' }, 'holdXp').open.facts).toEqual([
    ['ritual', 'asked', { who: 'ann', creature: 'choir' }],
    ['creature', 'choir', { name: 'The choir', standing: 0 }],
  ])
})
