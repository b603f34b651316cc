import { count } from '../../../screens/text/grammar.en.ts'
import type { LoreKind } from '../rules/lore.ts'
import type { BadLore } from '../rules/loreFile.ts'
import type { Art } from '../rules/traits.ts'

const arts: Record<Art, { small: string; large: string }> = {
  compel: {
    small: 'Nudge one mind to hesitate, or not to. It is usually worth +1 on a roll.',
    large: 'Spread one feeling through a crowd, or a whole burrow.',
  },
  reshape: {
    small: 'Work wood, cloth or clay as if it were wax: mend a strap, or blunt a thorn.',
    large: 'Open a way through a bank of earth, or weave a hedge shut.',
  },
  tug: {
    small: 'Pull or push something that one paw could lift, from across a room.',
    large: 'Drag what three mice could, or knock someone off their feet.',
  },
  spark: {
    small: 'Light a wick, warm a nest, or make a brief glow.',
    large: 'Set a thicket alight, or dazzle all who are watching.',
  },
  scry: {
    small: 'Feel for magic, or for a thing that you know, close by.',
    large: 'See a far place that you have been to, in still water.',
  },
  whisper: {
    small: 'Understand a strange tongue, or send a few words to a mind in sight.',
    large: 'Reach a distant friend, or Shout into a mind to overwhelm it.',
  },
  disguise: {
    small: 'Make one thing look like another, or like nothing much.',
    large: 'Hide a whole party, or startle foes with a monster that is not there.',
  },
}

/** By id. */
const stock: Record<string, { name: string; text: string; resources?: string; duty?: string }> = {
  levitation: { name: 'Levitation', text: 'Rise, or raise a friend, and drift at a walk for the scene.' },
  lightning: { name: 'Lightning', text: 'A bolt leaps from your paw to a foe that you can see.' },
  sculptMetal: {
    name: 'Sculpt Metal',
    text: 'Iron, tin and wire go soft in your paws, and keep the shape you give them.',
  },
  hallucination: {
    name: 'Hallucination',
    text: 'One creature is lost in visions, long after you have gone.',
  },
  contactDarkGod: {
    name: 'Contact Dark God',
    text: 'Something old listens, and may answer. It will remember you.',
  },
  paralyze: {
    name: 'Paralyze',
    text: 'One creature cannot move a whisker, for a round and one more for each step.',
  },
  revival: {
    name: 'Revival',
    text: 'Bring the dying or the newly dead back to 1 HP. Roll against 7, plus the HP that they are below 0.',
  },
  fireflyLamp: {
    name: 'Firefly Lamp',
    text: 'A cold light follows you, or goes where you point, until dawn.',
  },
  homingThread: {
    name: 'Homing Thread',
    text: 'You know which way lies the last place where you slept safely.',
  },
  unstoppable: {
    name: 'Unstoppable',
    text: 'When you might pass out or die, roll two dice and keep the better.',
  },
  mightyHeave: { name: 'Mighty Heave', text: 'Lift, hold or topple something far too heavy for a mouse.' },
  bowlOver: { name: 'Bowl Over', text: 'Charge a foe. They cannot dodge, and a success deals damage.' },
  squeezeThrough: { name: 'Squeeze Through', text: 'Slip any knot, or pass any gap that your nose fits.' },
  stockStill: { name: 'Stock Still', text: 'Until you move, nobody who has not yet seen you can.' },
  longLeap: { name: 'Long Leap', text: 'Clear a stream, a wall or a line of foes in one bound.' },
  deepPockets: {
    name: 'Deep Pockets',
    text: 'You happen to have packed the small, ordinary thing that is needed.',
  },
  rallyingSqueak: { name: 'Rallying Squeak', text: 'Each friend who hears you has +1 on their next roll.' },
  keenWhiskers: {
    name: 'Keen Whiskers',
    text: 'Feel what moves within a few lengths of you, even in the dark.',
  },
  findTheGap: {
    name: 'Find the Gap',
    text: 'Wait, watch, and strike where a foe cannot dodge. A success deals damage.',
  },
  coldTrail: { name: 'Cold Trail', text: 'Follow a scent that is days old, through rain and over water.' },
  magellian: {
    name: 'Magellian’s Cloak',
    text: 'Magellian is the god of knowledge, and each thread of his cloak is a scout. His young and restless priests take to the road under that name.',
    resources: 'A bed, a meal and the run of the library at any of his temples.',
    duty: 'Send home regular reports, and write your chronicle when you return.',
  },
}

const kinds: Record<LoreKind, { all: string; add: string }> = {
  sorcery: { all: 'Sorceries', add: 'Write a sorcery' },
  power: { all: 'Powers', add: 'Write a power' },
  priesthood: { all: 'Priesthoods', add: 'Write a priesthood' },
  creature: { all: 'Creatures', add: 'Write a creature' },
  scene: { all: 'Scenes', add: 'Write a scene' },
  rite: { all: 'Bargains and rites', add: 'Write a bargain or a rite' },
}

const problems: Record<Exclude<BadLore['refused'], 'badEntry'>, string> = {
  tooLarge: 'That file is over 16 MB, which is too large to be lore.',
  notText: 'That file is not UTF-8 text. Save it as UTF-8, or save the lore again from Porchlight.',
  notJson:
    'That file is not whole, valid JSON. It may have been cut short, or have a comment, a stray comma or other text in it.',
  notLore: 'That is JSON, but not an HMice lore file.',
  newer: 'That lore was saved by a newer Porchlight. Update this one to open it.',
  empty: 'That file has no lore in it.',
  tooMany: 'A lore file can hold at most 1,000 entries.',
}

export const en = {
  arts,
  stock,
  kinds,
  search: 'Search the lore',
  open: 'Open',
  openNamed: (name: string) => `Open ${name}`,
  sorcery: (high: boolean, art: string) => `${high ? 'High' : 'Low'} Sorcery of ${art}`,
  price: (points: number) => count(points, 'point', 'points'),
  needsFocus: 'needs Focus',
  figures: (hp: number, armour: number, venom: boolean) =>
    `${hp} HP${armour ? `, armour ${armour}` : ''}${venom ? ', venom' : ''}`,
  played: 'Played',
  revealed: 'Revealed',
  editor: {
    name: 'Name',
    text: 'What it is',
    told: 'What the players are told',
    notes: 'Notes for you alone',
    art: 'Art',
    high: 'It is a High Sorcery: it needs its Art, and costs 2 Fatigue',
    price: 'Price in power points',
    effort: 'Effort',
    stat: 'Rolled with',
    harms: 'A success deals damage to a foe',
    needsFocus: 'It is triggered by Focus',
    resources: 'What it gives',
    duty: 'What it asks',
    side: 'Side',
    style: 'How it fights',
    hp: 'HP',
    armour: 'Armour',
    venom: 'Its wounds carry venom',
    cast: 'Who is in it',
    save: 'Save',
    strike: 'Strike it out',
    reveal: 'Reveal it to the table',
    begin: 'Begin this scene',
  },
  file: {
    title: 'Between tables',
    save: 'Save the lore as a file',
    saveAll: 'Save the lore with your scenes, creatures and rites',
    secrets: 'Whoever has that file can read your secrets.',
    name: (table: string) => `${table} lore.json`,
    open: 'Bring in a lore file',
    preview: 'From the file',
    add: (n: number) => `Add ${count(n, 'entry', 'entries')}`,
    added: (n: number) => `${count(n, 'entry was', 'entries were')} added to the lore.`,
    known: 'Left out, because this table has one of the same name',
    sealed: 'Left out, because only the GM can add them',
    nothingNew: 'There is nothing new to add.',
    problems,
    badEntry: (nth: number, name: string, field: string) =>
      `Entry ${nth}${name ? ` (${name})` : ''} has a missing or wrong “${field}”. Nothing was added.`,
  },
}
