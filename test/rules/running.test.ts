import { beforeEach, expect, test } from 'vitest'
import { awardFor, pay } from '../../src/games/town/rules/awards.ts'
import { morning, startSession } from '../../src/games/town/rules/calendar.ts'
import { nextRound } from '../../src/games/town/rules/casting.ts'
import { takeHarm } from '../../src/games/town/rules/character.ts'
import { correct } from '../../src/games/town/rules/corrections.ts'
import { give } from '../../src/games/town/rules/creep.ts'
import { unsealedPages, unsealLedger } from '../../src/games/town/rules/disclosing.ts'
import { dueFor } from '../../src/games/town/rules/dues.ts'
import { dueForGm } from '../../src/games/town/rules/gmDues.ts'
import {
  place,
  poolLeft,
  prepare,
  secretsOf,
  trueCreep,
  unrevealed,
  writeNote,
} from '../../src/games/town/rules/ledger.ts'
import { merge } from '../../src/games/town/rules/merging.ts'
import { clearScene, sceneOf, setScene } from '../../src/games/town/rules/scene.ts'
import { nameThing } from '../../src/games/town/rules/things.ts'
import { goodScene } from '../../src/games/town/rules/ties.ts'
import { creepOf, knownThings, tiesOf } from '../../src/games/town/rules/town.ts'
import { canUndo } from '../../src/games/town/rules/undoing.ts'
import { endSession } from '../../src/rules/calendar.ts'
import { characters } from '../../src/rules/party.ts'
import { catchUp, claim, removeCharacter, setAway, standIn } from '../../src/rules/seating.ts'
import { desk, faces, openMillbrook, town } from './desk.ts'

beforeEach(openMillbrook)

const known = () => knownThings(town).map(({ id }) => id)

test('apart: a person named twice is offered as a merge that sums them, and can be undone', () => {
  const away = desk.apart()
  away.play(nameThing({ id: 'twin', name: 'mr pike', kind: 'person' }))
  for (const [at, thing] of [
    [desk, 'pike'],
    [away, 'twin'],
  ]) {
    at.play(give(at.town, { who: 'ann', thing }))
    at.play(goodScene(at.town, { who: 'ann', thing }, faces(2)))
    at.play(writeNote(at, { thing, note: `On ${thing}` }))
  }
  away.play(place(away, 'twin'))
  expect(dueForGm(desk.meet(away))).toMatchObject({
    kind: 'double',
    thing: { id: 'twin' },
    into: { id: 'pike' },
  })
  const merged = desk.play(merge(desk, { thing: 'twin', into: 'pike' }))
  const pike = () => [trueCreep(desk, 'pike'), tiesOf(town, 'pike'), secretsOf(desk, 'pike').note]
  expect([known(), unrevealed(desk), pike()]).toEqual([['mill', 'pike'], [], [3, 4, 'On pike\n\nOn twin']])
  desk.undo(merged)
  expect([known(), pike()]).toEqual([
    ['mill', 'pike', 'twin'],
    [1, 2, 'On pike'],
  ])
})

test('merging a secret thing into one that a player named tells the players nothing', () => {
  desk.play(prepare({ id: 'plan', name: 'Mill', kind: 'place' }))
  desk.play(place(desk, 'plan'))
  const merging = merge(desk, { thing: 'mill', into: 'plan' })
  desk.play(merging)
  expect([merging.open, trueCreep(desk, 'mill'), unrevealed(desk)]).toEqual([undefined, 1, []])
})

test('the GM corrects any number, with a reason; a thing’s creep is corrected in secret', () => {
  expect(correct(desk, { account: 'creep:ann', to: 1, reason: ' ' })).toEqual({ refused: 'noReason' })
  expect(correct(desk, { account: 'now/hp:ann', to: 4, reason: 'Oops' })).toEqual({ refused: 'outOfBounds' })
  for (const [account, to] of [
    ['creep:ann', 1],
    ['max/hp:ann', 6],
    ['max/sp:ann', 2],
    ['creep:mill', 5],
    ['pool:1', 3],
  ])
    desk.play(correct(desk, { account, to, reason: 'Oops' }))
  expect([
    desk.sheet('ann'),
    creepOf(town, 'mill'),
    trueCreep(desk, 'mill'),
    town.pool('pool:1'),
    poolLeft(desk),
  ]).toEqual(['HP 3/6, SP 2/2, creep 1', 0, 5, 1, 3])
})

test('ending a session empties the pool until the next begins', () => {
  desk.play(endSession(town))
  expect([poolLeft(desk), dueForGm(desk)]).toEqual([0, { kind: 'nextSession' }])
  desk.play(startSession(town))
  expect([poolLeft(desk), dueForGm(desk)]).toEqual([1, undefined])
})

test('apart: a player returns after missing sessions, overwrites nothing, and gets one catch-up', () => {
  desk.play(takeHarm(town, { who: 'ben', track: 'hp', points: 3 }))
  const oldPhone = desk.apart()
  desk.play(setAway(town, { who: 'ben', away: true }))
  for (const step of [startSession, morning, morning]) desk.play(step(town))
  expect(dueFor(town, 'ben')).toBeUndefined()
  desk.play(setAway(town, { who: 'ben', away: false }))
  expect([oldPhone.meet(desk).sheet('ben'), dueFor(oldPhone.town, 'ben')]).toEqual([
    'HP 3/4, SP 2/2, creep 2',
    { kind: 'catchUp', since: 7 },
  ])
  desk.play(catchUp(town, 'ben'))
  expect(dueFor(town, 'ben')).toBeUndefined()
})

test('a friend stands in until the player claims the character', () => {
  desk.play(standIn(town, { who: 'ben', member: 'one' }))
  expect(characters(town).get('ben')).toMatchObject({ player: 'two', standIn: 'one' })
  desk.play(claim(town, { who: 'ben', player: 'new phone' }))
  expect(characters(town).get('ben')).toMatchObject({ player: 'new phone', standIn: null })
})

test('a removed character stays removed when a phone that was away plays on', () => {
  const away = desk.apart()
  desk.play(removeCharacter(town, 'ben'))
  for (const step of [morning, morning, (at) => claim(at, { who: 'ben', player: 'two' })])
    away.play(step(away.town))
  expect([...characters(desk.meet(away).town).keys()]).toEqual(['ann'])
})

test('unsealing shows everyone every page, prepared things included', () => {
  desk.play(prepare({ id: 'well', name: 'The well', kind: 'place' }))
  desk.play(place(desk, 'well'))
  desk.play(writeNote(desk, { thing: 'pike', alias: 'the janitor' }))
  for (const page of unsealLedger(desk)) desk.play(page)
  expect([...unsealedPages(town).values()].map(({ name, holds, alias }) => [name, holds, alias])).toEqual([
    ['The mill', 0, ''],
    ['Mr. Pike', 0, 'the janitor'],
    ['The well', 1, ''],
  ])
})

test('the scene is the last eight things to enter it, so an old one can always be brought back', () => {
  const scene = () =>
    sceneOf(town)
      .map(({ id }) => id)
      .join(' ')
  for (const id of 'abcdefg') desk.play(nameThing({ id, name: id, kind: 'item' }))
  expect(scene()).toBe('g f e d c b a pike')
  desk.play(setScene(town, { thing: 'mill', inScene: true }))
  expect(scene()).toBe('mill g f e d c b a')
  desk.play(clearScene(town))
  expect(scene()).toBe('')
})

test('creep that was investigated under one name does not pay again after a merge', () => {
  desk.play(nameThing({ id: 'twin', name: 'Mill', kind: 'place' }))
  for (const thing of ['twin', 'twin', 'mill']) desk.play(give(town, { who: 'ann', thing }))
  desk.play(pay(desk, { reason: 'investigating', subject: 'twin' }, 'grantXp'))
  desk.play(merge(desk, { thing: 'twin', into: 'mill' }))
  expect(awardFor(desk, { reason: 'investigating', subject: 'mill' }).xp).toBe(50)
})

test('only the latest morning, round and session can be undone, and never the first session', () => {
  const undoable = (kind) =>
    town.lines.flatMap(({ entry: { deed } }) => (deed.kind === kind ? [canUndo(town, deed)] : []))
  expect(undoable('session')).toEqual([false])
  for (const step of [startSession, morning, nextRound]) for (const _ of [1, 2]) desk.play(step(town))
  expect(['session', 'morning', 'round'].map(undoable)).toEqual([
    [false, false, true],
    [false, true],
    [false, true],
  ])
})
