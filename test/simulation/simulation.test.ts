import { expect, test } from 'vitest'
import { MOVE_NAMES } from './moves.ts'
import { simulate } from './run.ts'

test('in 1,000 evenings on a bad network every point is accounted for and no action is taken back', {
  timeout: 900_000,
}, async () => {
  const seen = new Set()
  for (let seed = 0; seed < 1000; seed++) {
    const { actions, journal } = await simulate(seed)
    for (const { name } of actions) seen.add(name)
    for (const { standing } of journal.lines) seen.add(standing)
    for (const [account, points] of journal.balances())
      if (points < 0) seen.add(`overdrawn ${account.split(':')[0]}`)
  }
  const mustHappen = [...MOVE_NAMES, 'undo', 'undone', 'duplicate', 'overdrawn creep', 'overdrawn ties']
  expect(mustHappen.filter((event) => !seen.has(event))).toEqual([])
})

test('a seed replays exactly', async () => {
  const ids = async () => (await simulate(7)).journal.lines.map(({ entry, standing }) => entry.id + standing)
  expect(await ids()).toEqual(await ids())
})

test('the audit notices a point that all phones agree on but nobody gave', async () => {
  const misremember = ({ actions }) => actions.find(({ who }) => who).open.push(['creep:place', 1])
  await expect(simulate(7, misremember)).rejects.toThrow('a point is unaccounted for')
})
