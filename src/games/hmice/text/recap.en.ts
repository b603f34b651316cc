import type { Wording } from '../../../screens/recap/prose.ts'
import { count, list } from '../../../screens/text/grammar.en.ts'

const sentences = {
  mouse: ({ who }) => `${list(who)} joined the company.`,
  foes: ({ who }) => `Then came ${list(who)}.`,
  friends: ({ who }) => `The company could count on ${list(who)}.`,
  passed: ({ who }) => `${list(who)} rose to the task.`,
  failed: ({ who }) => `Luck turned against ${list(who)}.`,
  great: ({ who, what }) => `${list(who)} did a feat${what && ` of ${what}`} that is sung of still.`,
  cast: ({ who, what }) => `${list(who)} called on ${what}.`,
  fizzled: ({ who, what }) => `${list(who)} called on ${what} in vain.`,
  fight: () => 'It came to blows.',
  mighty: ({ who }) => `${list(who)} struck like thunder.`,
  felled: ({ who, what, n }) => `${list(who)} struck at ${what}${n ? `, and brought down ${n}` : ''}.`,
  hurt: ({ who }) => `${list(who)} bled that day.`,
  venom: ({ who }) => `Venom found ${list(who)}.`,
  out: ({ who }) => `${list(who)} fell senseless.`,
  dying: ({ who }) => `${list(who)} lay at death’s door.`,
  dead: ({ who }) => `Here death took ${list(who)}.`,
  revived: ({ who }) => `But ${list(who)} drew breath again.`,
  captured: ({ who }) => `The foe carried off ${list(who)}.`,
  freed: ({ who }) => `${list(who)} won free.`,
  peace: ({ n }) => `After ${count(n, 'round', 'rounds')}, it was over.`,
  night: () => 'Night fell, and the company slept.',
  asTold: ({ what }) => what,
} satisfies Record<string, Wording>

type Kind = keyof typeof sentences

const headlines: Partial<Record<Kind, Wording>> = {
  dead: ({ who }) => `The fall of ${list(who)}`,
  revived: ({ who }) => `How ${list(who)} came back`,
  captured: ({ who }) => `The taking of ${list(who)}`,
  felled: ({ what }) => `The fight with ${what}`,
  great: ({ who }) => `The feat of ${list(who)}`,
}

export const en = {
  masthead: (table: string) => `Chronicle: ${table}`,
  empty: 'The page is blank. Begin a scene, try something brave, and it will be written here.',
  quiet: 'On the road',
  margin: 'In the margin',
  sentences: sentences as Record<Kind, Wording>,
  headlines,
  finale: 'The last pages',
  unsealWhy: 'Everyone will read the parts of the ledger that you switch on. This cannot be undone.',
  untold: 'What the mice never knew',
  sealed: { scene: 'Scenes never played', creature: 'Creatures', rite: 'Rites', notes: 'The GM’s notes' },
}
