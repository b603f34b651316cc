import 'fake-indexeddb/auto'
import { expect, test, vi } from 'vitest'
import * as Y from 'yjs'
import { game as hmice } from '../../src/games/hmice/game.ts'
import { stagehand as mice } from '../../src/games/hmice/views/display/index.ts'
import { game as town } from '../../src/games/town/game.ts'
import { nextRound } from '../../src/games/town/rules/casting.ts'
import { grieve } from '../../src/games/town/rules/grief.ts'
import { stagehand as kids } from '../../src/games/town/views/display/index.ts'
import { showing } from '../../src/screens/display/showing.ts'
import { openCopy } from '../../src/table/backup.ts'
import { documentOf, mouseStage, townStage } from '../support/stages.ts'
import { playMouseTwin } from './mouseTwins.ts'
import { playTwin } from './twins.ts'

// The games' screens read these as they load.
vi.hoisted(() => {
  vi.stubGlobal('navigator', { languages: [] })
  vi.stubGlobal('location', { hash: '' })
  vi.stubGlobal('document', { documentElement: {} })
  vi.stubGlobal('addEventListener', () => undefined)
})

async function screenOf(doc, game, stagehand) {
  await game.ready()
  return showing({ game, table: await openCopy('copy', Y.encodeStateAsUpdate(doc)) }, stagehand)
}

const counting = ({ countdowns }) =>
  countdowns.map(({ figure, title, note }) => `${title}: ${figure === undefined ? '' : `${figure}, `}${note}`)
const up = ({ party }) => party.filter((player) => player.up).map(({ who }) => who)

test.each([
  ['Creepy Town', playTwin, town, kids],
  ['HMice', playMouseTwin, hmice, mice],
])('tables of %s that differ only in their secrets have the same table screen', async (_, play, ...game) => {
  vi.useFakeTimers({ toFake: ['Date'] })
  const seen = []
  for (let seed = 0; seed < 15; seed++) {
    const twins = [await play(seed, 1, 30 + 5 * seed), await play(seed, 2, 30 + 5 * seed)]
    const [one, other] = await Promise.all(twins.map(({ doc }) => screenOf(doc, ...game)))
    expect(one).toEqual(other)
    expect(twins[0].ledger.balances()).not.toEqual(twins[1].ledger.balances())
    seen.push(one)
  }
  expect(seen.filter(({ roll, props }) => roll && props.some(({ foe }) => foe)).length).toBeGreaterThan(7)
})

test('grief goes round and a ritual counts down', async () => {
  const desk = townStage(3, true)
  desk.play(grieve(desk.town, { who: 'Maya', points: 2 }))
  desk.play(nextRound(desk.town))
  const screen = await screenOf(documentOf(desk), town, kids)
  expect(counting(screen)).toEqual([
    'Theo grieves next: 3, shock to share',
    'The ring of salt: 2, rounds left',
  ])
  expect([up(screen), screen.party[2].troubles]).toEqual([['Theo'], ['−4 physical', '−4 mental']])
})

test('the mice take their turn while one lies dying, and a roll that is undone leaves the screen', async () => {
  const camp = mouseStage(3, true)
  const screen = await screenOf(documentOf(camp), hmice, mice)
  expect(counting(screen)).toEqual(['The mice act: Round 1 · 1 to act', 'Theo is dying: 3, minutes left'])
  expect([up(screen), screen.roll.dice]).toEqual([['June'], [5, 4]])
  camp.undo(camp.last)
  expect((await screenOf(documentOf(camp), hmice, mice)).roll.dice).toEqual([1])
})
