import { beforeEach, expect, test } from 'vitest'
import { game } from '#games/hmice/index.ts'
import { grant, rebuild, revisionOf } from '#games/hmice/rules/building.ts'
import { passNight, rest } from '#games/hmice/rules/calendar.ts'
import { hurt, mend } from '#games/hmice/rules/injuries.ts'
import { buildOf } from '#games/hmice/rules/mouse.ts'
import { wake } from '#games/hmice/rules/recovery.ts'
import { undoButton } from '../../support/undoing.ts'
import { chain, journal, replica, resetMice } from './replica.ts'

beforeEach(resetMice)

const button = (id) => undoButton(replica, game, id)

test('the faint, and the Hero Point spent to wake from it, go with the injury', () => {
  replica.fell('wren', 8, 6)
  const injury = journal.entries.at(-2).id
  replica.play(wake(journal, 'wren'))
  expect(button(injury).warning['Numbers that would change']).toEqual([
    'Wren: HP: from 2 to 10',
    'Wren: Hero Points: from 0 to 1',
  ])
  replica.play(button(injury).result)
  expect([replica.sheet('wren'), replica.condition('wren').fate]).toEqual([
    'HP 10/10, Fatigue 3/3, Hero 1',
    'up',
  ])
})

test('a night’s healing goes with the night', () => {
  replica.roll(hurt, 'wren', { points: 4, of: chain() })
  const slept = replica.play(passNight(journal))
  replica.roll(rest, 'wren', {}, 3)
  replica.play(button(slept).result)
  expect([replica.sheet('wren'), replica.due('wren')]).toEqual(['HP 6/10, Fatigue 3/3, Hero 1', undefined])
})

test('undoing a heal after a later wound says where HP would stand', () => {
  replica.roll(hurt, 'wren', { points: 4, of: chain() })
  const healed = replica.play(mend(journal, { who: 'wren', points: 4 }))
  expect(button(healed).warning).toBeUndefined()
  replica.roll(hurt, 'wren', { points: 3, of: chain() })
  expect(button(healed).warning).toEqual({
    'Numbers that would change': ['Wren: HP: from 7 to 3'],
    'Then true': ['Wren: Injury roll due'],
  })
})

test('undoing a gift of points says so first if they have been spent', () => {
  const given = replica.play(grant(journal, { to: ['wren'], pool: 'skillPoints', points: 2 }))
  const build = buildOf(journal, 'wren')
  const skills = [...build.skills, { name: 'Juggling', stat: 'agility', rank: 2 }]
  replica.play(
    rebuild(journal, { who: 'wren', build: { ...build, skills }, from: revisionOf(journal, 'wren') }),
  )
  expect(button(given).warning['Then true']).toEqual(['Wren has spent 2 points more than they were given.'])
})
