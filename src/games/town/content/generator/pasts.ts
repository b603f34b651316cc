import type { Thread } from './parts.ts'

/** What the grandparents did about it: the second truth. */
export const PASTS: Thread[] = [
  {
    id: 'bargain',
    roles: { keeper: 'old-f', witness: 'old-m' },
    site: 'archive',
    handout: 'letter',
    threats: [['event', 1, 'sp', 'keeper']],
    scenes: [
      ['home', 'keeper', 'witness'],
      ['archive', 'relic'],
    ],
  },
  {
    id: 'burial',
    roles: { keeper: 'old-m', witness: 'old-f' },
    site: 'lair',
    handout: 'clipping',
    threats: [['event', 1, 'hp', 'relic']],
    scenes: [
      ['works', 'keeper', 'relic'],
      ['lair', 'witness'],
    ],
  },
  {
    id: 'substitution',
    roles: { keeper: 'old-f', witness: 'old-m' },
    site: 'school',
    handout: 'letter',
    threats: [['event', 1, 'sp', 'witness']],
    scenes: [
      ['school', 'witness', 'relic'],
      ['home', 'keeper', 'witness'],
    ],
  },
  {
    id: 'denial',
    roles: { keeper: 'old-m', witness: 'old-f' },
    site: 'archive',
    handout: 'clipping',
    threats: [['event', 1, 'sp', 'archive']],
    scenes: [
      ['archive', 'keeper', 'relic'],
      ['hall', 'witness'],
    ],
  },
  {
    id: 'sending',
    roles: { keeper: 'old-m', witness: 'old-f' },
    site: 'edge',
    handout: 'letter',
    threats: [['event', 2, 'sp', 'edge']],
    scenes: [
      ['hangout', 'witness', 'relic'],
      ['edge', 'keeper'],
    ],
  },
  {
    id: 'sharing',
    roles: { keeper: 'old-f', witness: 'old-m' },
    site: 'home',
    handout: 'letter',
    threats: [['event', 1, 'hp', 'keeper']],
    scenes: [
      ['hall', 'keeper', 'relic'],
      ['home', 'witness'],
    ],
  },
]
