import { beforeEach, expect, test } from 'vitest'
import { awardFor } from '../../src/games/town/rules/awards.ts'
import { morning } from '../../src/games/town/rules/calendar.ts'
import { rollCharacter, takeHarm } from '../../src/games/town/rules/character.ts'
import { correct } from '../../src/games/town/rules/corrections.ts'
import {
  afflict,
  afflictionsOf,
  corruptionOf,
  memorials,
  sacrifice,
  takeCorruption,
} from '../../src/games/town/rules/corruption.ts'
import { dueFor } from '../../src/games/town/rules/dues.ts'
import { dueForGm } from '../../src/games/town/rules/gmDues.ts'
import { griefTurn, grieve, lose, refundGrief } from '../../src/games/town/rules/grief.ts'
import { goodScene, heal, quarrel } from '../../src/games/town/rules/ties.ts'
import { tiesOf } from '../../src/games/town/rules/town.ts'
import { consequencesOfUndoing } from '../../src/games/town/rules/undoing.ts'
import { characters } from '../../src/rules/party.ts'
import { seatEarlier, setAway } from '../../src/rules/seating.ts'
import { desk, faces, openMillbrook, town } from './desk.ts'

beforeEach(openMillbrook)

const hurt = (who, track, points, at = desk) => at.play(takeHarm(at.town, { who, track, points }))
const set = (account, to) => desk.play(correct(desk, { account, to, reason: 'Setting up' }))
const corrupt = (who, at = desk) => at.play(takeCorruption(at.town, { who, key: dueFor(at.town, who).key }))
const take = (who, points, at = desk) => at.play(grieve(at.town, { who, points }))
const pikeDies = (at = desk) => at.play(lose(at.town, { thing: 'pike', fate: 'dead' }))

/** Drops Ben's SP to 0 from 1, takes the corruption, and returns the changes that it brings. */
function fall() {
  if (town.track('sp:ben').now === 0) set('now/sp:ben', 1)
  hurt('ben', 'sp', 9)
  corrupt('ben')
  const changes = []
  for (let due = dueFor(town, 'ben'); due; due = dueFor(town, 'ben')) {
    changes.push(due.affliction)
    desk.play(afflict(town, { who: 'ben', key: due.key, prompt: 0 }))
  }
  return changes.join(' and ')
}

test('reaching 0 gives one corruption, and no more until the track has risen', () => {
  hurt('ann', 'hp', 5)
  expect(dueFor(town, 'ann')).toMatchObject({ kind: 'corruption', cause: 'hp' })
  corrupt('ann')
  hurt('ann', 'hp', 2)
  expect([desk.sheet('ann'), corruptionOf(town, 'ann'), dueFor(town, 'ann')]).toEqual([
    'HP 0/3, SP 5/5, creep 4',
    1,
    undefined,
  ])
  desk.play(morning(town))
  hurt('ann', 'hp', 1)
  corrupt('ann')
  expect(corruptionOf(town, 'ann')).toBe(2)
})

test('apart: two hits that each reached 0 are one corruption, even if both phones took it', () => {
  const gm = desk.apart()
  for (const at of [desk, gm]) {
    hurt('ann', 'hp', 3, at)
    corrupt('ann', at)
  }
  expect([desk.meet(gm).sheet('ann'), corruptionOf(town, 'ann'), dueFor(town, 'ann')]).toEqual([
    'HP 0/3, SP 5/5, creep 4',
    1,
    undefined,
  ])
})

test('apart: two hits that reach 0 only together bring one corruption when the phones meet', () => {
  const gm = desk.apart()
  for (const at of [desk, gm]) hurt('ann', 'hp', 2, at)
  expect(dueFor(town, 'ann')).toBeUndefined()
  desk.meet(gm)
  corrupt('ann')
  expect([corruptionOf(town, 'ann'), dueFor(town, 'ann')]).toEqual([1, undefined])
})

test('undoing the hit behind a corruption says first that the corruption stays', () => {
  const hit = hurt('ann', 'hp', 3)
  corrupt('ann')
  expect(consequencesOfUndoing(town, town.line(hit))).toEqual([{ kind: 'corruptionStays', about: 'ann' }])
})

test('every gain above maximum SP deludes, above maximum HP mutates, and one can do both', () => {
  expect(Array.from({ length: 6 }, fall)).toEqual([
    '',
    '',
    'delusion',
    'delusion',
    'mutation and delusion',
    'mutation and delusion',
  ])
})

test('by house rule only the gain that crosses a maximum does', () => {
  desk.houseRule('afflictionWhenCrossing')
  expect(Array.from({ length: 6 }, fall)).toEqual(['', '', 'delusion', '', 'mutation', ''])
})

test('a player can write their own delusion', () => {
  set('corruption:ben', 2)
  hurt('ben', 'sp', 2)
  corrupt('ben')
  desk.play(afflict(town, { who: 'ben', key: dueFor(town, 'ben').key, said: ' The moon is wrong. ' }))
  expect(afflictionsOf(town, 'ben')).toMatchObject([{ affliction: 'delusion', said: 'The moon is wrong.' }])
})

test('a sacrifice replaces the corruption and heals by the level; the next character is owed each level', () => {
  set('xp', 4000)
  hurt('ann', 'sp', 4)
  expect(sacrifice(town, { who: 'ben', key: 'x', heir: 'ann', track: 'sp' })).toEqual({
    refused: 'nothingDue',
  })
  hurt('ben', 'hp', 4)
  desk.play(
    sacrifice(town, { who: 'ben', key: dueFor(town, 'ben').key, heir: 'ann', track: 'sp', said: 'Run.' }),
  )
  expect([desk.sheet('ann'), corruptionOf(town, 'ben'), [...characters(town).keys()]]).toEqual([
    'HP 3/3, SP 4/5, creep 4',
    0,
    ['ann'],
  ])
  expect(memorials(town).get('ben')).toMatchObject({
    gone: 'sacrificed',
    heir: 'ann',
    lastWords: 'Run.',
  })
  desk.play(rollCharacter(town, { who: 'cy', player: 'two' }, faces(1, 1, 1)))
  expect(dueFor(town, 'cy')).toEqual({ kind: 'level', level: 2 })
})

test('a fight lowers ties by the level, not below 0', () => {
  set('xp', 2000)
  set('ties:pike', 3)
  const after = [0, 1].map(
    () => desk.play(quarrel(town, { who: 'ann', thing: 'pike' })) && tiesOf(town, 'pike'),
  )
  expect([after, quarrel(town, { who: 'ann', thing: 'pike' })]).toEqual([[1, 0], { refused: 'noTies' }])
})

test('grief goes round in seat order, at least 1 each, and passes over anyone at 0', () => {
  set('ties:pike', 6)
  pikeDies()
  expect([grieve(town, { who: 'ben', points: 1 }), grieve(town, { who: 'ann', points: 0 })]).toEqual([
    { refused: 'nothingDue' },
    { refused: 'badAmount' },
  ])
  take('ann', 1)
  expect(griefTurn(town)).toMatchObject({ who: 'ben', left: 5, most: 2 })
  take('ben', 2)
  take('ann', 1)
  expect(griefTurn(town)).toMatchObject({ who: 'ann', left: 2, most: 2 })
  take('ann', 2)
  expect([griefTurn(town), desk.sheet('ann'), tiesOf(town, 'pike')]).toEqual([
    undefined,
    'HP 3/3, SP 1/5, creep 4',
    0,
  ])
  expect([
    awardFor(desk, { reason: 'surviving' }),
    goodScene(town, { who: 'ann', thing: 'pike' }, faces(1)),
  ]).toEqual([{ refused: 'nothingDue' }, { refused: 'lostToUs' }])
})

test('once nobody has SP, the remainder goes round too, with no further corruption', () => {
  set('ties:pike', 10)
  pikeDies()
  take('ann', 5)
  take('ben', 2)
  for (const who of ['ann', 'ben']) corrupt(who)
  expect(griefTurn(town)).toMatchObject({ who: 'ann', left: 3, most: 3 })
  take('ann', 1)
  take('ben', 2)
  expect([griefTurn(town), dueFor(town, 'ann'), dueFor(town, 'ben')]).toEqual([
    undefined,
    undefined,
    undefined,
  ])
})

test('grief follows a change of seats, and leaves out the absent', () => {
  set('ties:pike', 4)
  desk.play(seatEarlier(town, 'ben'))
  pikeDies()
  expect(griefTurn(town).who).toBe('ben')
  desk.play(setAway(town, { who: 'ben', away: true }))
  take('ann', 1)
  expect(griefTurn(town).who).toBe('ann')
})

test('apart: a turn taken on two phones is taken once', () => {
  set('ties:pike', 4)
  pikeDies()
  const gm = desk.apart()
  take('ann', 1)
  take('ann', 3, gm)
  expect(griefTurn(desk.meet(gm).town)).toMatchObject({ who: 'ben', left: 3 })
})

test('apart: ties are spent as the person dies; both stand, and one tap refunds the difference', () => {
  set('ties:pike', 4)
  hurt('ben', 'hp', 3)
  const away = desk.apart()
  away.play(heal(away.town, { who: 'ben', thing: 'pike', track: 'hp', points: 3 }))
  pikeDies()
  take('ann', 3)
  expect([desk.meet(away).sheet('ben'), dueForGm(desk)]).toEqual([
    'HP 4/4, SP 2/2, creep 2',
    { kind: 'refund', thing: 'pike', points: 3 },
  ])
  desk.play(refundGrief(town, 'pike'))
  expect([desk.sheet('ann'), griefTurn(town), tiesOf(town, 'pike'), dueForGm(desk)]).toEqual([
    'HP 3/3, SP 4/5, creep 4',
    undefined,
    0,
    undefined,
  ])
})

test('apart: ties earned as the person dies are grieved in a second round', () => {
  const away = desk.apart()
  away.play(goodScene(away.town, { who: 'ben', thing: 'pike' }, faces(2)))
  pikeDies()
  expect(dueForGm(desk.meet(away)).kind).toBe('lateTies')
  pikeDies()
  expect(griefTurn(town)).toMatchObject({ who: 'ann', left: 2 })
})

test('apart: a refund goes to whoever took shock last, and a second one to whoever came before', () => {
  set('ties:pike', 3)
  hurt('ben', 'hp', 3)
  const visits = [desk.apart(), desk.apart()]
  pikeDies()
  take('ann', 2)
  take('ben', 1)
  const refunded = visits.map((away) => {
    away.play(heal(away.town, { who: 'ben', thing: 'pike', track: 'hp', points: 1 }))
    desk.meet(away).play(refundGrief(town, 'pike'))
    return ['ann', 'ben'].map((who) => town.track(`sp:${who}`).now)
  })
  expect(refunded).toEqual([
    [3, 2],
    [4, 2],
  ])
})
