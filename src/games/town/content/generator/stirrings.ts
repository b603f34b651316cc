import type { Stirring } from './parts.ts'

/** Why it stirs now, and who is behind that: the third truth. */
export const STIRRINGS: Stirring[] = [
  {
    id: 'mourner',
    roles: { culprit: 'old-m', pawn: 'young-f' },
    site: 'home',
    handout: 'letter',
    threats: [['sd', 2, 'sp', 'culprit']],
    scenes: [
      ['hangout', 'culprit', 'pawn'],
      ['home', 'pawn', 'tool'],
      ['lair', 'keeper', 'watcher'],
      ['lair', 'touched'],
      ['lair', 'culprit', 'pawn'],
    ],
    sessions: [
      ['setting-1', 'entity-1', 'stirring-1', 'entity-2'],
      ['past-1', 'setting-2', 'entity-3', 'past-2', 'stirring-2'],
    ],
  },
]
