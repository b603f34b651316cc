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
]
