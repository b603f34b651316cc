import { count, list, signed } from '../../../screens/text/grammar.en.ts'
import { en as common } from '../../../screens/text/play.en.ts'
import type { Fate } from '../rules/deeds.ts'
import type { HouseNumber } from '../rules/houseNumbers.ts'
import type { HouseRule } from '../rules/houseRules.ts'
import type { Result } from '../rules/results.ts'
import type { Why } from '../rules/ruling.ts'
import type { Effort, FamiliarityKind, Stat, Style } from '../rules/traits.ts'
import type { MouseDue } from '../rules/waiting.ts'
import { costs, deeds, outcome, pools } from './deeds.en.ts'
import { en as sheet } from './en.ts'
import { figure } from './phrasing.ts'

const { percent } = sheet

const refusals: Record<Why, string> = {
  ...common.refusals,
  noName: 'It needs a name, or some words.',
  statRange: 'A stat runs from −1 to 4.',
  noStatPoints: 'The five stats total 7. Lower another first.',
  statPointsLeft: 'The five stats must total 7. Spend the rest first.',
  rankRange: 'A skill runs from −1 to 4, and a familiarity from 1 to 4.',
  noSkillPoints: 'There are no skill points left for that.',
  noPowerPoints: 'There are not enough power points left for that.',
  armourRange: 'Armour runs from 0 to 4.',
  namedTwice: 'There is one of that name already.',
  changedMeanwhile: 'This mouse was changed on another phone meanwhile. Close this, and start from there.',
  needsMagic: 'Arts and sorceries need Magic of at least 1.',
  needsArt: 'A High Sorcery, or skill in an Art, needs that Art.',
  notKnown: 'This mouse does not have that.',
  notFamiliar: 'That check needs a familiarity that this mouse lacks.',
  outCold: 'A mouse who is out cold can do nothing.',
  dead: 'That mouse is dead.',
  captured: 'A captive has no weapons.',
  noFocus: 'That needs Focus. Take an action to focus first.',
  focused: 'A mouse holds one Focus at a time.',
  noHeroPoint: 'There is no Hero Point to spend.',
  tooTired: 'There is not enough Fatigue left. A Hero Point can stand in for one.',
  noSuchTarget: 'They are not here, or not on their feet.',
  beyondRevival: 'Revival needs someone who is dying, or who has died since the last night.',
  notPoisoned: 'They have no venom in them.',
  nobodyDown: 'Nobody is out cold or dying, so no clock is running.',
  someoneDying: 'Someone is dying. Save them, or let the minutes pass, before the night does.',
  inAFight: 'Nobody sleeps in a fight. End it first.',
  nobodyPresent: 'No mouse is here and on their feet.',
  noSuchLore: 'That is no longer in the lore.',
  loreInUse: 'A mouse has that. Take it off their sheet first.',
  noPriesthood: 'Only a priest sends reports.',
}

const houseRules: Record<HouseRule, string> = {
  bestFamiliarity: 'Only the best familiarity adds to a roll',
  focusRaises: 'Focus can raise a natural 12, in place of a Hero Point',
  higherStat: 'Combat uses the higher stat of each pair, not both',
  armourInCombat: 'Armour also hampers combat rolls that use Agility',
  olderFatigue: 'A large magick always costs 1 Fatigue, except on a natural 12',
  olderPrice: 'A High Sorcery costs at least 2 points',
}

const houseNumbers: Record<HouseNumber, string> = {
  skillPoints: 'Skill points for a new mouse',
  powerPoints: 'Power points for a new mouse',
  baseHp: 'HP for a new mouse, before Brawn',
}

const results: Record<Result, string> = {
  failure: 'Failure',
  partial: 'Partial',
  success: 'Success',
  overwhelming: 'Overwhelming',
  double: 'Double',
  triple: 'Triple',
}

const fates: Record<Fate, string> = { up: 'Stay up', out: 'Out cold', dying: 'Dying', dead: 'Dead' }
const styles: Record<Style, string> = { melee: 'Melee', missile: 'Missile', thrown: 'Thrown' }
const efforts: Record<Effort, string> = {
  effortless: 'Effortless',
  normal: 'Normal',
  draining: 'Draining',
  veryDraining: 'Very draining',
}
const kinds: Record<FamiliarityKind, string> = { region: 'Region', weapon: 'Weapon', creature: 'Creature' }

const aboutStats: Record<Stat, string> = {
  agility: 'Quickness, quiet feet and blades',
  brawn: 'Strength and staying power',
  cleverness: 'Wit, charm and knowing things',
  perception: 'Sharp senses and a true aim',
  magic: 'Casting and resisting spells. At 0 or less, no spells',
}

const dues: Record<MouseDue['kind'], string> = {
  brace: 'Injury roll due',
  choice: 'Choice due',
  damage: 'Damage due',
  venom: 'Venom check due',
  dodge: 'Dodge due',
  oppose: 'Opposed roll due',
  check: 'Check due',
  rest: 'Healing due',
  catchUp: 'Catching up',
}

const minutes = (n: number): string => count(n, 'minute', 'minutes')

export const en = {
  ...sheet,
  deeds,
  refusals,
  houseRules,
  houseNumbers,
  results,
  fates,
  styles,
  efforts,
  pools,
  dice: {
    two: ['The first of two dice', 'The second of two dice'],
    contest: ['The creature’s first die', 'The creature’s second die'],
    damage: ['Damage'],
    wound: ['The creature’s damage'],
    brace: ['For the injury'],
    rest: ['HP healed'],
    skirmish: ['For the creatures'],
  },
  sources: {
    armour: 'armour',
    focus: 'Focus',
    cover: 'cover',
    subtlety: 'subtlety',
    bonus: 'for the moment',
  },
  outcome,
  something: 'Something',
  unarmed: 'Tooth and claw',
  accounts: {
    of: (name: string, what: string) => `${name}: ${what}`,
    maximum: (what: string) => `maximum ${what}`,
    nth: (name: string, nth: number) => `${name}, no. ${nth}`,
    hp: 'HP',
    fatigue: 'Fatigue left',
    focus: 'Focus',
    hero: 'Hero Points',
    skillPoints: 'skill points given',
    powerPoints: 'power points given',
  },
  undoing: { alsoUndoes: (what: string) => `This goes with it: ${what}` },
  due: {
    names: dues,
    roll: (what: string, bonus: number, chance?: number) =>
      `Roll ${what} ${signed(bonus)}${chance === undefined ? '' : ` · ${percent(chance)}`}`,
    pass: 'Pass',
    check: (what: string, against: number) => `The GM asks for ${what}, against ${against}`,
    needs: (name: string) => `It needs a familiarity with ${name}, which you lack.`,
    opposed: (name: string, total: number) => `${name} rolled ${total} against you`,
    attacked: (name: string, total: number) => `${name} attacks you with ${total}`,
    otherWay: 'Another way',
    dodge: (name: string, more: number) => `Attacked by ${name}${more ? `, with ${more} more to come` : ''}`,
    dodging: 'Dodge',
    hit: (name: string) => `You hit ${name}`,
    damage: (n: number, brawn: number) => `Roll ${n}d6${brawn ? signed(brawn) : ''} damage`,
    twelve: (result: string) => `A natural 12: ${result}`,
    overwhelming: (result: string) => `The spell is ${result}`,
    choices: {
      keep: () => 'Keep it',
      hero: (result: string) => `Spend a Hero Point: ${result}`,
      focus: (result: string) => `Spend Focus: ${result}`,
      drop: (result: string) => `Get the cost back: ${result}`,
    },
    injured: (left: number) => `An injury leaves you at ${figure(left)} HP`,
    fate: (fate: string, chance: number) => `${fate} ${percent(chance)}`,
    brace: 'Roll for it',
    noRoll: 'So be it',
    venom: (failures: number) => `The venom spreads: ${failures} of 3 failures`,
    rest: 'A night’s sleep',
    heal: 'Heal 1d6 HP',
  },
  condition: {
    out: 'Out cold',
    dying: 'Dying',
    dead: 'Dead',
    wakesIn: (n: number) => `You come round in ${minutes(n)}.`,
    diesIn: (n: number) => `Without magic, you die in ${minutes(n)}.`,
    awake: 'You are awake, and can act.',
    untilTreated: 'You sleep until the venom is treated.',
    revivable: 'Until the next night, Revival can bring you back.',
    beyond: 'It is too late for Revival.',
    wake: 'Spend a Hero Point to wake',
    bury: 'Lay to rest',
    clock: (fate: string, n: number) => `${fate}: ${n} min`,
    poisoned: (failures: number) => `Poisoned, ${failures} of 3`,
    captured: 'Captured',
    acted: 'Has acted',
  },
  harm: {
    title: 'Harm and healing',
    armoured: (level: number) => `My armour stops ${level} of it`,
    take: 'Take damage',
    lose: (points: number) => `Take ${points} damage`,
    heal: 'Heal',
    gain: (points: number) => `Heal ${points} HP`,
  },
  rolling: {
    title: 'Another roll',
    next: 'The next roll',
    stat: 'Stat',
    skill: 'Skill',
    noSkill: 'No skill',
    against: 'Difficulty',
    bonus: 'Bonus or penalty',
    odds: 'The odds',
    sum: (added: string, against: number) => `2d6 ${added}, against ${against}`,
    answering: (stat: string) => `They answer with ${stat}`,
    ways: (n: number) => `${n}/36`,
    roll: 'Roll it',
    done: 'Done',
    opposed: 'Or roll it against',
    answeredWith: 'They answer with',
  },
  attack: {
    title: 'Attack',
    nobody: 'There is no foe in the scene.',
    friends: 'Attack a friend',
    with: (target: string, weapon: string, bonus: number) => `Attack ${target}: ${weapon}, ${signed(bonus)}`,
  },
  cast: {
    title: 'Magic and powers',
    none: 'This mouse has no Arts, sorceries or powers. They are bought with power points, on the back of the sheet.',
    size: 'Size',
    sizes: { small: 'Small', large: 'Large' },
    effort: 'Effort',
    subtlety: 'Penalty for subtlety',
    hero: 'Hero Points in place of Fatigue',
    target: 'On whom',
    nobody: 'No foe',
    art: 'Art',
    always: 'Always at work',
    cost: (...paid: Parameters<typeof costs>) => {
      const parts = costs(...paid)
      return parts.length ? `It takes ${list(parts)}.` : 'It costs nothing.'
    },
    use: (name: string) => `Use ${name}`,
    roll: (name: string, against: number) => `Roll ${name} against ${against}`,
  },
  details: {
    armour: 'Armour',
    armoured: (level: number) => `Stops ${level} damage, and takes ${level} from Agility checks.`,
    name: 'Name',
    gear: 'Gear',
    notes: 'Notes',
    combat: 'Combat',
    change: 'Spend points, or change gear',
    toSpend: (points: string) => `${points} to spend`,
    weapons: 'Weapons',
    familiarities: 'Familiarities',
    magic: 'Magic and powers',
    resources: 'Resources',
    duty: 'Duty',
    report: 'A report to send home',
    send: 'Send the report',
    sentOn: (day: number) => `Day ${day}`,
    noReports: 'No report has been sent yet.',
    chronicle: 'Chronicle',
  },
  making: {
    title: 'Who are you?',
    another: 'Make a mouse',
    pregens: 'Take a ready-made mouse',
    taken: 'Taken',
    own: 'Make my own',
    name: 'Your mouse’s name',
    steps: { stats: 'Stats', skills: 'Skills', powers: 'Powers', gear: 'Gear' },
    step: 'Step',
    next: (step: string) => `Next: ${step}`,
    finish: 'Finish',
    left: {
      statPoints: 'stat',
      skillPoints: 'skill',
      regionPoints: 'region',
      powerPoints: 'power',
    },
    pointsLeft: 'Points left',
    aboutStats,
    skill: (name: string, stat: string) => `${name} (${stat})`,
    skills: 'Skills',
    ownSkill: 'A skill of your own',
    unadded: (name: string) => `“${name}” is not added yet. Tap its kind beneath it, or clear it.`,
    instead: 'Take a ready-made mouse instead',
    addAs: (kind: string) => `Add it: ${kind}`,
    familiarities: 'Familiarities',
    aboutFamiliarities:
      'Regions that you have lived in use their own 4 points first. The rest cost skill points.',
    familiarity: 'A region, weapon or creature',
    kinds,
    arts: 'Arts',
    priesthood: 'Priesthood',
    armour: 'Armour',
    aboutArmour: 'Each level stops 1 damage, and takes 1 from Agility checks.',
    weapons: 'Weapons',
    weapon: 'A weapon',
    drop: (name: string) => `Drop ${name}`,
  },
  tale: {
    title: 'The tale',
    party: 'The mice',
    scenes: 'The story so far',
    search: 'Search the story',
    noScenes: 'Each scene appears here as the GM begins it.',
    notes: 'What we know',
  },
}
