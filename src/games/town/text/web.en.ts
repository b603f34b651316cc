import { count } from '../../../screens/text/grammar.en.ts'
import type { Saying } from '../../../screens/web/weaver.ts'

const ties = (n: number): string => count(n, 'tie', 'ties')

export const en = {
  title: 'The web of the town',
  empty: 'Give a creep or share a good scene, and the first thread appears.',
  xp: 'XP',
  strands: { uncanny: 'Creep', care: 'Ties', blows: 'Blows', secret: 'Spawned' },
  kinds: { person: 'Person', place: 'Place', item: 'Item', creature: 'Creature' },
  ties,
  hidden: 'hidden',
  lair: 'lair',
  marks: { creepier: 'creepier', inDanger: 'in danger' },
  holds: (n: number, spent: number) => `holds ${n} creep, ${spent} spent`,
  really: (alias: string) => `really ${alias}`,
  threads: {
    give: (a, b, n) => `${a} gave ${n} creep to ${b}.`,
    confide: (a, b, n) => `${a} confided ${n} creep to ${b}.`,
    goodScene: (a, b, n) => `${a} made ${ties(n)} with ${b}.`,
    heal: (a, b, n) => `${a} spent ${ties(n)} with ${b} to heal.`,
    quarrel: (a, b, n) => `${a} broke ${ties(n)} with ${b}.`,
    grieve: (a, b, n) => `${a} took ${n} shock for ${b}.`,
    attack: (a, b, n) => `${a} rolled ${n} damage against ${b}.`,
    struck: (a, b, n) => `${a} hit ${b} for ${n}.`,
    place: (_a, _b, n) => `You placed ${n} creep here.`,
    stir: (_a, _b, n) => `Interacting added ${n} creep.`,
    spawn: (a, b, n) => `${a} spawned ${b}, for ${n} creep.`,
  } satisfies Record<string, Saying>,
}
