import { expect, test } from 'vitest'
import { HMICE, MOUSE_MOVE_NAMES } from './mice.ts'
import { MOVE_NAMES, TOWN } from './moves.ts'
import { simulate } from './run.ts'

async function allThatHappened(evenings, game) {
  const seen = new Set()
  for (let seed = 0; seed < evenings; seed++) {
    const { actions, journal } = await simulate(seed, { game })
    for (const { name } of actions) seen.add(name)
    for (const { standing } of journal.lines) seen.add(standing)
    for (const [account, points] of journal.balances())
      if (points < 0) seen.add(`overdrawn ${account.split(':')[0]}`)
  }
  return seen
}

test.each([
  [1000, 'Creepy Town', TOWN, [...MOVE_NAMES, 'overdrawn creep', 'overdrawn ties']],
  [300, 'HMice', HMICE, [...MOUSE_MOVE_NAMES, 'overdrawn hero']],
])(
  'in %i evenings of %s on a bad network every point is accounted for and no action is taken back',
  { timeout: 900_000 },
  async (evenings, _, game, moves) => {
    const seen = await allThatHappened(evenings, game)
    expect([...moves, 'undo', 'undone', 'duplicate'].filter((event) => !seen.has(event))).toEqual([])
  },
)

test('a seed replays exactly', async () => {
  const ids = async () => (await simulate(7)).journal.lines.map(({ entry, standing }) => entry.id + standing)
  expect(await ids()).toEqual(await ids())
})

test('the audit notices a point that all phones agree on but nobody gave', async () => {
  const misremember = ({ actions }) => actions.find(({ who }) => who).open.push(['creep:place', 1])
  await expect(simulate(7, { tamper: misremember })).rejects.toThrow('a point is unaccounted for')
})
