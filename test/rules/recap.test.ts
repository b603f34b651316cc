import { beforeEach, expect, test } from 'vitest'
import { pay } from '../../src/games/town/rules/awards.ts'
import { startSession } from '../../src/games/town/rules/calendar.ts'
import { takeHarm } from '../../src/games/town/rules/character.ts'
import { corruptionDue, sacrifice, takeCorruption } from '../../src/games/town/rules/corruption.ts'
import { announceStanding, spawn } from '../../src/games/town/rules/creatures.ts'
import { confide, give, handOff, unsettle } from '../../src/games/town/rules/creep.ts'
import { unsealLedger } from '../../src/games/town/rules/disclosing.ts'
import { triggerEvent } from '../../src/games/town/rules/events.ts'
import { lose } from '../../src/games/town/rules/grief.ts'
import { setTarget } from '../../src/games/town/rules/houseRules.ts'
import { interact } from '../../src/games/town/rules/interacting.ts'
import { place, writeNote } from '../../src/games/town/rules/ledger.ts'
import { merge } from '../../src/games/town/rules/merging.ts'
import { save } from '../../src/games/town/rules/saves.ts'
import { test as rollTest } from '../../src/games/town/rules/tests.ts'
import { nameThing } from '../../src/games/town/rules/things.ts'
import { narrator } from '../../src/games/town/screens/play/telling.ts'
import { surveyor } from '../../src/games/town/views/playtest/index.ts'
import { chronicler } from '../../src/games/town/views/recap/index.ts'
import { endSession } from '../../src/rules/calendar.ts'
import { runOn } from '../../src/screens/recap/prose.ts'
import { pagesOf } from '../support/recaps.ts'
import { desk, faces, openMillbrook, town } from './desk.ts'

beforeEach(openMillbrook)

const pages = (phone = desk) => pagesOf(phone, { chronicler, surveyor, narrator })
const gives = (who, thing, said) => desk.play(give(town, { who, thing, said }))
const lightsOut = (thing) =>
  desk.play(
    triggerEvent(desk, { id: 'dark', thing, track: 'sp', dice: 1, said: 'The lights fail' }, faces(2)),
  )
const dog = (thing) =>
  desk.play(spawn(desk, { id: 'dog', thing, name: 'The pale dog', kind: 'hd', dice: 1, copies: 1 }, faces(3)))

test('a session becomes stories by subject, under the headline of what mattered most', () => {
  gives('ann', 'mill', 'The wheel turns backwards')
  desk.play(handOff(town, { who: 'ann', to: 'ben', said: 'Did you hear that?' }))
  gives('ben', 'mill')
  gives('ben', 'mill')
  lightsOut('mill')
  desk.play(save(town, { who: 'ann', event: 'dark' }, faces(20)))
  desk.play(save(town, { who: 'ben', event: 'dark' }, faces(1)))
  dog('mill')
  desk.play(announceStanding(desk, { creature: 'dog', standing: 0 }))
  desk.play(pay(desk, { reason: 'other', xp: 300 }, 'grantXp'))
  expect(pages().recap(1)).toEqual([
    '# The pale dog: is it over?',
    'Witnesses say they saw the pale dog. There has been no sighting since.',
    '### “No cause for alarm”',
    'The authorities cannot explain 1 strange incident. Ann had a narrow escape. Ben bore the worst of it.',
    '> The lights fail',
    '### What is wrong with the mill?',
    'Something about the mill is not right, according to Ann and Ben, who gave 3 creep.',
    '> The wheel turns backwards (Ann)',
    '## Overheard',
    '> Did you hear that? (Ann)',
    '## Notices',
    'The town welcomes Ann and Ben. New in these pages: The mill and Mr. Pike. Rumours have been traced to Ann. The group is 300 XP the wiser.',
  ])
})

test('a sacrifice leads the paper, and a death has its obituary', () => {
  desk.play(startSession(town))
  desk.play(lose(town, { thing: 'pike', fate: 'dead' }))
  desk.play(takeHarm(town, { who: 'ann', track: 'hp', points: 3 }))
  const { key } = corruptionDue(town, 'ann')
  desk.play(sacrifice(town, { who: 'ann', key, heir: 'ben', track: 'hp', said: 'Run.' }))
  expect(pages().recap(2)).toEqual([
    '# Ann gives everything',
    'Ann gave everything, so that Ben could go on.',
    '> Run. (Ann)',
    '## In memoriam',
    '### Mr. Pike',
    'We regret to report the death of Mr. Pike.',
    '## Notices',
    'We wish Ann a swift recovery.',
  ])
})

test('the whole group’s corruption is one story', () => {
  desk.play(startSession(town))
  for (const who of ['ann', 'ben']) {
    desk.play(takeHarm(town, { who, track: 'hp', points: 4 }))
    desk.play(takeCorruption(town, { who, key: corruptionDue(town, who).key }))
  }
  expect(pages().recap(2).slice(0, 2)).toEqual([
    '# Fears for Ann and Ben',
    'Friends have noticed a change in Ann and Ben.',
  ])
})

test('what was undone, even a session later, and what two phones both did, is not printed', () => {
  desk.play(startSession(town))
  const slip = gives('ann', 'pike', 'Never mind')
  const apart = desk.apart()
  for (const phone of [desk, apart])
    phone.play(pay(phone, { reason: 'studying', subject: 'mill' }, 'grantXp'))
  desk.meet(apart)
  desk.play(startSession(town))
  desk.undo(slip)
  desk.meet(apart)
  for (const phone of [desk, apart])
    expect(pages(phone).recap(2)).toEqual([
      '# All quiet, for now',
      '## Notices',
      'The group is 100 XP the wiser.',
    ])
  expect(pages().recap(3)).toEqual(['# All quiet, for now'])
})

test('past seven stories the rest are only named, and nothing that was said is lost', () => {
  desk.play(startSession(town))
  for (let n = 1; n <= 9; n++) {
    desk.play(nameThing({ id: `door${n}`, name: `Door ${n}`, kind: 'item' }))
    desk.play(unsettle(town, { to: ['ann'], points: 1 }))
    gives('ann', `door${n}`, `Knock ${n}`)
  }
  const page = pages().recap(2)
  expect(page.filter((line) => line.startsWith('###'))).toHaveLength(6)
  expect(page.slice(-5, -2)).toEqual(['## Overheard', '> Knock 8 (Ann)', '> Knock 9 (Ann)'])
  expect(page.at(-1)).toMatch(/Also talked about: Door 8 and Door 9\.$/)
})

test('the final edition shows each character what their creep became, through a merge', () => {
  desk.play(nameThing({ id: 'mill2', name: 'The Mill', kind: 'place' }))
  gives('ann', 'mill2')
  lightsOut('mill2')
  desk.play(merge(desk, { thing: 'mill2', into: 'mill' }))
  gives('ann', 'mill')
  gives('ben', 'mill')
  dog('mill')
  desk.play(confide(town, { who: 'ann', thing: 'pike', points: 2 }))
  desk.play(writeNote(desk, { thing: 'pike', alias: 'the ferryman', note: 'He never left.' }))
  expect(chronicler.isUnsealed(town)).toBe(false)
  for (const page of unsealLedger(desk)) desk.play(page)
  expect(pages().finale()).toEqual([
    '# What your creep became',
    '### Ann gave 4 creep',
    '2 went to the mill. Out of it came the pale dog and “The lights fail”.',
    '2 went to Mr. Pike. It is still there, waiting.',
    '### Ben gave 1 creep',
    '1 went to the mill. Out of it came the pale dog and “The lights fail”.',
    '## The ledger, unsealed',
    '### The mill',
    'Out of it came the pale dog and “The lights fail”.',
    'Held 0 creep; 3 spent',
    '### Mr. Pike',
    'Really the ferryman',
    'He never left.',
    'Held 2 creep; 0 spent',
  ])
})

test('a ledger unsealed by an earlier release still has a final edition', () => {
  gives('ann', 'mill')
  const page = { name: 'The mill', holds: 0, spent: 1, note: '', alias: '', mark: 'neither' }
  desk.play({ open: { deed: { kind: 'unseal', thing: 'mill' }, facts: [['unsealed', 'mill', page]] } })
  expect(pages().finale().slice(1, 3)).toEqual([
    '### Ann gave 1 creep',
    '1 went to the mill. The GM drew on it.',
  ])
})

test('the report holds each roll against the odds of its own day', () => {
  // Ann's creep is over her HP, so her physical tests are at −4.
  desk.play(rollTest(town, { who: 'ann', track: 'hp' }, faces(14))) // fails; 6 in 20
  desk.play(rollTest(town, { who: 'ben', track: 'hp' }, faces(11))) // passes; 10 in 20
  desk.undo(desk.play(rollTest(town, { who: 'ben', track: 'hp' }, faces(20))))
  desk.play(startSession(town))
  desk.play(setTarget(16))
  desk.play(rollTest(town, { who: 'ben', track: 'sp' }, faces(16))) // passes; 5 in 20
  desk.play(interact(town, { id: 'poke', who: 'ben', thing: 'mill' }, faces(1)))
  desk.play(unsettle(town, { to: ['ann', 'ben'], points: 2 }))
  gives('ann', 'mill')
  desk.play(place(desk, 'mill'))
  dog('mill')
  desk.play(pay(desk, { reason: 'sighting', subject: 'dog', dice: 1 }, 'grantXp'))
  desk.play(pay(desk, { reason: 'other', xp: 700 }, 'grantXp'))

  const { total, sessions, houseRules, remarks, sealed } = pages().report()
  expect(total).toMatchObject({
    test: 3,
    'test!': 2,
    'test?': 1.05,
    penalised: 1,
    'penalised!': 0,
    'interact!': 1,
    'points:dice': 6,
    'points:unsettle': 4,
    'points:give': 1,
    'xp:sighting': 100,
    'xp:other': 700,
    'rule:creatures': 1,
  })
  expect(sessions.map(({ rolls, xp }) => [rolls, xp])).toEqual([
    [2, 0],
    [1, 800],
  ])
  expect(houseRules).toEqual([[2, 'House rule: tests and saves need 16 or more.']])
  expect(remarks).toEqual([
    'Characters who started penalised: 1 of 2. Rolls made at −4: 1 of 3.',
    'Sessions to a level, at this pace: 5.',
  ])
  expect(total['points:place']).toBeUndefined()
  expect(sealed()).toMatchObject({ 'points:place': 1, 'points:spawn': 2 })
})

test('a session’s end offers its recap, and unsealing the final edition, which has every thing', () => {
  desk.play(startSession(town))
  gives('ann', 'pike')
  desk.play(endSession(town))
  expect(pages().news()[1]).toBe('#/t/ours/story/recap/2')
  for (const page of unsealLedger(desk)) desk.play(page)
  expect(pages().news()).toEqual(['The GM unsealed the ledger.', '#/t/ours/story/recap/finale'])
  expect(pages().finale().slice(-4)).toEqual([
    '### Mr. Pike',
    'Held 1 creep; 0 spent',
    '### The mill',
    'Held 0 creep; 0 spent',
  ])
})

test.each([
  ['Then came The snake god, A rat and The Who.', 'Then came the snake god, a rat and The Who.'],
  ['It is over. The mill saw Mister A go to El Paso.', 'It is over. The mill saw Mister A go to El Paso.'],
  ['Cela a donné Quelque chose et L’ombre.', 'Cela a donné quelque chose et l’ombre.'],
  ['Eso trajo Algo y Algodón.', 'Eso trajo algo y Algodón.'],
])('%s runs on', (words, expected) => expect(runOn(words)).toBe(expected))
