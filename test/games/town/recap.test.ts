import { beforeEach, expect, test } from 'vitest'
import { endSession } from '#core/rules/calendar.ts'
import { runOn } from '#features/recap/prose.ts'
import { game } from '#games/town/index.ts'
import { pay } from '#games/town/rules/awards.ts'
import { startSession } from '#games/town/rules/calendar.ts'
import { test as rollTest, takeHarm } from '#games/town/rules/character.ts'
import { confide, markPerson } from '#games/town/rules/confiding.ts'
import { corruptionDue, sacrifice, takeCorruption } from '#games/town/rules/corruption.ts'
import { announceStanding, spawn } from '#games/town/rules/creatures.ts'
import { give, handOff, unsettle } from '#games/town/rules/creep.ts'
import { save, triggerCreepyEvent } from '#games/town/rules/creepyEvents.ts'
import { lose } from '#games/town/rules/grief.ts'
import { setTarget } from '#games/town/rules/houseRules.ts'
import { interact } from '#games/town/rules/interacting.ts'
import { writeNote } from '#games/town/rules/ledger.ts'
import { merge } from '#games/town/rules/merging.ts'
import { answer, ask, openRequests } from '#games/town/rules/requests.ts'
import { writeRitual } from '#games/town/rules/rituals.ts'
import { place } from '#games/town/rules/spending.ts'
import { nameThing } from '#games/town/rules/things.ts'
import { unsealLedger } from '#games/town/rules/unsealing.ts'
import { recapView } from '#games/town/views/recap.ts'
import { statsView } from '#games/town/views/stats.ts'
import { pagesOf } from '../../support/recaps.ts'
import { previewOf } from '../../support/unsealing.ts'
import { faces, journal, openMillbrook, replica } from './replica.ts'

beforeEach(openMillbrook)

const pages = (phone = replica) => pagesOf(phone, { recapView, statsView, game })
const gives = (who, thing, said) => replica.play(give(journal, { who, thing, said }))
const lightsOut = (thing) =>
  replica.play(
    triggerCreepyEvent(
      replica,
      { id: 'dark', thing, track: 'sp', dice: 1, said: 'The lights fail' },
      faces(2),
    ),
  )
const dog = (thing) =>
  replica.play(
    spawn(replica, { id: 'dog', thing, name: 'The pale dog', kind: 'hd', dice: 1, copies: 1 }, faces(3)),
  )

test('a clue that earned XP is not printed as the words of whoever found it', () => {
  gives('ann', 'mill')
  replica.play(ask(journal, { id: 'r', who: 'ann', thing: 'mill', asks: 'investigating' }))
  replica.play(
    answer(replica, openRequests(journal)[0], 'grantXp', { id: 'flour', text: 'The flour is wet.' }),
  )
  const recap = pages().recap(1).join('\n')
  expect(recap).toContain('50 XP')
  expect(recap).not.toContain('Overheard')
})

test('a session becomes stories by subject, under the headline of what mattered most', () => {
  gives('ann', 'mill', 'The wheel turns backwards')
  replica.play(handOff(journal, { who: 'ann', to: 'ben', said: 'Did you hear that?' }))
  gives('ben', 'mill')
  gives('ben', 'mill')
  lightsOut('mill')
  replica.play(save(journal, { who: 'ann', against: 'dark' }, faces(20)))
  replica.play(save(journal, { who: 'ben', against: 'dark' }, faces(1)))
  dog('mill')
  replica.play(announceStanding(replica, { creature: 'dog', standing: 0 }))
  replica.play(pay(replica, { reason: 'other', xp: 300 }, 'grantXp'))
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
  replica.play(startSession(journal))
  replica.play(lose(journal, { thing: 'pike', fate: 'dead' }))
  replica.play(takeHarm(journal, { who: 'ann', track: 'hp', points: 3 }))
  const { key } = corruptionDue(journal, 'ann')
  replica.play(sacrifice(journal, { who: 'ann', key, heir: 'ben', track: 'hp', said: 'Run.' }))
  expect(pages().recap(2)).toEqual([
    '# Ann gives everything',
    'Ann gave everything, so that Ben could go on.',
    '> Run. (Ann)',
    '## In memoriam',
    '### Mr. Pike',
    'We regret to report the death of Mr. Pike.',
  ])
})

test('the whole group’s corruption is one story', () => {
  replica.play(startSession(journal))
  for (const who of ['ann', 'ben']) {
    replica.play(takeHarm(journal, { who, track: 'hp', points: 4 }))
    replica.play(takeCorruption(journal, { who, key: corruptionDue(journal, who).key }))
  }
  expect(pages().recap(2).slice(0, 2)).toEqual([
    '# Fears for Ann and Ben',
    'Friends have noticed a change in Ann and Ben.',
  ])
})

test('what was undone, even a session later, and what two phones both did, is not printed', () => {
  replica.play(startSession(journal))
  const slip = gives('ann', 'pike', 'Never mind')
  const apart = replica.apart()
  for (const phone of [replica, apart])
    phone.play(pay(phone, { reason: 'studying', subject: 'mill' }, 'grantXp'))
  replica.meet(apart)
  replica.play(startSession(journal))
  replica.undo(slip)
  replica.meet(apart)
  for (const phone of [replica, apart])
    expect(pages(phone).recap(2)).toEqual([
      '# All quiet, for now',
      '## Notices',
      'The group is 100 XP the wiser.',
    ])
  expect(pages().recap(3)).toEqual(['# All quiet, for now'])
})

test('past seven stories the rest are only named, and nothing that was said is lost', () => {
  replica.play(startSession(journal))
  for (let n = 1; n <= 9; n++) {
    replica.play(nameThing({ id: `door${n}`, name: `Door ${n}`, kind: 'item' }))
    replica.play(unsettle(journal, { to: ['ann'], points: 1 }))
    gives('ann', `door${n}`, `Knock ${n}`)
  }
  const page = pages().recap(2)
  expect(page.filter((line) => line.startsWith('###'))).toHaveLength(6)
  expect(page.slice(-5, -2)).toEqual(['## Overheard', '> Knock 8 (Ann)', '> Knock 9 (Ann)'])
  expect(page.at(-1)).toMatch(/Also talked about: Door 8 and Door 9\.$/)
})

test('the final edition shows each character what their creep became, through a merge', () => {
  replica.play(nameThing({ id: 'mill2', name: 'The Mill', kind: 'place' }))
  gives('ann', 'mill2')
  lightsOut('mill2')
  replica.play(merge(replica, { thing: 'mill2', into: 'mill' }))
  gives('ann', 'mill')
  gives('ben', 'mill')
  dog('mill')
  replica.play(confide(journal, { who: 'ann', thing: 'pike', points: 2 }))
  replica.play(writeNote(replica, { thing: 'pike', alias: 'the ferryman', note: 'He never left.' }))
  expect(recapView.isUnsealed(journal)).toBe(false)
  for (const page of unsealLedger(replica)) replica.play(page)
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
    '## Creatures',
    '### The pale dog',
    '1 die. Health: 3/3.',
    'Only blows hurt it. A hit takes 1d6 HP.',
    '## Events',
    '“The lights fail”: 1 die.',
    '## Left over',
    'The GM still had 1 creep to place.',
  ])
})

test('unsealing leaves out no ritual, lair, mark, hidden creature or held XP, and its preview is the page itself', () => {
  gives('ann', 'mill')
  replica.play(place(replica, 'mill'))
  const beast = { id: 'eel', thing: 'mill', name: 'The eel', kind: 'sd', dice: 1, copies: 1, hidden: true }
  replica.play(spawn(replica, beast, faces(5)))
  replica.play(writeNote(replica, { thing: 'mill', lair: true }))
  replica.play(markPerson(replica, { thing: 'pike', mark: 'inDanger' }))
  replica.play(writeRitual({ id: 'salt', name: 'The ring of salt', effect: 'Nothing crosses it.' }))
  replica.play(pay(replica, { reason: 'other', xp: 250 }, 'holdXp'))

  const sealed = unsealLedger(replica)
  const preview = previewOf(replica, recapView, sealed)
  expect(recapView.isUnsealed(journal)).toBe(false)
  expect(preview.slice(3)).toEqual([
    '## The ledger, unsealed',
    '### The mill',
    'It was a lair or a site.',
    'Out of it came the eel.',
    'Held 0 creep; 2 spent',
    '### Mr. Pike',
    'In danger',
    'Held 0 creep; 0 spent',
    '## Creatures',
    '### The eel',
    '1 die. Health: 5/5.',
    'Only rituals hurt it. A hit takes 1d6 SP.',
    '## Rituals that nobody has learned',
    '### The ring of salt',
    'Nothing crosses it.',
    '## Left over',
    'The GM was holding back 250 XP.',
  ])
  for (const page of sealed) replica.play(page)
  expect(pages({ journal }).finale()).toEqual(preview)
})

test('a ledger unsealed by an earlier release still has a final edition', () => {
  gives('ann', 'mill')
  const page = { name: 'The mill', holds: 0, spent: 1, note: '', alias: '', mark: 'neither' }
  replica.play({ open: { event: { kind: 'unseal', thing: 'mill' }, facts: [['unsealed', 'mill', page]] } })
  expect(pages().finale().slice(1, 3)).toEqual([
    '### Ann gave 1 creep',
    '1 went to the mill. The GM drew on it.',
  ])
})

test('the report holds each roll against the odds of its own day', () => {
  // Ann's creep is over her HP, so her physical tests are at −4.
  replica.play(rollTest(journal, { who: 'ann', track: 'hp' }, faces(14))) // fails; 6 in 20
  replica.play(rollTest(journal, { who: 'ben', track: 'hp' }, faces(11))) // passes; 10 in 20
  replica.undo(replica.play(rollTest(journal, { who: 'ben', track: 'hp' }, faces(20))))
  replica.play(startSession(journal))
  replica.play(setTarget(16))
  replica.play(rollTest(journal, { who: 'ben', track: 'sp' }, faces(16))) // passes; 5 in 20
  replica.play(interact(journal, { id: 'poke', who: 'ben', thing: 'mill' }, faces(1)))
  replica.play(unsettle(journal, { to: ['ann', 'ben'], points: 2 }))
  gives('ann', 'mill')
  replica.play(place(replica, 'mill'))
  dog('mill')
  replica.play(pay(replica, { reason: 'sighting', subject: 'dog', dice: 1 }, 'grantXp'))
  replica.play(pay(replica, { reason: 'other', xp: 700 }, 'grantXp'))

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
  replica.play(startSession(journal))
  gives('ann', 'pike')
  replica.play(endSession(journal))
  expect(pages().news()[1]).toBe('#/t/ours/story/recap/2')
  for (const page of unsealLedger(replica)) replica.play(page)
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
