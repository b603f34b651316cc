import type { Saying } from '../../../screens/web/weaver.ts'

const times = (n: number): string => (n === 1 ? 'once' : `${n} times`)

export const en = {
  title: 'The web of the tale',
  empty: 'Roll in a scene or meet a creature, and the first thread appears.',
  fatigue: 'Fatigue left',
  pools: { hero: 'Hero Points', skillPoints: 'Skill points', powerPoints: 'Power points' },
  strands: { blows: 'Blows', uncanny: 'Magic', care: 'Healing', paths: 'Paths', secret: 'To come' },
  kinds: { creature: 'Creature', scene: 'Scene', place: 'Priesthood' },
  hidden: 'hidden',
  left: (n: number) => `${n} HP left`,
  threads: {
    damage: (a, b, n) => `${a} rolled ${n} damage against ${b}.`,
    wound: (a, b, n) => `${a} hit ${b} for ${n}.`,
    skirmish: (a, b, n) => `${a} fell on ${b} ${times(n)}.`,
    challenge: (a, b, n) => `${a} challenged ${b} ${times(n)}.`,
    cast: (a, b, n) => `${a} aimed magic or a power at ${b} ${times(n)}.`,
    treat: (a, b, n) => `${a} tended ${b} ${times(n)}.`,
    rolled: (a, b, n) => `${a} rolled ${times(n)} in “${b}”.`,
    came: (a, b, n) => `${a}: ${n} in “${b}”.`,
    serves: (a, b) => `${a} serves ${b}.`,
    waits: (a, b, n) => `${a}: ${n} to come in “${b}”.`,
  } satisfies Record<string, Saying>,
}
