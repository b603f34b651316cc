import { beforeEach, expect, test } from 'vitest'
import { game } from '#games/town/index.ts'
import { startSession } from '#games/town/rules/calendar.ts'
import { rollCharacter, takeHarm } from '#games/town/rules/character.ts'
import { confide } from '#games/town/rules/confiding.ts'
import { corruptionDue, sacrifice } from '#games/town/rules/corruption.ts'
import { announceStanding, showCreature, spawn } from '#games/town/rules/creatures.ts'
import { give } from '#games/town/rules/creep.ts'
import { lose } from '#games/town/rules/grief.ts'
import { setTarget } from '#games/town/rules/houseRules.ts'
import { recapView } from '#games/town/views/recap.ts'
import { pagesOf } from '../../support/recaps.ts'
import { faces, journal, openMillbrook, replica } from './replica.ts'

beforeEach(() => {
  openMillbrook()
  for (const who of ['ann', 'ben']) replica.play(give(journal, { who, thing: 'mill' }))
  replica.play(startSession(journal))
})

const gazette = () => pagesOf(replica, { recapView, game }).recap(2)

test('nobody confides in a man after his death', () => {
  replica.play(confide(journal, { who: 'ann', thing: 'pike', points: 1 }))
  replica.play(lose(journal, { thing: 'pike', fate: 'dead' }))
  expect(gazette()).toEqual([
    '# Town mourns Mr. Pike',
    'Ann confided in Mr. Pike. We regret to report the death of Mr. Pike.',
  ])
})

test('a creature that goes and comes back is not reported gone', () => {
  replica.play(
    spawn(replica, { id: 'dog', thing: 'mill', name: 'Rex', kind: 'hd', dice: 1, copies: 1 }, faces(3)),
  )
  replica.play(announceStanding(replica, { creature: 'dog', standing: 0 }))
  replica.play(showCreature(replica, 'dog'))
  expect(gazette()).toEqual([
    '# Rex sighted',
    'Witnesses say they saw Rex. For a while, all was quiet. Witnesses say they saw Rex.',
  ])
})

test('a character who came and left in one session is welcomed first, and wished no recovery', () => {
  replica.play(rollCharacter(journal, { who: 'cal', player: 'three' }, faces(2, 2, 2)))
  replica.play(takeHarm(journal, { who: 'cal', track: 'hp', points: 2 }))
  replica.play(
    sacrifice(journal, { who: 'cal', key: corruptionDue(journal, 'cal').key, heir: 'ben', track: 'hp' }),
  )
  expect(gazette()).toEqual([
    '# Cal gives everything',
    'The town welcomes Cal. Cal gave everything, so that Ben could go on.',
  ])
})

test('a house rule that is changed and changed back is told each time', () => {
  for (const target of [12, 14, 12]) replica.play(setTarget(target))
  expect(gazette().at(-1).match(/\d+/g)).toEqual(['12', '14', '12'])
})
