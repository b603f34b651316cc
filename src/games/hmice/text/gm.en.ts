import { list, signed } from '../../../screens/text/grammar.en.ts'
import type { Pool } from '../rules/accounts.ts'
import { several } from './phrasing.ts'

const pools: Record<Pool, string> = {
  hero: 'Hero Point',
  skillPoints: 'Skill point',
  powerPoints: 'Power point',
}

export const en = {
  dock: { night: 'Night', grant: 'Grant', creature: 'Creature', scene: 'Scene', call: 'Check' },
  session: 'Session and seats',
  everyone: 'Everyone',
  due: {
    unknown: (name: string) => `The ledger has no figures for ${name}`,
    unknownWhy: 'They came from an earlier GM’s ledger. Send them off, and bring on your own.',
    dice: (name: string, mouse: string) => `Roll for ${name}, against ${mouse}`,
    roll: 'Enter the dice',
    dying: (names: string[]) => `Dying: ${list(names)}`,
    out: (names: string[]) => `Out cold: ${list(names)}`,
    minute: 'A minute passes',
  },
  fight: {
    start: { mice: 'Fight: mice first', foes: 'Fight: foes first' },
    pass: { mice: 'Foes’ turn', foes: 'Mice’s turn' },
    end: 'End the fight',
    waitingFor: (names: string[]) => `Yet to act: ${list(names)}`,
    allActed: 'All have acted.',
    attack: 'Attack',
    attackAll: (name: string) => `${name}: attack the mice`,
    attackBand: (name: string, foe: string) => `${name}: attack ${foe}`,
  },
  band: {
    figures: (attack: number, dodge: number, damage: number) =>
      `Attack ${signed(attack)} · Dodge ${signed(dodge)} · d6${damage ? signed(damage) : ''} damage`,
    health: (nth: number, hp: number) => `No. ${nth}: ${hp} HP`,
    left: (standing: number, health: number[]) => `${standing} standing · HP ${health.join(' ')}`,
    attackers: 'How many attack one mouse',
    onMice: 'Attack',
    allMice: 'All, shared out',
    onBands: 'Or attack, rolled for you',
    harm: 'Take HP off the first who stands, ignoring armour',
    lose: (points: number) => `They lose ${points} HP`,
    sendOff: 'Send them off',
  },
  bringOn: {
    title: 'Bring on a creature',
    count: 'How many',
    none: 'There are no creatures in your ledger yet.',
    stock: 'Add the one-shot’s creatures',
    cast: (name: string, n: number) => `Bring on ${several(name, n)}`,
  },
  scene: {
    title: 'A new scene',
    why: 'Anyone with venom in them checks again.',
    name: 'Name a scene of your own',
    first: 'Link the players’ phones, let each take a mouse, and begin.',
    open: (name: string) => `Begin: ${name}`,
    begin: 'Begin it',
    none: 'No scene has begun. Tap Scene to name one, or Creature to bring on a foe.',
    next: (name: string) => `Next: ${name}`,
    stillHere: (names: string[]) => `Still in the scene: ${list(names)}`,
    stay: 'They stay',
    leave: 'Leave them behind',
  },
  call: {
    title: 'Call a check',
    who: 'From',
    against: 'Difficulty',
    needs: 'Only with this familiarity (optional)',
    asked: (what: string, against: number) => `${what} against ${against}`,
    waiting: 'to roll',
    passed: 'did not roll',
    stats: 'Ask for a stat',
    skills: 'Or a skill',
  },
  grant: {
    title: 'Grant points',
    what: 'What',
    pools,
    to: (name: string, points: string) => `${points} to ${name}`,
  },
  conditions: {
    title: 'Venom, capture and mercy',
    poisoned: 'Poisoned',
    captured: 'Captured',
    recover: 'Bring round',
  },
}
