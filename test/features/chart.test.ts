import { beforeEach, expect, test } from 'vitest'
import { everyCharacter } from '#core/rules/party.ts'
import { during, plot, rangeOf, since } from '#features/graph/series.ts'
import { allowanceOf, heroPointsOf, trackOf as mouseTrack } from '#games/hmice/rules/mouse.ts'
import { graphView as mice } from '#games/hmice/views/graph.ts'
import { morning, startSession } from '#games/town/rules/calendar.ts'
import { rollCharacter, takeHarm } from '#games/town/rules/character.ts'
import { correct } from '#games/town/rules/corrections.ts'
import { corruptionOf } from '#games/town/rules/corruption.ts'
import { give } from '#games/town/rules/creep.ts'
import { xpOf } from '#games/town/rules/levels.ts'
import { creepOf, trackOf } from '#games/town/rules/town.ts'
import { graphView as townsfolk } from '#games/town/views/graph.ts'
import { faces, journal, openMillbrook, replica } from '../games/town/replica.ts'
import { seeds } from '../simulation/length.ts'
import { HMICE } from '../simulation/mice.ts'
import { TOWN } from '../simulation/moves.ts'
import { simulate } from '../simulation/run.ts'

beforeEach(openMillbrook)

const stepsOf = (account) => plot(journal, [account]).series.get(account)
const shown = (steps) => steps.map(({ now, max }) => (max === undefined ? now : `${now}/${max}`))
const harm = (points) => replica.play(takeHarm(journal, { who: 'ann', track: 'hp', points }))
const setMaximum = (to) => replica.play(correct(replica, { account: 'max/hp:ann', to, reason: 'A fever' }))

test('a track stops at 0 and at its maximum, and follows a maximum that falls', () => {
  replica.play(morning(journal))
  harm(9)
  replica.play(morning(journal))
  replica.play(morning(journal))
  setMaximum(1)
  setMaximum(6)
  expect(shown(stepsOf('now/hp:ann'))).toEqual(['3/3', '0/3', '1/3', '2/3', '1/1', '1/6'])
})

test('an undone line never happened, so a later heal finds a full track', () => {
  const hit = harm(2)
  replica.play(morning(journal))
  replica.undo(hit)
  replica.undo(replica.play(give(journal, { who: 'ann', thing: 'mill' })))
  expect([shown(stepsOf('now/hp:ann')), shown(stepsOf('creep:ann'))]).toEqual([['3/3'], [4]])
})

test('each session is one unit wide, whatever its length, and one begun on two phones is marked once', () => {
  const other = replica.apart()
  for (const phone of [replica, other]) phone.play(startSession(phone.journal))
  replica.meet(other)
  replica.play(give(journal, { who: 'ann', thing: 'mill' }))
  replica.play(startSession(journal))
  replica.undo(replica.play(startSession(journal)))
  expect(plot(journal, []).sessions).toEqual([1, 2, 3])
  expect(stepsOf('creep:ann')).toEqual([
    { at: 0.2, now: 4 },
    { at: 1.5, now: 3 },
  ])
})

test('a session starts from where the last one ended, and has nothing of someone yet to come', () => {
  harm(1)
  replica.play(startSession(journal))
  harm(2)
  replica.play(morning(journal))
  replica.play(rollCharacter(journal, { who: 'cal', player: 'three' }, faces(2, 2, 2)))
  replica.play(startSession(journal))
  const ann = stepsOf('now/hp:ann')
  expect([0, 1, 2].map((nth) => shown(during(ann, nth)))).toEqual([
    ['3/3', '2/3'],
    ['2/3', '0/3', '1/3'],
    ['1/3'],
  ])
  expect(rangeOf(during(ann, 1))).toEqual([0, 2])
  expect(during(stepsOf('now/hp:cal'), 0)).toEqual([])
  expect(since(1.75, stepsOf('creep:cal'))).toEqual([{ at: 1.75, now: 2 }])
  expect(since(1.75, stepsOf('corruption:cal'))).toEqual([{ at: 1.75, now: 0 }])
})

const ofTrack = ({ now, max }) => `${now}/${max}`
const townSheet = (journal, who) => [
  ...['hp', 'sp'].map((kind) => ofTrack(trackOf(journal, kind, who))),
  creepOf(journal, who),
  corruptionOf(journal, who),
  xpOf(journal),
]
const mouseSheet = (journal, who) => [
  ...['hp', 'fatigue'].map((kind) => ofTrack(mouseTrack(journal, kind, who))),
  heroPointsOf(journal, who),
  ...Object.values(allowanceOf(journal, who)),
]

test.each([
  ['Creepy Town', TOWN, townsfolk, townSheet],
  ['HMice', HMICE, mice, mouseSheet],
])(
  'after evenings of %s on a bad network, every chart ends at the sheet',
  async (_, game, graphView, sheetOf) => {
    for (const seed of seeds(2, 15)) {
      const { journal } = await simulate(seed, { game })
      expect(everyCharacter(journal).size).toBeGreaterThan(0)
      for (const who of everyCharacter(journal).keys()) {
        const accounts = graphView.measures().map(({ account }) => account.call?.(null, who) ?? account)
        const { series } = plot(journal, accounts)
        expect(accounts.map((account) => shown(since(0, series.get(account))).at(-1))).toEqual(
          sheetOf(journal, who),
        )
      }
    }
  },
)
