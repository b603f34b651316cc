import { count, list } from '../../../screens/text/grammar.en.ts'
import type { TrackKind } from '../rules/accounts.ts'
import type { TownDeed, Why, XpReason } from '../rules/deeds.ts'
import type { HouseRule } from '../rules/houseRules.ts'
import type { ThingKind } from '../rules/town.ts'

export interface Names {
  character(id: string): string
  thing(id: string | undefined): string
}

type Sentences = { [D in TownDeed as D['kind']]: (deed: D, names: Names) => string }

const track: Record<TrackKind, string> = { hp: 'HP', sp: 'SP' }
const ties = (n: number): string => count(n, 'tie', 'ties')

const reasons: Record<XpReason, (subject: string) => string> = {
  sighting: (subject) => ` for sighting ${subject}`,
  investigating: (subject) => ` for investigating ${subject}`,
  studying: (subject) => ` for studying ${subject}`,
  ritual: (subject) => ` for a ritual learned from ${subject}`,
  surviving: () => ' for surviving',
  other: () => '',
}

const houseRules: Record<HouseRule, string> = {
  sturdyStart: 'New characters start with at least 3 HP and 3 SP',
  penaltyByMaximum: 'Penalties compare creep with maximum HP and SP',
  handOffWhenPenalised: 'Only a penalised character can hand off creep',
  xpForPointsRolled: 'Surviving pays for all harm rolled, even past 0',
  poolCarriesOver: 'The GM’s unused pool carries into the next session',
}

const marks = { creepier: 'Creepier', inDanger: 'In danger', neither: 'Neither' }

const deeds: Sentences = {
  character: (d, n) => `${n.character(d.who)} came to town with ${d.hp} HP, ${d.sp} SP and ${d.creep} creep.`,
  claim: (d, n) => `${n.character(d.who)} moved to another phone.`,
  thing: (d, n) => `${n.thing(d.thing)} entered the story.`,
  editThing: (d, n) => `${n.thing(d.thing)} was edited.`,
  removeThing: (d, n) => `${n.thing(d.thing)} was struck from the town.`,
  scene: (d, n) => `${n.thing(d.thing)} ${d.inScene ? 'came into' : 'left'} the scene.`,
  give: (d, n) => `${n.character(d.who)} gave a creep to ${n.thing(d.thing)}.`,
  confide: (d, n) =>
    `${n.character(d.who)} confided in ${n.thing(d.thing)}, and gave them ${d.points} creep.`,
  handOff: (d, n) => `${n.character(d.who)} handed a creep to ${n.character(d.to)}.`,
  handBack: (d, n) => `${n.character(d.who)} handed a creep back to ${n.character(d.to)}.`,
  unsettle: (d, n) => `The GM gave ${d.points} creep to ${list(d.to.map(n.character))}.`,
  harm: (d, n) => `${n.character(d.who)} took ${d.points} ${d.track === 'hp' ? 'damage' : 'shock'}.`,
  goodScene: (d, n) =>
    `${n.character(d.who)} had a good scene with ${n.thing(d.thing)}: ${ties(d.dice[0] ?? 0)}.`,
  heal: (d, n) =>
    `${n.character(d.who)} visited ${n.thing(d.thing)} and healed ${d.points} ${track[d.track]}.`,
  morning: (d) => `Morning of day ${d.day}: +1 HP and SP, up to the maximum.`,
  session: (d) => `Session ${d.session}. The GM has ${d.pool} new creep to place.`,
  grantXp: (d, n) => `The group earned ${d.xp} XP${reasons[d.reason](n.thing(d.subject))}.`,
  releaseXp: (d) => `The group earned ${d.xp} XP.`,
  levelUp: (d, n) =>
    `${n.character(d.who)} reached level ${d.level}: +${d.hp} HP, +${d.sp} SP, +${d.creep} creep.`,
  houseRule: (d) => `House rule ${d.on ? 'on' : 'off'}: ${houseRules[d.rule as HouseRule] ?? d.rule}.`,
  practice: () => 'Your practice starts here.',
  holdXp: (d, n) => `Held ${d.xp} XP${reasons[d.reason](n.thing(d.subject))}.`,
  waiveXp: (d, n) => `Gave no XP${reasons[d.reason](n.thing(d.subject))}.`,
  prepare: (d, n) => `Prepared ${n.thing(d.thing)}, out of the players’ sight.`,
  discard: (d, n) => `Discarded ${n.thing(d.thing)}.`,
  note: (d, n) => `Wrote a note on ${n.thing(d.thing)}.`,
  mark: (d, n) => `Marked ${n.thing(d.thing)}: ${marks[d.mark].toLowerCase()}.`,
  place: (d, n) => `Placed a creep from the pool on ${n.thing(d.thing)}.`,
  spend: (d, n) => `Spent ${d.points} creep from ${n.thing(d.thing)}.`,
}

const refusals: Record<Why, string> = {
  noSuchCharacter: 'That character is not in town.',
  noSuchThing: 'That is not in town.',
  noName: 'It needs a name.',
  noCreep: 'There is no creep to give. The GM hands out more when something creepy happens.',
  notEnoughCreep: 'There is not that much creep there.',
  toSelf: 'Creep has to go to someone else.',
  notPenalised: 'House rule: only a penalised character can hand off creep.',
  notAPerson: 'Only a person can be confided in or hold ties.',
  notEnoughTies: 'There are not that many ties left. A good scene earns more.',
  pastMaximum: 'Ties cannot heal past the maximum.',
  badAmount: 'That amount is not allowed here.',
  alreadyDone: 'That has already been done.',
  nothingDue: 'Nothing is owed for that now.',
  poolEmpty: 'The pool is empty. It refills when you start the next session.',
  nothingHeld: 'No XP is being held.',
  stillHolds: 'It still holds creep or ties, so it stays.',
}

const kinds: Record<ThingKind, string> = { person: 'Person', place: 'Place', item: 'Item' }

export const en = {
  track,
  ties,
  kinds,
  marks,
  deeds,
  refusals,
  houseRules,
  someone: 'Someone',
  something: 'Something',
  creep: 'Creep',
  tabs: { sheet: 'Sheet', gm: 'GM', town: 'Town', ledger: 'Ledger' },
  calendar: (day: number, session: number) => `Day ${day} · Session ${session}`,
  accounts: {
    track: (name: string, kind: TrackKind) => `${name}’s ${track[kind]}`,
    creep: (name: string) => `Creep: ${name}`,
    ties: (name: string) => `Ties: ${name}`,
    pool: 'The GM’s pool',
    xp: 'Group XP',
    heldXp: 'Held XP',
  },
  news: {
    handOff: (from: string, said: string | undefined) =>
      `${from} handed you a creep${said ? `: “${said}”` : '.'}`,
    handBack: (from: string) => `${from} handed your creep back.`,
    unsettle: (points: number) => `The GM gave you ${points} creep.`,
    handItBack: 'Hand back',
  },
  undoing: {
    owesCreep: (name: string, points: number) => `${name} has passed that creep on, and would owe ${points}.`,
    strained: (name: string, points: number) =>
      `Those ties are spent, so ${name} would be strained by ${points}.`,
    levelFalls: (level: number) => `The group would fall to level ${level}. Gains already taken stay.`,
  },
  sheet: {
    trackInFull: { hp: 'Health', sp: 'Stability' },
    stats: (ac: number, mv: number) => `AC ${ac} · MV ${mv}`,
    penalty: { hp: '−4 physical', sp: '−4 mental, social' },
    noPenalty: 'No penalty',
    shed: (points: number) => `Shed ${points} creep to lose it`,
    room: (points: number) => (points ? `Room for ${points} more creep` : 'One more creep is −4'),
    owes: (points: number) => `Owes ${points}, from the next gained`,
    level: (level: number) => `Level ${level}`,
    xp: (xp: number, next: number) => `${xp} / ${next} XP`,
    details: 'Details',
    scene: 'In the scene',
    emptyScene: 'When the GM describes something that unsettles you, give it a creep.',
    giveCreep: 'Give creep',
    ties: 'Ties',
    harm: 'Harm',
    morning: 'Morning',
    theirs: (name: string) => `${name} is played on another phone.`,
    claim: (name: string) => `Play ${name} on this phone`,
  },
  details: {
    name: 'Name',
    age: 'Age',
    looks: 'Looks',
    belongings: 'Belongings',
    notes: 'Notes',
    shared: 'Everyone at the table can read this.',
    noWeapon: 'No weapon, to begin with',
  },
  newCharacter: {
    title: 'Who are you?',
    another: 'Roll a character',
    explain:
      'You grew up here, and you know that something is wrong with the place. The dice give you 1d6 each of health, stability and creep.',
    name: 'Your character’s name',
    roll: 'Roll 3 dice',
    orClaim: 'Or pick up a character',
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
    nobody: 'You have not met anyone yet.',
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
    creepHistory: 'Creep history',
    tiesHistory: 'Ties history',
  },
  levelUp: {
    title: (level: number) => `Take level ${level}`,
    share: 'to share between HP and SP, and',
    creep: 'creep.',
    split: (hp: number, sp: number) => `Take ${hp} HP and ${sp} SP`,
  },
  town: {
    group: 'The group',
    empty: 'People, places and items appear here as the story meets them.',
    search: 'Search the town',
    noMatch: 'Nothing by that name.',
    more: (n: number) => `Show more (${n})`,
    name: 'Its name',
    kind: 'What it is',
    add: 'Add to the scene',
    levelOwed: 'Level owed',
    penalties: { hp: '−4 physical', sp: '−4 mental' },
  },
  settings: {
    houseRules: 'House rules',
    none: 'This table plays by the book.',
    fromNowOn: 'A change applies from now on.',
  },
}
