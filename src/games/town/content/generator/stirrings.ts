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
  {
    id: 'profit',
    roles: { culprit: 'adult-m', pawn: 'young-m' },
    site: 'works',
    handout: 'clipping',
    threats: [['hd', 2, 'hp', 'works']],
    scenes: [
      ['hall', 'culprit', 'tool'],
      ['works', 'pawn'],
      ['hangout', 'pawn', 'watcher', 'witness'],
      ['works', 'neighbour', 'tool'],
      ['hall', 'culprit', 'keeper', 'touched'],
    ],
    sessions: [
      ['stirring-1', 'setting-1', 'entity-1', 'past-1'],
      ['entity-2', 'setting-2', 'past-2', 'entity-3', 'stirring-2'],
    ],
  },
  {
    id: 'failing',
    roles: { culprit: 'old-f', pawn: 'adult-m' },
    site: 'edge',
    handout: 'letter',
    threats: [['hd', 1, 'hp', 'edge']],
    scenes: [
      ['edge', 'culprit', 'pawn'],
      ['home', 'pawn', 'tool'],
      ['school', 'friend', 'watcher', 'keeper'],
      ['hall', 'touched', 'witness', 'neighbour'],
      ['hall', 'culprit', 'pawn'],
    ],
    sessions: [
      ['setting-1', 'stirring-1', 'entity-1', 'entity-2'],
      ['past-1', 'stirring-2', 'entity-3', 'past-2', 'setting-2'],
    ],
  },
  {
    id: 'dare',
    roles: { culprit: 'young-f', pawn: 'young-m' },
    site: 'school',
    handout: 'letter',
    threats: [['event', 2, 'sp', 'tool']],
    scenes: [
      ['school', 'culprit', 'pawn', 'tool'],
      ['lair', 'culprit', 'friend'],
      ['hangout', 'culprit', 'neighbour'],
      ['works', 'watcher', 'witness'],
      ['lair', 'pawn', 'culprit'],
    ],
    sessions: [
      ['entity-1', 'stirring-1', 'setting-1', 'entity-2'],
      ['setting-2', 'past-1', 'stirring-2', 'past-2', 'entity-3'],
    ],
  },
  {
    id: 'reckoning',
    roles: { culprit: 'adult-f', pawn: 'old-m' },
    site: 'archive',
    handout: 'letter',
    threats: [['sd', 2, 'sp', 'hall']],
    scenes: [
      ['hall', 'pawn', 'tool'],
      ['archive', 'culprit'],
      ['home', 'keeper', 'witness', 'pawn'],
      ['hall', 'culprit', 'keeper', 'witness'],
      ['hall', 'culprit', 'touched', 'elder'],
    ],
    sessions: [
      ['setting-1', 'stirring-1', 'past-1', 'entity-1'],
      ['entity-2', 'past-2', 'setting-2', 'entity-3', 'stirring-2'],
    ],
  },
  {
    id: 'flight',
    roles: { culprit: 'young-m', pawn: 'adult-f' },
    site: 'edge',
    handout: 'letter',
    threats: [['hd', 2, 'hp', 'tool']],
    scenes: [
      ['hangout', 'culprit', 'pawn'],
      ['works', 'culprit', 'tool'],
      ['home', 'keeper', 'touched', 'watcher'],
      ['edge', 'pawn', 'neighbour'],
      ['edge', 'culprit', 'pawn', 'tool'],
    ],
    sessions: [
      ['entity-1', 'setting-1', 'entity-2', 'stirring-1'],
      ['setting-2', 'past-1', 'entity-3', 'stirring-2', 'past-2'],
    ],
  },
]
