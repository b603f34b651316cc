import { expect, test } from 'vitest'
import { COMMON, neverSeen, RARE } from './coverage.ts'
import { FULL, seeds } from './length.ts'
import { HMICE, MOUSE_MOVE_NAMES } from './mice.ts'
import { endOf } from './mouseCauses.ts'

/** Every step that was owed and never answered, whether or not it is still asked. */
function unanswered(journal) {
  const steps = journal.entries.flatMap(({ status, ...entry }) =>
    status === 'counted' ? (entry.facts ?? []).filter(([type, , { json }]) => type === 'due' && json) : [],
  )
  return journal.poolsUnder('due:').flatMap((mark) => {
    const [whom, of, kind] = mark.split(':')
    const step = steps.find(([, id]) => id === `${of}:${kind}`)
    return step && !journal.settled(`due:${of}:${kind}`) ? [[whom, { ...JSON.parse(step[2].json), of }]] : []
  })
}

/** Every way in which the cause of a step can end while the step still waits. */
const REASONS = [
  'its foe fell',
  'its attacker fell',
  'its foe left',
  'the fight ended',
  'the scene ended',
  'the night passed',
  'the mouse left',
  'the mouse was killed',
  'the mouse fainted',
  'the mouse went away',
  'the venom was cured',
  'the mouse was revived',
  'the mouse was healed',
]

const endedCauses = (journal) => unanswered(journal).map(([whom, due]) => endOf(journal, whom, due))

test('in evenings of HMice on a bad network every point is accounted for and no action is taken back', {
  timeout: 900_000,
}, async () => {
  const expected = FULL ? [...COMMON, ...RARE, ...MOUSE_MOVE_NAMES, ...REASONS, 'overdrawn hero'] : COMMON
  expect(await neverSeen(expected, seeds(5, 100), HMICE, endedCauses)).toEqual([])
})
