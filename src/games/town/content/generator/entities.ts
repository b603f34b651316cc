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
  {
    id: 'tide',
    roles: { touched: 'young-m', watcher: 'adult-f' },
    site: 'hangout',
    handout: 'clipping',
    threats: [
      ['event', 1, 'hp', 'hangout'],
      ['hd', 1, 'hp', 'token'],
      ['sd', 3, 'hp', 'lair'],
    ],
    scenes: [
      ['hangout', 'touched', 'token'],
      ['school', 'watcher'],
      ['hall', 'watcher', 'touched'],
    ],
  },
  {
    id: 'lodger',
    roles: { touched: 'young-m', watcher: 'adult-m' },
    site: 'home',
    handout: 'letter',
    threats: [
      ['event', 1, 'sp', 'touched'],
      ['hd', 1, 'sp', 'home'],
      ['sd', 3, 'sp', 'lair'],
    ],
    scenes: [
      ['school', 'touched', 'friend'],
      ['archive', 'watcher', 'token'],
      ['home', 'touched'],
    ],
  },
  {
    id: 'surveyor',
    roles: { touched: 'young-f', watcher: 'adult-f' },
    site: 'edge',
    handout: 'letter',
    threats: [
      ['event', 1, 'hp', 'edge'],
      ['hd', 1, 'hp', 'token'],
      ['hd', 3, 'hp', 'lair'],
    ],
    scenes: [
      ['edge', 'watcher', 'token'],
      ['school', 'touched'],
      ['works', 'touched', 'watcher'],
    ],
  },
  {
    id: 'hour',
    roles: { touched: 'young-f', watcher: 'adult-m' },
    site: 'hall',
    handout: 'letter',
    threats: [
      ['event', 1, 'hp', 'token'],
      ['sd', 1, 'sp', 'hall'],
      ['sd', 3, 'hp', 'lair'],
    ],
    scenes: [
      ['school', 'touched'],
      ['hall', 'watcher', 'token'],
      ['hangout', 'touched', 'friend'],
    ],
  },
  {
    id: 'gleaner',
    roles: { touched: 'young-m', watcher: 'adult-f' },
    site: 'archive',
    handout: 'clipping',
    threats: [
      ['event', 1, 'sp', 'touched'],
      ['hd', 1, 'sp', 'archive'],
      ['sd', 3, 'sp', 'lair'],
    ],
    scenes: [
      ['hall', 'touched', 'neighbour'],
      ['archive', 'watcher', 'token'],
      ['hangout', 'friend'],
    ],
  },
  {
    id: 'gardener',
    roles: { touched: 'young-f', watcher: 'adult-f' },
    site: 'works',
    handout: 'clipping',
    threats: [
      ['event', 1, 'hp', 'works'],
      ['hd', 1, 'hp', 'token'],
      ['hd', 4, 'hp', 'lair'],
    ],
    scenes: [
      ['edge', 'touched'],
      ['works', 'watcher', 'token'],
      ['home', 'touched', 'elder'],
    ],
  },
  {
    id: 'audience',
    roles: { touched: 'young-m', watcher: 'adult-m' },
    site: 'edge',
    handout: 'clipping',
    threats: [
      ['event', 1, 'sp', 'touched'],
      ['sd', 1, 'sp', 'edge'],
      ['sd', 3, 'sp', 'lair'],
    ],
    scenes: [
      ['hangout', 'touched', 'friend'],
      ['edge', 'watcher', 'token'],
      ['school', 'touched', 'neighbour'],
    ],
  },
]
