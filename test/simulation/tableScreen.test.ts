import 'fake-indexeddb/auto'
import { expect, test, vi } from 'vitest'
import * as Y from 'yjs'
import { openCopy } from '#core/backup/backup.ts'
import { disclose } from '#core/rules/disclose.ts'
import { boardState } from '#features/display/boardState.ts'
import { game as hmice } from '#games/hmice/index.ts'
import { answerCall, callCheck } from '#games/hmice/rules/checks.ts'
import { displayView as mice } from '#games/hmice/views/display.ts'
import { game as town } from '#games/town/index.ts'
import { nextRound } from '#games/town/rules/casting.ts'
import { give } from '#games/town/rules/creep.ts'
import { save, triggerCreepyEvent } from '#games/town/rules/creepyEvents.ts'
import { grieve } from '#games/town/rules/grief.ts'
import { displayView as kids } from '#games/town/views/display.ts'
import { faces, millbrook } from '../games/town/replica.ts'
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

async function screenOf(doc, game, displayView) {
  return boardState({ game, table: await openCopy('copy', Y.encodeStateAsUpdate(doc)) }, displayView)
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
  const replica = townStage(3, true)
  replica.play(grieve(replica.journal, { who: 'Maya', points: 2 }))
  replica.play(nextRound(replica.journal))
  const screen = await screenOf(documentOf(replica), town, kids)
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

test('an event stays on the screen until everyone has saved', async () => {
  const replica = millbrook()
  const shown = () => screenOf(documentOf(replica), town, kids)
  replica.play(give(replica.journal, { who: 'ann', thing: 'mill' }))
  replica.play(
    triggerCreepyEvent(
      replica,
      { id: 'dark', thing: 'mill', track: 'sp', dice: 1, said: 'The lights fail' },
      faces(2),
    ),
  )
  expect((await shown()).roll.says).toMatch(/take 2 shock\. The lights fail$/)
  replica.play(save(replica.journal, { who: 'ann', against: 'dark' }, faces(20)))
  expect([counting(await shown()), up(await shown())]).toEqual([
    ['The lights fail: 2, shock to save against'],
    ['ben'],
  ])
  replica.play(save(replica.journal, { who: 'ben', against: 'dark' }, faces(20)))
  expect(counting(await shown())).toEqual([])
  replica.play(disclose('The miller never left.'))
  expect((await shown()).roll.says).toMatch(/from the ledger: The miller never left\.$/)
})

test('a called check shows who has yet to roll', async () => {
  const camp = mouseStage(3, false)
  camp.play(callCheck(camp.journal, { id: 'hush', to: ['Maya', 'Theo'], stat: 'agility', against: 9 }))
  camp.roll(answerCall, 'Maya', {}, 3, 3)
  const screen = await screenOf(documentOf(camp), hmice, mice)
  expect([counting(screen), up(screen)]).toEqual([['Agility against 9: 1, still to roll'], ['Theo']])
})
