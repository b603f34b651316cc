import { beforeEach, expect, test } from 'vitest'
import { characters, seatEarlier, setAway } from '#core/rules/party.ts'
import { awardFor } from '#games/town/rules/awards.ts'
import { morning } from '#games/town/rules/calendar.ts'
import { rollCharacter, takeHarm } from '#games/town/rules/character.ts'
import { correct } from '#games/town/rules/corrections.ts'
import {
  afflict,
  afflictionsOf,
  corruptionOf,
  memorials,
  sacrifice,
  takeCorruption,
} from '#games/town/rules/corruption.ts'
import { dueFor } from '#games/town/rules/dues.ts'
import { dueForGm } from '#games/town/rules/gmDues.ts'
import { griefTurn, grieve, lose, refundGrief } from '#games/town/rules/grief.ts'
import { goodScene, heal, quarrel } from '#games/town/rules/ties.ts'
import { tiesOf } from '#games/town/rules/town.ts'
import { faces, journal, openMillbrook, replica } from './replica.ts'

beforeEach(openMillbrook)

const hurt = (who, track, points, at = replica) => at.play(takeHarm(at.journal, { who, track, points }))
const set = (account, to) => replica.play(correct(replica, { account, to, reason: 'Setting up' }))
const corrupt = (who, at = replica) =>
  at.play(takeCorruption(at.journal, { who, key: dueFor(at.journal, who).key }))
const take = (who, points, at = replica) => at.play(grieve(at.journal, { who, points }))
const pikeDies = (at = replica) => at.play(lose(at.journal, { thing: 'pike', fate: 'dead' }))

/** Drops Ben's SP to 0 from 1, takes the corruption, and returns the changes that it brings. */
function fall() {
  if (journal.track('sp:ben').now === 0) set('now/sp:ben', 1)
  hurt('ben', 'sp', 9)
  corrupt('ben')
  const changes = []
  for (let due = dueFor(journal, 'ben'); due; due = dueFor(journal, 'ben')) {
    changes.push(due.affliction)
    replica.play(afflict(journal, { who: 'ben', key: due.key, prompt: 0 }))
  }
  return changes.join(' and ')
}

test('reaching 0 gives one corruption, and no more until the track has risen', () => {
  hurt('ann', 'hp', 5)
  expect(dueFor(journal, 'ann')).toMatchObject({ kind: 'corruption', cause: 'hp' })
  corrupt('ann')
  hurt('ann', 'hp', 2)
  expect([replica.sheet('ann'), corruptionOf(journal, 'ann'), dueFor(journal, 'ann')]).toEqual([
    'HP 0/3, SP 5/5, creep 4',
    1,
    undefined,
  ])
  replica.play(morning(journal))
  hurt('ann', 'hp', 1)
  corrupt('ann')
  expect(corruptionOf(journal, 'ann')).toBe(2)
})

test('apart: two hits that each reached 0 are one corruption, even if both phones took it', () => {
  const gm = replica.apart()
  for (const at of [replica, gm]) {
    hurt('ann', 'hp', 3, at)
    corrupt('ann', at)
  }
  expect([replica.meet(gm).sheet('ann'), corruptionOf(journal, 'ann'), dueFor(journal, 'ann')]).toEqual([
    'HP 0/3, SP 5/5, creep 4',
    1,
    undefined,
  ])
})

test('apart: two hits that reach 0 only together bring one corruption when the phones meet', () => {
  const gm = replica.apart()
  for (const at of [replica, gm]) hurt('ann', 'hp', 2, at)
  expect(dueFor(journal, 'ann')).toBeUndefined()
  replica.meet(gm)
  corrupt('ann')
  expect([corruptionOf(journal, 'ann'), dueFor(journal, 'ann')]).toEqual([1, undefined])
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
  replica.houseRule('afflictionWhenCrossing')
  expect(Array.from({ length: 6 }, fall)).toEqual(['', '', 'delusion', '', 'mutation', ''])
})

test('a player can write their own delusion', () => {
  set('corruption:ben', 2)
  hurt('ben', 'sp', 2)
  corrupt('ben')
  replica.play(
    afflict(journal, { who: 'ben', key: dueFor(journal, 'ben').key, said: ' The moon is wrong. ' }),
  )
  expect(afflictionsOf(journal, 'ben')).toMatchObject([
    { affliction: 'delusion', said: 'The moon is wrong.' },
  ])
})

test('a sacrifice replaces the corruption and heals by the level; the next character is owed each level', () => {
  set('xp', 4000)
  hurt('ann', 'sp', 4)
  expect(sacrifice(journal, { who: 'ben', key: 'x', heir: 'ann', track: 'sp' })).toEqual({
    refused: 'nothingDue',
  })
  hurt('ben', 'hp', 4)
  replica.play(
    sacrifice(journal, {
      who: 'ben',
      key: dueFor(journal, 'ben').key,
      heir: 'ann',
      track: 'sp',
      said: 'Run.',
    }),
  )
  expect([replica.sheet('ann'), corruptionOf(journal, 'ben'), [...characters(journal).keys()]]).toEqual([
    'HP 3/3, SP 4/5, creep 4',
    0,
    ['ann'],
  ])
  expect(memorials(journal).get('ben')).toMatchObject({
    gone: 'sacrificed',
    heir: 'ann',
    lastWords: 'Run.',
  })
  replica.play(rollCharacter(journal, { who: 'cy', player: 'two' }, faces(1, 1, 1)))
  expect(dueFor(journal, 'cy')).toEqual({ kind: 'level', level: 2 })
})

test('a fight lowers ties by the level, not below 0', () => {
  set('xp', 2000)
  set('ties:pike', 3)
  const after = [0, 1].map(
    () => replica.play(quarrel(journal, { who: 'ann', thing: 'pike' })) && tiesOf(journal, 'pike'),
  )
  expect([after, quarrel(journal, { who: 'ann', thing: 'pike' })]).toEqual([[1, 0], { refused: 'noTies' }])
})

test('grief goes round in seat order, at least 1 each, and passes over anyone at 0', () => {
  set('ties:pike', 6)
  pikeDies()
  expect([grieve(journal, { who: 'ben', points: 1 }), grieve(journal, { who: 'ann', points: 0 })]).toEqual([
    { refused: 'nothingDue' },
    { refused: 'badAmount' },
  ])
  take('ann', 1)
  expect(griefTurn(journal)).toMatchObject({ who: 'ben', left: 5, most: 2 })
  take('ben', 2)
  take('ann', 1)
  expect(griefTurn(journal)).toMatchObject({ who: 'ann', left: 2, most: 2 })
  take('ann', 2)
  expect([griefTurn(journal), replica.sheet('ann'), tiesOf(journal, 'pike')]).toEqual([
    undefined,
    'HP 3/3, SP 1/5, creep 4',
    0,
  ])
  expect([
    awardFor(replica, { reason: 'surviving' }),
    goodScene(journal, { who: 'ann', thing: 'pike' }, faces(1)),
  ]).toEqual([{ refused: 'nothingDue' }, { refused: 'lostToUs' }])
})

test('once nobody has SP, the remainder goes round too, with no further corruption', () => {
  set('ties:pike', 10)
  pikeDies()
  take('ann', 5)
  take('ben', 2)
  for (const who of ['ann', 'ben']) corrupt(who)
  expect(griefTurn(journal)).toMatchObject({ who: 'ann', left: 3, most: 3 })
  take('ann', 1)
  take('ben', 2)
  expect([griefTurn(journal), dueFor(journal, 'ann'), dueFor(journal, 'ben')]).toEqual([
    undefined,
    undefined,
    undefined,
  ])
})

test('grief follows a change of seats, and leaves out the absent', () => {
  set('ties:pike', 4)
  replica.play(seatEarlier(journal, 'ben'))
  pikeDies()
  expect(griefTurn(journal).who).toBe('ben')
  replica.play(setAway(journal, { who: 'ben', away: true }))
  take('ann', 1)
  expect(griefTurn(journal).who).toBe('ann')
})

test('apart: a turn taken on two phones is taken once', () => {
  set('ties:pike', 4)
  pikeDies()
  const gm = replica.apart()
  take('ann', 1)
  take('ann', 3, gm)
  expect(griefTurn(replica.meet(gm).journal)).toMatchObject({ who: 'ben', left: 3 })
})

test('apart: ties are spent as the person dies; both stand, and one tap refunds the difference', () => {
  set('ties:pike', 4)
  hurt('ben', 'hp', 3)
  const away = replica.apart()
  away.play(heal(away.journal, { who: 'ben', thing: 'pike', track: 'hp', points: 3 }))
  pikeDies()
  take('ann', 3)
  expect([replica.meet(away).sheet('ben'), dueForGm(replica)]).toEqual([
    'HP 4/4, SP 2/2, creep 2',
    { kind: 'refund', thing: 'pike', points: 3 },
  ])
  replica.play(refundGrief(journal, 'pike'))
  expect([replica.sheet('ann'), griefTurn(journal), tiesOf(journal, 'pike'), dueForGm(replica)]).toEqual([
    'HP 3/3, SP 4/5, creep 4',
    undefined,
    0,
    undefined,
  ])
})

test('apart: ties earned as the person dies are grieved in a second round', () => {
  const away = replica.apart()
  away.play(goodScene(away.journal, { who: 'ben', thing: 'pike' }, faces(2)))
  pikeDies()
  expect(dueForGm(replica.meet(away)).kind).toBe('lateTies')
  pikeDies()
  expect(griefTurn(journal)).toMatchObject({ who: 'ann', left: 2 })
})

test('apart: a refund goes to whoever took shock last, and a second one to whoever came before', () => {
  set('ties:pike', 3)
  hurt('ben', 'hp', 3)
  const visits = [replica.apart(), replica.apart()]
  pikeDies()
  take('ann', 2)
  take('ben', 1)
  const refunded = visits.map((away) => {
    away.play(heal(away.journal, { who: 'ben', thing: 'pike', track: 'hp', points: 1 }))
    replica.meet(away).play(refundGrief(journal, 'pike'))
    return ['ann', 'ben'].map((who) => journal.track(`sp:${who}`).now)
  })
  expect(refunded).toEqual([
    [3, 2],
    [4, 2],
  ])
})
