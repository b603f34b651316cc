import { beforeEach, expect, test } from 'vitest'
import { sessionOf } from '#core/rules/calendar.ts'
import { awardFor, heldXp, pay, releaseXp } from '#games/town/rules/awards.ts'
import { startSession } from '#games/town/rules/calendar.ts'
import { rollCharacter, takeHarm } from '#games/town/rules/character.ts'
import { give } from '#games/town/rules/creep.ts'
import { prepare, reveal, trueCreep, unrevealed, writeNote } from '#games/town/rules/ledger.ts'
import { levelDue, levelOf, levelUp, xpOf } from '#games/town/rules/levels.ts'
import { place, poolLeft, spend } from '#games/town/rules/spending.ts'
import { nameThing } from '#games/town/rules/things.ts'
import { creepOf } from '#games/town/rules/town.ts'
import { faces, journal, openMillbrook, replica } from './replica.ts'

beforeEach(openMillbrook)

const grant = (feat, at = replica) => at.play(pay(at, feat, 'grantXp'))
const grantXp = (xp, at = replica) => grant({ reason: 'other', xp }, at)
const feed = (times) =>
  Array.from({ length: times }, () => replica.play(give(journal, { who: 'ann', thing: 'mill' })))
const investigating = { reason: 'investigating', subject: 'mill' }

test('a sighting pays 100 a die and a study 100, each once for a subject', () => {
  grant({ reason: 'sighting', subject: 'pike', dice: 3 })
  replica.play(pay(replica, { reason: 'studying', subject: 'pike' }, 'holdXp'))
  expect([xpOf(journal), heldXp(replica)]).toEqual([300, 100])
  expect(awardFor(replica, { reason: 'sighting', subject: 'pike', dice: 1 })).toEqual({
    refused: 'alreadyDone',
  })
  expect(awardFor(replica, { reason: 'studying', subject: 'pike' })).toEqual({ refused: 'alreadyDone' })
})

test('investigating pays 50 for each creep really there, and again only for creep added since', () => {
  feed(2)
  replica.play(place(replica, 'mill'))
  grant(investigating)
  expect([xpOf(journal), awardFor(replica, investigating)]).toEqual([150, { refused: 'nothingDue' }])
  replica.play(spend(replica, { thing: 'mill', points: 2 }))
  feed(1)
  expect(awardFor(replica, investigating).xp).toBe(50)
})

test('undoing an investigation lets it pay again', () => {
  feed(2)
  replica.undo(grant(investigating))
  expect([xpOf(journal), awardFor(replica, investigating).xp]).toEqual([0, 100])
})

test('a ritual pays 100 for each creep in its source', () => {
  feed(3)
  expect(awardFor(replica, { reason: 'ritual', subject: 'mill' }).xp).toBe(300)
})

test('surviving pays 100 a point really lost, over all characters, or by house rule a point rolled', () => {
  replica.play(takeHarm(journal, { who: 'ann', track: 'hp', points: 2 }))
  replica.play(takeHarm(journal, { who: 'ben', track: 'sp', points: 5 }))
  grant({ reason: 'surviving' })
  expect(xpOf(journal)).toBe(400)
  replica.houseRule('xpForPointsRolled')
  expect(awardFor(replica, { reason: 'surviving' })).toEqual({ refused: 'nothingDue' })
  replica.play(takeHarm(journal, { who: 'ann', track: 'hp', points: 6 }))
  expect(awardFor(replica, { reason: 'surviving' }).xp).toBe(600)
})

test('held awards stay secret, and come out as one sum with no reasons', () => {
  feed(1)
  const holding = pay(replica, investigating, 'holdXp')
  replica.play(holding)
  replica.play(pay(replica, { reason: 'studying', subject: 'mill' }, 'holdXp'))
  const release = releaseXp(replica)
  replica.play(release)
  expect([holding.open, release.open.event, xpOf(journal), heldXp(replica)]).toEqual([
    undefined,
    { kind: 'releaseXp', xp: 150 },
    150,
    0,
  ])
  expect(releaseXp(replica)).toEqual({ refused: 'nothingHeld' })
})

test('a level takes 2000 XP, and the excess carries', () => {
  grantXp(1999)
  expect([levelOf(journal), levelDue(journal, 'ann')]).toEqual([1, undefined])
  grantXp(1)
  expect(levelOf(journal)).toBe(2)
  grantXp(2100)
  expect([levelOf(journal), xpOf(journal)]).toEqual([3, 4100])
})

test('a level splits 1d6 between HP and SP, maximum and current, and adds 1d6 creep', () => {
  replica.play(takeHarm(journal, { who: 'ann', track: 'hp', points: 2 }))
  grantXp(2000)
  expect(levelUp(journal, { who: 'ann', level: 2, hp: 6 }, faces(5, 2))).toEqual({ refused: 'badAmount' })
  replica.play(levelUp(journal, { who: 'ann', level: 2, hp: 4 }, faces(5, 2)))
  expect(replica.sheet('ann')).toBe('HP 5/7, SP 6/6, creep 6')
  expect(levelUp(journal, { who: 'ann', level: 2, hp: 0 }, faces(5, 2))).toEqual({ refused: 'nothingDue' })
})

test('levels wait, in order, for the absent and for newcomers', () => {
  grantXp(4000)
  replica.play(rollCharacter(journal, { who: 'cy', player: 'three' }, faces(1, 1, 1)))
  replica.play(levelUp(journal, { who: 'ben', level: 2, hp: 1 }, faces(1, 1)))
  expect(['ann', 'ben', 'cy'].map((who) => levelDue(journal, who))).toEqual([2, 3, 2])
})

test('apart: two awards cross 2000 together, and a level taken on two phones is taken once', () => {
  const away = replica.apart()
  grantXp(1200)
  grantXp(900, away)
  replica.meet(away)
  replica.play(levelUp(journal, { who: 'ben', level: 2, hp: 3 }, faces(3, 1)))
  away.play(levelUp(away.journal, { who: 'ben', level: 2, hp: 0 }, faces(3, 1)))
  expect([xpOf(journal), replica.meet(away).sheet('ben')]).toEqual([2100, 'HP 7/7, SP 2/2, creep 3'])
})

test('the GM’s pool equals the level, is placed in secret, and expires', () => {
  feed(2)
  replica.play(place(replica, 'mill'))
  expect([creepOf(journal, 'mill'), trueCreep(replica, 'mill'), place(replica, 'mill')]).toEqual([
    2,
    3,
    { refused: 'poolEmpty' },
  ])
  grantXp(4000)
  replica.play(startSession(journal))
  replica.play(place(replica, 'pike'))
  expect(poolLeft(replica)).toBe(2)
  replica.play(startSession(journal))
  expect(poolLeft(replica)).toBe(3)
})

test('by house rule the pool carries over', () => {
  replica.houseRule('poolCarriesOver')
  replica.play(startSession(journal))
  replica.play(startSession(journal))
  expect(poolLeft(replica)).toBe(3)
})

test('apart: two phones start the same session, and there is one pool', () => {
  const away = replica.apart()
  replica.play(startSession(journal))
  away.play(startSession(away.journal))
  expect([sessionOf(replica.meet(away).journal), poolLeft(replica)]).toEqual([2, 1])
})

test('revealing a prepared thing says no more than naming it on the spot would', () => {
  const well = { id: 'well', name: 'The well', kind: 'place' }
  replica.play(prepare(well))
  replica.play(writeNote(replica, { thing: 'well', note: 'It is warm.' }))
  replica.play(place(replica, 'well'))
  expect(unrevealed(replica).map(({ name }) => name)).toEqual(['The well'])
  expect(reveal(replica, 'well')).toEqual(nameThing(well))
  replica.play(reveal(replica, 'well'))
  expect([unrevealed(replica), creepOf(journal, 'well'), trueCreep(replica, 'well')]).toEqual([[], 0, 1])
})
