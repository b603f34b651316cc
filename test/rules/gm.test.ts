import { beforeEach, expect, test } from 'vitest'
import { awardFor, heldXp, pay, releaseXp } from '../../src/games/town/rules/awards.ts'
import { startSession } from '../../src/games/town/rules/calendar.ts'
import { rollCharacter, takeHarm } from '../../src/games/town/rules/character.ts'
import { give } from '../../src/games/town/rules/creep.ts'
import {
  place,
  poolLeft,
  prepare,
  reveal,
  spend,
  trueCreep,
  unrevealed,
  writeNote,
} from '../../src/games/town/rules/ledger.ts'
import { levelDue, levelOf, levelUp, xpOf } from '../../src/games/town/rules/levels.ts'
import { nameThing } from '../../src/games/town/rules/things.ts'
import { creepOf } from '../../src/games/town/rules/town.ts'
import { consequencesOfUndoing } from '../../src/games/town/rules/undoing.ts'
import { sessionOf } from '../../src/rules/calendar.ts'
import { desk, faces, openMillbrook, town } from './desk.ts'

beforeEach(openMillbrook)

const grant = (feat, at = desk) => at.play(pay(at, feat, 'grantXp'))
const grantXp = (xp, at = desk) => grant({ reason: 'other', xp }, at)
const feed = (times) =>
  Array.from({ length: times }, () => desk.play(give(town, { who: 'ann', thing: 'mill' })))
const investigating = { reason: 'investigating', subject: 'mill' }

test('a sighting pays 100 a die and a study 100, each once for a subject', () => {
  grant({ reason: 'sighting', subject: 'pike', dice: 3 })
  desk.play(pay(desk, { reason: 'studying', subject: 'pike' }, 'holdXp'))
  expect([xpOf(town), heldXp(desk)]).toEqual([300, 100])
  expect(awardFor(desk, { reason: 'sighting', subject: 'pike', dice: 1 })).toEqual({ refused: 'alreadyDone' })
  expect(awardFor(desk, { reason: 'studying', subject: 'pike' })).toEqual({ refused: 'alreadyDone' })
})

test('investigating pays 50 for each creep really there, and again only for creep added since', () => {
  feed(2)
  desk.play(place(desk, 'mill'))
  grant(investigating)
  expect([xpOf(town), awardFor(desk, investigating)]).toEqual([150, { refused: 'nothingDue' }])
  desk.play(spend(desk, { thing: 'mill', points: 2 }))
  feed(1)
  expect(awardFor(desk, investigating).xp).toBe(50)
})

test('undoing an investigation lets it pay again', () => {
  feed(2)
  desk.undo(grant(investigating))
  expect([xpOf(town), awardFor(desk, investigating).xp]).toEqual([0, 100])
})

test('a ritual pays 100 for each creep in its source', () => {
  feed(3)
  expect(awardFor(desk, { reason: 'ritual', subject: 'mill' }).xp).toBe(300)
})

test('surviving pays 100 a point really lost, over all characters, or by house rule a point rolled', () => {
  desk.play(takeHarm(town, { who: 'ann', track: 'hp', points: 2 }))
  desk.play(takeHarm(town, { who: 'ben', track: 'sp', points: 5 }))
  grant({ reason: 'surviving' })
  expect(xpOf(town)).toBe(400)
  desk.houseRule('xpForPointsRolled')
  expect(awardFor(desk, { reason: 'surviving' })).toEqual({ refused: 'nothingDue' })
  desk.play(takeHarm(town, { who: 'ann', track: 'hp', points: 6 }))
  expect(awardFor(desk, { reason: 'surviving' }).xp).toBe(600)
})

test('held awards stay secret, and come out as one sum with no reasons', () => {
  feed(1)
  const holding = pay(desk, investigating, 'holdXp')
  desk.play(holding)
  desk.play(pay(desk, { reason: 'studying', subject: 'mill' }, 'holdXp'))
  const release = releaseXp(desk)
  desk.play(release)
  expect([holding.open, release.open.deed, xpOf(town), heldXp(desk)]).toEqual([
    undefined,
    { kind: 'releaseXp', xp: 150 },
    150,
    0,
  ])
  expect(releaseXp(desk)).toEqual({ refused: 'nothingHeld' })
})

test('a level takes 2000 XP, and the excess carries', () => {
  grantXp(1999)
  expect([levelOf(town), levelDue(town, 'ann')]).toEqual([1, undefined])
  grantXp(1)
  expect(levelOf(town)).toBe(2)
  grantXp(2100)
  expect([levelOf(town), xpOf(town)]).toEqual([3, 4100])
})

test('a level splits 1d6 between HP and SP, maximum and current, and adds 1d6 creep', () => {
  desk.play(takeHarm(town, { who: 'ann', track: 'hp', points: 2 }))
  grantXp(2000)
  expect(levelUp(town, { who: 'ann', level: 2, hp: 6 }, faces(5, 2))).toEqual({ refused: 'badAmount' })
  desk.play(levelUp(town, { who: 'ann', level: 2, hp: 4 }, faces(5, 2)))
  expect(desk.sheet('ann')).toBe('HP 5/7, SP 6/6, creep 6')
  expect(levelUp(town, { who: 'ann', level: 2, hp: 0 }, faces(5, 2))).toEqual({ refused: 'nothingDue' })
})

test('levels wait, in order, for the absent and for newcomers', () => {
  grantXp(4000)
  desk.play(rollCharacter(town, { who: 'cy', player: 'three' }, faces(1, 1, 1)))
  desk.play(levelUp(town, { who: 'ben', level: 2, hp: 1 }, faces(1, 1)))
  expect(['ann', 'ben', 'cy'].map((who) => levelDue(town, who))).toEqual([2, 3, 2])
})

test('apart: two awards cross 2000 together, and a level taken on two phones is taken once', () => {
  const away = desk.apart()
  grantXp(1200)
  grantXp(900, away)
  desk.meet(away)
  desk.play(levelUp(town, { who: 'ben', level: 2, hp: 3 }, faces(3, 1)))
  away.play(levelUp(away.town, { who: 'ben', level: 2, hp: 0 }, faces(3, 1)))
  expect([xpOf(town), desk.meet(away).sheet('ben')]).toEqual([2100, 'HP 7/7, SP 2/2, creep 3'])
})

test('undoing the XP behind a level warns first; gains taken stay and are not owed again', () => {
  const award = grantXp(2000)
  desk.play(levelUp(town, { who: 'ben', level: 2, hp: 3 }, faces(3, 1)))
  expect(consequencesOfUndoing(town, town.line(award))).toEqual([{ kind: 'levelFalls', level: 1 }])
  desk.undo(award)
  grantXp(2000)
  expect([desk.sheet('ben'), levelDue(town, 'ben')]).toEqual(['HP 7/7, SP 2/2, creep 3', undefined])
})

test('the GM’s pool equals the level, is placed in secret, and expires', () => {
  feed(2)
  desk.play(place(desk, 'mill'))
  expect([creepOf(town, 'mill'), trueCreep(desk, 'mill'), place(desk, 'mill')]).toEqual([
    2,
    3,
    { refused: 'poolEmpty' },
  ])
  grantXp(4000)
  desk.play(startSession(town))
  desk.play(place(desk, 'pike'))
  expect(poolLeft(desk)).toBe(2)
  desk.play(startSession(town))
  expect(poolLeft(desk)).toBe(3)
})

test('by house rule the pool carries over', () => {
  desk.houseRule('poolCarriesOver')
  desk.play(startSession(town))
  desk.play(startSession(town))
  expect(poolLeft(desk)).toBe(3)
})

test('apart: two phones start the same session, and there is one pool', () => {
  const away = desk.apart()
  desk.play(startSession(town))
  away.play(startSession(away.town))
  expect([sessionOf(desk.meet(away).town), poolLeft(desk)]).toEqual([2, 1])
})

test('revealing a prepared thing says no more than naming it on the spot would', () => {
  const well = { id: 'well', name: 'The well', kind: 'place' }
  desk.play(prepare(well))
  desk.play(writeNote(desk, { thing: 'well', note: 'It is warm.' }))
  desk.play(place(desk, 'well'))
  expect(unrevealed(desk).map(({ name }) => name)).toEqual(['The well'])
  expect(reveal(desk, 'well')).toEqual(nameThing(well))
  desk.play(reveal(desk, 'well'))
  expect([unrevealed(desk), creepOf(town, 'well'), trueCreep(desk, 'well')]).toEqual([[], 0, 1])
})
