import { count, list, sentence } from '../../../screens/text/grammar.en.ts'
import { en as common } from '../../../screens/text/play.en.ts'
import type { TrackKind } from '../rules/accounts.ts'
import type { TownDeed } from '../rules/deeds.ts'
import type { Why } from '../rules/ruling.ts'
import type { ThingKind } from '../rules/town.ts'
import { en as afflictions } from './afflictions.en.ts'
import { asks, deeds, houseRules, marks, ties } from './deeds.en.ts'
import { en as sheet } from './en.ts'

const { track } = sheet

const refusals: Record<Why, string> = {
  ...common.refusals,
  noSuchThing: 'That is not in town.',
  noCreep: 'There is no creep to give. The GM hands out more when something creepy happens.',
  notEnoughCreep: 'There is not that much creep there.',
  toSelf: 'Creep has to go to someone else.',
  notPenalised: 'House rule: only a penalised character can hand off creep.',
  notAPerson: 'Only a person can be confided in or hold ties.',
  notEnoughTies: 'There are not that many ties left. A good scene earns more.',
  pastMaximum: 'Ties cannot heal past the maximum.',
  poolEmpty: 'The pool is empty. It refills when you start the next session.',
  nothingHeld: 'No XP is being held.',
  lostToUs: 'They are past visiting now.',
  noTies: 'They have no ties to lose.',
  noSuchCreature: 'That creature is not here.',
  noLair: 'Copies cost one creep only near a lair, a site or a divined time.',
  outOfAttacks: 'It has made all its attacks. Start the next round.',
  nobodyPresent: 'No character is present for it to happen to.',
  alreadyAsked: 'The GM has been asked that already.',
  holdsNoCreep: 'A ritual can only be learned from something that holds creep.',
  noSuchRitual: 'Nobody knows that ritual.',
  tooSpent: 'A character at 0 HP or SP cannot begin a ritual, but can join one.',
  notEnoughSp: 'There is not that much SP to spend.',
  sharesWrong: 'The shares must add up to the roll.',
  stillHolds: 'It still holds creep or ties, so it stays.',
}

/** What each of a deed's dice is for. */
const dice: Partial<Record<TownDeed['kind'], string[]>> = {
  character: ['For HP', 'For SP', 'For creep'],
  levelUp: ['To share between HP and SP', 'For creep'],
  test: ['For the test. Enter the die alone: any penalty is taken off for you'],
  save: ['For the save. Enter the die alone: any penalty is taken off for you'],
  attack: ['To hit. Enter the die alone: any penalty is taken off for you', 'For damage'],
  struck: ['To hit. Enter the die alone', 'For harm'],
  interact: ['For the interaction'],
  goodScene: ['For ties. With a d6, halve it and round up'],
  event: ['For the event’s harm'],
  spawn: ['For its health'],
  cast: ['For the rounds that it takes'],
  castEnds: ['For the ritual’s shock'],
}

const kinds: Record<ThingKind, string> = { person: 'Person', place: 'Place', item: 'Item' }

/** Everything that a player can read, beyond the sheet itself. */
export const en = {
  ...sheet,
  ...afflictions,
  asks,
  deeds,
  dice,
  houseRules,
  kinds,
  marks,
  refusals,
  ties,
  accounts: {
    track: (name: string, kind: TrackKind) => `${name}’s ${track[kind]}`,
    max: (name: string, kind: TrackKind) => `${name}’s maximum ${track[kind]}`,
    corruption: (name: string) => `${name}’s corruption`,
    health: (name: string) => `${name}’s health`,
    creep: (name: string) => `${name}’s creep`,
    ties: (name: string) => `${name}’s ties`,
    pool: 'The GM’s pool',
    xp: 'Group XP',
    heldXp: 'Held XP',
  },
  news: {
    handOff: (from: string, said: string | undefined) =>
      `${from} handed you a creep${said ? `: “${said}”` : '.'}`,
    handBack: (from: string) => `${from} handed your creep back.`,
    unsettle: (points: number) => `The GM gave you ${points} creep.`,
    struck: (name: string, points: number, kind: TrackKind) => `${name} hit you: −${points} ${track[kind]}.`,
    handItBack: 'Hand back',
  },
  undoing: {
    owesCreep: (name: string, points: number) => `${name} has passed that creep on, and would owe ${points}.`,
    strained: (name: string, points: number) =>
      `Those ties are spent, so ${name} would be strained by ${points}.`,
    corruptionStays: (name: string) =>
      `${name} has answered for reaching 0. That stays unless you undo it too.`,
    mayRise: (name: string) => `${name} has gone since. Without this blow, it may be back.`,
    answersStay: 'Some characters have already answered it. What they took stays unless you undo that too.',
    levelFalls: (level: number) => `The group would fall to level ${level}. Gains already taken stay.`,
  },
  details: {
    name: 'Name',
    age: 'Age',
    looks: 'Looks',
    belongings: 'Belongings',
    notes: 'Notes',
    stats: (ac: number, mv: number) => `AC ${ac} · MV ${mv}`,
    noWeapon: 'No weapon, to begin with',
  },
  newCharacter: {
    title: 'Who are you?',
    another: 'Roll a character',
    explain:
      'You grew up here, and you know that something is wrong with the place. The dice give you 1d6 each of health, stability and creep.',
    name: 'Your character’s name',
    roll: 'Roll 3 dice',
  },
  give: {
    title: 'Give a creep',
    holding: (name: string, points: number) => `${name} holds ${points}`,
    said: 'What did you see? (optional)',
    friends: 'Tell a friend',
    elsewhere: 'Elsewhere in town',
    somethingNew: 'Something new',
    nameAndGive: 'Give it a creep',
  },
  harm: {
    title: 'Take harm',
    of: { hp: 'Damage, to HP', sp: 'Shock, to SP' },
    take: (points: number, kind: TrackKind) => `Lose ${points} ${track[kind]}`,
  },
  visit: {
    title: 'Emotional ties',
    explain: 'A good scene earns ties; anyone can spend them to heal.',
    someoneNew: 'Someone new',
    strained: (points: number) => `Strained by ${points}: new ties repay that first`,
    given: (points: number) => `${points} creep from players`,
    said: 'A line to remember it by (optional)',
    goodScene: 'A good scene: roll 1d3 ties',
    healWith: (kind: TrackKind) => `Spend ties on ${track[kind]}`,
    heal: (points: number, kind: TrackKind) => `Heal ${points} ${track[kind]}`,
    unhurt: 'HP and SP are full, so there is nothing to heal.',
    confide: 'Confide in them, and give creep',
    confideThis: (points: number) => `Confide ${points} creep`,
    interact: 'Interact',
    interactTitle: 'Interact: roll a d6',
    interactWhy: 'On a 1, anything that holds creep stirs.',
    quarrel: 'A fight',
    ask: 'Ask the GM',
    asks: { investigating: 'Investigate', studying: 'Study', ritual: 'Learn a ritual' },
    waiting: (what: string) => `Asked, and waiting for the GM: ${what.toLowerCase()}.`,
    confidedBy: (names: string[]) => `Confided in by ${list(names)}`,
    notes: 'Shared notes',
    story: 'Notes and history',
    hasNotes: 'Notes and history (there are notes)',
    creepHistory: 'Creep history',
    tiesHistory: 'Ties history',
  },
  levelUp: {
    title: (level: number) => `Take level ${level}`,
    share: 'for HP and SP, and',
    creep: 'creep.',
    enterDice: 'Enter my dice',
    split: (hp: number, sp: number) => `Take ${hp} HP and ${sp} SP`,
  },
  town: {
    group: 'The group',
    empty: 'People, places and items appear here as the story meets them.',
    search: 'Search the town',
    name: 'Its name',
    kind: 'What it is',
    add: 'Add to the scene',
    /** The label under a number. */
    creep: (_: number): string => 'Creep',
    dues: {
      catchUp: 'Catching up',
      save: 'Save due',
      corruption: 'Corruption due',
      affliction: 'Change due',
      grief: 'Turn to grieve',
      casting: 'Ritual due',
      level: 'Level owed',
    },
    notes: 'What we know',
    notesHint: 'Anyone at the table can write here.',
    memorial: 'Memorial',
    gaveAllFor: (name: string) => `Gave everything for ${name}`,
    unsealed: 'The ledger, unsealed',
    page: (holds: number, spent: number) => `Held ${holds} creep; ${spent} spent`,
    really: (alias: string) => `Really ${alias}`,
    penalties: { hp: '−4 physical', sp: '−4 mental' },
  },
  settings: {
    target: 'A test needs',
    needs: (target: number) => `Tests and saves need ${target} or more`,
  },
  due: {
    save: (points: number, kind: TrackKind) =>
      `Save, or take ${points} ${kind === 'hp' ? 'damage' : 'shock'}`,
    rollSave: (kind: TrackKind, penalised: boolean) =>
      `Roll a ${kind === 'hp' ? 'physical' : 'mental'} save${penalised ? ' at −4' : ''}`,
    corruption: { hp: 'Your HP reached 0', sp: 'Your SP reached 0', ritual: 'The ritual leaves its mark' },
    takeCorruption: 'Take 1 corruption',
    sacrifice: 'Sacrifice…',
    affliction: { mutation: 'Your body is changing', delusion: 'Your mind is slipping' },
    writeMyOwn: 'Write my own',
    describe: 'What is different about you?',
    keep: 'Keep it',
    grief: (name: string) => `Your turn to grieve for ${name}`,
    griefLeft: (left: number) => `${left} shock is left. How much do you take?`,
    take: (points: number) => `Take ${points} shock`,
    memory: (friend: string | undefined, said: string) =>
      `${friend ? `${friend} remembers` : 'You remember'}: “${said}”`,
    unwritten: (friend: string | undefined) =>
      `${friend ? `${friend} remembers` : 'You remember'} a good day with them.`,
    missed: (days: number, xp: number) =>
      `${count(days, 'morning', 'mornings')} passed, and the group earned ${xp} XP.`,
  },
  sacrifice: {
    title: 'Leave the story',
    explain: (name: string, points: number) =>
      `Instead of the corruption, ${name} is gone for good, and heals a friend by ${points}.`,
    lastWords: 'Last words (optional)',
    heal: (name: string, kind: TrackKind) => `Heal ${name}’s ${track[kind]}`,
    nobody: 'There is nobody else to heal.',
    sure: (name: string) => `Is this the end of ${name}?`,
    after: 'They go to the memorial. You roll a new character, who gets the gains of every level so far.',
    confirm: 'It is',
  },
  fight: {
    howMany: (standing: number) => (standing > 1 ? `${standing} of them` : 'Attacking is a physical test.'),
    bare: 'Attack bare-handed: d4',
    armed: 'Attack with a weapon: d6',
    nextRound: 'Next round',
  },
  rituals: {
    title: 'Rituals',
    heading: sentence,
    begin: (name: string) => `Begin ${name}`,
    learnedBy: (name: string) => `Learned by ${name}`,
    join: 'Join the casting',
    pledge: 'Join, and spend SP for damage when it ends',
    changePledge: 'You are casting. SP to spend when it ends',
    pledgeThis: (points: number) => `Join with ${points} SP`,
    caster: (name: string, points: number) => (points ? `${name} (${points} SP)` : name),
    casters: (names: string[]) => `Casting: ${list(names)}`,
    ready: 'The ritual is ready',
    finish: 'Complete it: roll 1d6',
    broken: 'The ritual breaks',
    brokenWhy: 'Every caster is at 0.',
    letGo: 'Let it go',
    toll: (points: number) => `Share ${points} shock`,
    takeToll: 'Take it',
    otherShares: 'Share it differently',
    unshared: (points: number) => (points ? `${points} left to share` : 'All shared'),
  },
}
