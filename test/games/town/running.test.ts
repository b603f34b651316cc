import { beforeEach, expect, test } from 'vitest'
import { endSession } from '#core/rules/calendar.ts'
import { catchUp, characters, claim, removeCharacter, setAway, standIn } from '#core/rules/party.ts'
import { game } from '#games/town/index.ts'
import { awardFor, pay } from '#games/town/rules/awards.ts'
import { morning, startSession } from '#games/town/rules/calendar.ts'
import { nextRound } from '#games/town/rules/casting.ts'
import { takeHarm } from '#games/town/rules/character.ts'
import { correct } from '#games/town/rules/corrections.ts'
import { give } from '#games/town/rules/creep.ts'
import { dueFor } from '#games/town/rules/dues.ts'
import { dueForGm } from '#games/town/rules/gmDues.ts'
import { prepare, secretsOf, trueCreep, unrevealed, writeNote } from '#games/town/rules/ledger.ts'
import { merge } from '#games/town/rules/merging.ts'
import { clearScene, sceneOf, setScene } from '#games/town/rules/scene.ts'
import { place, poolLeft } from '#games/town/rules/spending.ts'
import { knownThings, nameThing } from '#games/town/rules/things.ts'
import { goodScene } from '#games/town/rules/ties.ts'
import { creepOf, tiesOf } from '#games/town/rules/town.ts'
import { unsealedPages, unsealLedger } from '#games/town/rules/unsealing.ts'
import { isUndoable } from '#play/perform.ts'
import { faces, journal, openMillbrook, replica } from './replica.ts'

beforeEach(openMillbrook)

const known = () => knownThings(journal).map(({ id }) => id)

test('apart: a person named twice is offered as a merge that sums them, and can be undone', () => {
  const away = replica.apart()
  away.play(nameThing({ id: 'twin', name: 'mr pike', kind: 'person' }))
  for (const [at, thing] of [
    [replica, 'pike'],
    [away, 'twin'],
  ]) {
    at.play(give(at.journal, { who: 'ann', thing }))
    at.play(goodScene(at.journal, { who: 'ann', thing }, faces(2)))
    at.play(writeNote(at, { thing, note: `On ${thing}` }))
  }
  away.play(place(away, 'twin'))
  expect(dueForGm(replica.meet(away))).toMatchObject({
    kind: 'double',
    thing: { id: 'twin' },
    into: { id: 'pike' },
  })
  const merged = replica.play(merge(replica, { thing: 'twin', into: 'pike' }))
  const pike = () => [trueCreep(replica, 'pike'), tiesOf(journal, 'pike'), secretsOf(replica, 'pike').note]
  expect([known(), unrevealed(replica), pike()]).toEqual([['mill', 'pike'], [], [3, 4, 'On pike\n\nOn twin']])
  replica.undo(merged)
  expect([known(), pike()]).toEqual([
    ['mill', 'pike', 'twin'],
    [1, 2, 'On pike'],
  ])
})

test('merging a secret thing into one that a player named tells the players nothing', () => {
  replica.play(prepare({ id: 'plan', name: 'Mill', kind: 'place' }))
  replica.play(place(replica, 'plan'))
  const merging = merge(replica, { thing: 'mill', into: 'plan' })
  replica.play(merging)
  expect([merging.open, trueCreep(replica, 'mill'), unrevealed(replica)]).toEqual([undefined, 1, []])
})

test('the GM corrects any number, with a reason; a thing’s creep is corrected in secret', () => {
  expect(correct(replica, { account: 'creep:ann', to: 1, reason: ' ' })).toEqual({ refused: 'noReason' })
  expect(correct(replica, { account: 'now/hp:ann', to: 4, reason: 'Oops' })).toEqual({
    refused: 'outOfBounds',
  })
  for (const [account, to] of [
    ['creep:ann', 1],
    ['max/hp:ann', 6],
    ['max/sp:ann', 2],
    ['creep:mill', 5],
    ['pool:1', 3],
  ])
    replica.play(correct(replica, { account, to, reason: 'Oops' }))
  expect([
    replica.sheet('ann'),
    creepOf(journal, 'mill'),
    trueCreep(replica, 'mill'),
    journal.pool('pool:1'),
    poolLeft(replica),
  ]).toEqual(['HP 3/6, SP 2/2, creep 1', 0, 5, 1, 3])
})

test('ending a session empties the pool until the next begins', () => {
  replica.play(endSession(journal))
  expect([poolLeft(replica), dueForGm(replica)]).toEqual([0, { kind: 'nextSession' }])
  replica.play(startSession(journal))
  expect([poolLeft(replica), dueForGm(replica)]).toEqual([1, undefined])
})

test('apart: a player returns after missing sessions, overwrites nothing, and gets one catch-up', () => {
  replica.play(takeHarm(journal, { who: 'ben', track: 'hp', points: 3 }))
  const oldPhone = replica.apart()
  replica.play(setAway(journal, { who: 'ben', away: true }))
  for (const step of [startSession, morning, morning]) replica.play(step(journal))
  expect(dueFor(journal, 'ben')).toBeUndefined()
  replica.play(setAway(journal, { who: 'ben', away: false }))
  expect([oldPhone.meet(replica).sheet('ben'), dueFor(oldPhone.journal, 'ben')]).toEqual([
    'HP 3/4, SP 2/2, creep 2',
    { kind: 'catchUp', since: 7 },
  ])
  replica.play(catchUp(journal, 'ben'))
  expect(dueFor(journal, 'ben')).toBeUndefined()
})

test('a friend stands in until the player claims the character', () => {
  replica.play(standIn(journal, { who: 'ben', member: 'one' }))
  expect(characters(journal).get('ben')).toMatchObject({ player: 'two', standIn: 'one' })
  replica.play(claim(journal, { who: 'ben', player: 'new phone' }))
  expect(characters(journal).get('ben')).toMatchObject({ player: 'new phone', standIn: null })
})

test('a removed character stays removed when a phone that was away plays on', () => {
  const away = replica.apart()
  replica.play(removeCharacter(journal, 'ben'))
  for (const step of [morning, morning, (at) => claim(at, { who: 'ben', player: 'two' })])
    away.play(step(away.journal))
  expect([...characters(replica.meet(away).journal).keys()]).toEqual(['ann'])
})

test('unsealing shows everyone every page, prepared things included', () => {
  replica.play(prepare({ id: 'well', name: 'The well', kind: 'place' }))
  replica.play(place(replica, 'well'))
  replica.play(writeNote(replica, { thing: 'pike', alias: 'the janitor' }))
  for (const page of unsealLedger(replica)) replica.play(page)
  expect([...unsealedPages(journal).values()].map(({ name, holds, alias }) => [name, holds, alias])).toEqual([
    ['The mill', 0, ''],
    ['Mr. Pike', 0, 'the janitor'],
    ['The well', 1, ''],
  ])
})

test('the scene is the last eight things to enter it, so an old one can always be brought back', () => {
  const scene = () =>
    sceneOf(journal)
      .map(({ id }) => id)
      .join(' ')
  for (const id of 'abcdefg') replica.play(nameThing({ id, name: id, kind: 'item' }))
  expect(scene()).toBe('g f e d c b a pike')
  replica.play(setScene(journal, { thing: 'mill', inScene: true }))
  expect(scene()).toBe('mill g f e d c b a')
  replica.play(clearScene(journal))
  expect(scene()).toBe('')
})

test('creep that was investigated under one name does not pay again after a merge', () => {
  replica.play(nameThing({ id: 'twin', name: 'Mill', kind: 'place' }))
  for (const thing of ['twin', 'twin', 'mill']) replica.play(give(journal, { who: 'ann', thing }))
  replica.play(pay(replica, { reason: 'investigating', subject: 'twin' }, 'grantXp'))
  replica.play(merge(replica, { thing: 'twin', into: 'mill' }))
  expect(awardFor(replica, { reason: 'investigating', subject: 'mill' }).xp).toBe(50)
})

test('only the latest morning, round and session can be undone, and never the first session', () => {
  const undoable = (kind) =>
    journal.entries.flatMap((entry) => (entry.event.kind === kind ? [isUndoable(game, journal, entry)] : []))
  expect(undoable('session')).toEqual([false])
  for (const step of [startSession, morning, nextRound]) for (const _ of [1, 2]) replica.play(step(journal))
  expect(['session', 'morning', 'round'].map(undoable)).toEqual([
    [false, false, true],
    [false, true],
    [false, true],
  ])
})
