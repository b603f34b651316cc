import type { Thread } from './parts.ts'

/** What touched the town, and the rule that it follows: the first truth. Its last threat is the entity itself. */
export const ENTITIES: Thread[] = [
  {
    id: 'echo',
    roles: { touched: 'young-f', watcher: 'adult-m' },
    site: 'school',
    handout: 'letter',
    threats: [
      ['event', 1, 'sp', 'touched'],
      ['sd', 1, 'sp', 'school'],
      ['sd', 3, 'sp', 'lair'],
    ],
    scenes: [
      ['school', 'touched'],
      ['edge', 'friend'],
      ['works', 'watcher', 'token'],
    ],
  },
]
