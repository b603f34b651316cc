import { expect, test } from 'vitest'
import { COMMON, neverSeen, RARE } from './coverage.ts'
import { FULL, seeds } from './length.ts'
import { MOVE_NAMES, TOWN } from './moves.ts'

test('in evenings of Creepy Town on a bad network every point is accounted for and no action is taken back', {
  timeout: 900_000,
}, async () => {
  const expected = FULL ? [...COMMON, ...RARE, ...MOVE_NAMES, 'overdrawn creep', 'overdrawn ties'] : COMMON
  expect(await neverSeen(expected, seeds(10, 200), TOWN)).toEqual([])
})
