import { beforeEach, expect, test } from 'vitest'
import { allowanceOf, heroPointsOf, trackOf as mouseTrack } from '../../src/games/hmice/rules/mouse.ts'
import { weaver as mice } from '../../src/games/hmice/views/web/index.ts'
import { morning, startSession } from '../../src/games/town/rules/calendar.ts'
import { rollCharacter, takeHarm } from '../../src/games/town/rules/character.ts'
import { correct } from '../../src/games/town/rules/corrections.ts'
import { corruptionOf } from '../../src/games/town/rules/corruption.ts'
import { give } from '../../src/games/town/rules/creep.ts'
import { xpOf } from '../../src/games/town/rules/levels.ts'
import { creepOf, trackOf } from '../../src/games/town/rules/town.ts'
import { weaver as townsfolk } from '../../src/games/town/views/web/index.ts'
import { everyCharacter } from '../../src/rules/party.ts'
import { during, plot, rangeOf, since } from '../../src/screens/web/series.ts'
import { desk, faces, openMillbrook, town } from '../rules/desk.ts'
import { HMICE } from '../simulation/mice.ts'
import { TOWN } from '../simulation/moves.ts'
import { simulate } from '../simulation/run.ts'

beforeEach(openMillbrook)

const stepsOf = (account) => plot(town, [account]).series.get(account)
const shown = (steps) => steps.map(({ now, max }) => (max === undefined ? now : `${now}/${max}`))
const harm = (points) => desk.play(takeHarm(town, { who: 'ann', track: 'hp', points }))
const setMaximum = (to) => desk.play(correct(desk, { account: 'max/hp:ann', to, reason: 'A fever' }))

test('a track stops at 0 and at its maximum, and follows a maximum that falls', () => {
  desk.play(morning(town))
  harm(9)
  desk.play(morning(town))
  desk.play(morning(town))
  setMaximum(1)
  setMaximum(6)
  expect(shown(stepsOf('now/hp:ann'))).toEqual(['3/3', '0/3', '1/3', '2/3', '1/1', '1/6'])
})

test('an undone line never happened, so a later heal finds a full track', () => {
  const hit = harm(2)
  desk.play(morning(town))
  desk.undo(hit)
  desk.undo(desk.play(give(town, { who: 'ann', thing: 'mill' })))
  expect([shown(stepsOf('now/hp:ann')), shown(stepsOf('creep:ann'))]).toEqual([['3/3'], [4]])
})

test('each session is one unit wide, whatever its length, and one begun on two phones is marked once', () => {
  const other = desk.apart()
  for (const phone of [desk, other]) phone.play(startSession(phone.town))
  desk.meet(other)
  desk.play(give(town, { who: 'ann', thing: 'mill' }))
  desk.play(startSession(town))
  desk.undo(desk.play(startSession(town)))
  expect(plot(town, []).sessions).toEqual([1, 2, 3])
  expect(stepsOf('creep:ann')).toEqual([
    { at: 0.2, now: 4 },
    { at: 1.5, now: 3 },
  ])
})

test('a session starts from where the last one ended, and has nothing of someone yet to come', () => {
  harm(1)
  desk.play(startSession(town))
  harm(2)
  desk.play(morning(town))
  desk.play(rollCharacter(town, { who: 'cal', player: 'three' }, faces(2, 2, 2)))
  desk.play(startSession(town))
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
  async (_, game, weaver, sheetOf) => {
    for (let seed = 0; seed < 15; seed++) {
      const { journal } = await simulate(seed, { game })
      expect(everyCharacter(journal).size).toBeGreaterThan(0)
      for (const who of everyCharacter(journal).keys()) {
        const accounts = weaver.measures().map(({ account }) => account.call?.(null, who) ?? account)
        const { series } = plot(journal, accounts)
        expect(accounts.map((account) => shown(since(0, series.get(account))).at(-1))).toEqual(
          sheetOf(journal, who),
        )
      }
    }
  },
)
