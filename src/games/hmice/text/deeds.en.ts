import { sum } from '../../../journal/dice.ts'
import { count, list } from '../../../screens/text/grammar.en.ts'
import { en as common, type Sentences } from '../../../screens/text/play.en.ts'
import type { Pool } from '../rules/accounts.ts'
import type { Fate, MouseDeed } from '../rules/deeds.ts'
import { type Result, resultOf } from '../rules/results.ts'
import { en as sheet } from './en.ts'
import {
  answered,
  type Check,
  costing,
  explained,
  figure,
  foeSum,
  type Magick,
  type Names,
  outcomes,
  several,
  tally,
} from './phrasing.ts'

const results: Record<Result, string> = {
  failure: 'a failure',
  partial: 'a partial success',
  success: 'a success',
  overwhelming: 'an overwhelming success',
  double: 'a double overwhelming success',
  triple: 'a triple overwhelming success',
}
const STRENGTH = ['', '', 'overwhelming ', 'double overwhelming ', 'triple overwhelming ']
const a = (level: number, what: string): string => `${level === 2 ? 'an' : 'a'} ${STRENGTH[level]}${what}`

export const pools: Record<Pool, (points: number) => string> = {
  hero: (points) => count(points, 'Hero Point', 'Hero Points'),
  skillPoints: (points) => count(points, 'skill point', 'skill points'),
  powerPoints: (points) => count(points, 'power point', 'power points'),
}

export const costs = costing((fatigue, hero) => [
  `${fatigue} Fatigue`,
  pools.hero(hero),
  'total concentration',
  'your Focus',
])

const checked = (d: Check, n: Names): string =>
  `${results[resultOf(d.level)]} against ${d.against} (${explained(d, n)}).`

export const outcome = outcomes({
  results,
  hit: (level) => a(level, 'hit'),
  taken: (level) => `${a(level, 'hit')} taken`,
  defeat: (level) => a(level, 'defeat'),
  miss: 'a miss',
  dodged: 'dodged',
  tie: 'a tie',
})

const fates: Record<Fate, string> = { up: 'stays up', out: 'passes out', dying: 'is dying', dead: 'is dead' }

function magick(d: Magick, n: Names): string {
  const cost = costs(d.fatigue, d.hero, d.concentrating)
  const what = `${d.large ? 'a large ' : ''}${n.magick(d.what)}${d.target ? ` on ${n.target(d.target)}` : ''}`
  return `${n.character(d.who)} used ${what}${cost.length ? `, for ${list(cost)}` : ''}`
}

const left = (standing: number): string => (standing ? `${standing} standing` : 'none standing')
const CHOSE = {
  keep: 'kept the roll',
  hero: 'spent a Hero Point',
  focus: 'spent their Focus',
  drop: 'dropped a step and kept their strength',
}

export const deeds: Sentences<MouseDeed, Names> = {
  ...common.deeds,
  mouse: (d, n) => `${n.character(d.who)} joined the tale.`,
  rebuild: (d, n) => `${n.character(d.who)}’s skills, powers or gear changed.`,
  grant: (d, n) => `${list(d.to.map(n.character))} gained ${pools[d.pool](d.points)}.`,
  check: (d, n) => `${n.character(d.who)} rolled ${checked(d, n)}`,
  call: (d, n) =>
    `The GM asked ${list(d.to.map(n.character))} for ${d.skill ? n.skill(d.skill) : sheet.stats[d.stat]} against ${d.against}${d.needs ? `, knowing ${n.thing(d.needs)}` : ''}.`,
  pass: (d, n) => `${n.character(d.who)} did not roll.`,
  choose: (d, n) => `${n.character(d.who)} ${CHOSE[d.choice]}: ${outcome(d.over, d.level, d.opposed)}.`,
  focus: (d, n) => `${n.character(d.who)} took a moment to focus.`,
  challenge: (d, n) => `${n.character(d.who)} rolled against ${n.target(d.target)}: ${explained(d, n)}.`,
  attack: (d, n) =>
    `${n.character(d.who)} attacked ${n.target(d.target)}${d.weapon ? ` (${n.thing(d.weapon)})` : ''}: ${explained(d, n)}.`,
  dodge: (d, n) => `${n.character(d.who)} tried to dodge ${n.target(d.target)}: ${explained(d, n)}.`,
  oppose: (d, n) =>
    `${n.character(d.who)} against ${n.target(d.target)}: ${outcome(...answered(d))} (${explained(d, n)}).`,
  contest: (d, n) =>
    `${n.character(d.who)} against ${n.target(d.target)}: ${outcome(d.over, d.level, true)}.`,
  damage: (d, n) => `${n.character(d.who)} dealt ${n.target(d.target)} ${d.points} damage, less armour.`,
  blow: (d, n) =>
    d.fell
      ? `${n.character(d.who)} brought one down. ${n.target(d.band)}: ${left(d.standing)}.`
      : `${n.character(d.who)}’s blow landed. ${n.target(d.band)}: ${left(d.standing)}.`,
  wound: (d, n) =>
    d.points
      ? `${n.character(d.who)} took ${d.points} damage from ${n.target(d.band)}${d.venom ? ', and venom' : ''}.`
      : `A hit from ${n.target(d.band)} did ${n.character(d.who)} no harm.`,
  hurt: (d, n) => `${n.character(d.who)} took ${d.points} damage.`,
  mend: (d, n) => `${n.character(d.who)} healed ${d.points} HP.`,
  brace: (d, n) => `At ${figure(d.left)} HP, ${n.character(d.who)} ${fates[d.fate]}.`,
  wake: (d, n) => `${n.character(d.who)} spent a Hero Point, and woke.`,
  minute: (d, n) =>
    [
      'A minute passed.',
      ...d.woke.map((who) => `${n.character(who)} came round.`),
      ...d.died.map((who) => `${n.character(who)} died.`),
    ].join(' '),
  recover: (d, n) => `${n.character(d.who)} was brought round.`,
  capture: (d, n) => `${n.character(d.who)} is ${d.on ? 'captured' : 'free'}.`,
  bury: (d, n) => `${n.character(d.who)} was laid to rest.`,
  poison: (d, n) => `${n.character(d.who)} is ${d.on ? 'poisoned' : 'rid of the venom'}.`,
  resist: (d, n) => `${n.character(d.who)} fought the venom: ${checked(d, n)}`,
  treat: (d, n) => `${n.character(d.who)} treated ${n.character(d.target)}’s venom: ${checked(d, n)}`,
  cast: (d, n) => `${magick(d, n)}: ${checked(d, n)}`,
  work: (d, n) => `${magick(d, n)}.`,
  turn: (d) => (d.side === 'none' ? 'The fight ended.' : `${sheet.sheet.turn[d.side](d.round)}.`),
  acted: (d, n) => `${n.character(d.who)} has acted.`,
  band: (d, n) => `Into the scene: ${several(n.target(d.band), d.standing)}.`,
  standing: (d, n) => `${n.target(d.band)}: ${left(d.standing)}.`,
  sendOff: (d, n) => `Out of the scene: ${n.target(d.band)}.`,
  onslaught: (d, n) => `${n.target(d.band)} attacked ${list(tally(d.to.map(n.character)))}.`,
  skirmish: (d, n) => `${n.target(d.band)} attacked. ${n.target(d.target)}: ${left(d.standing)}.`,
  night: (d) => `A night passed. Day ${d.day}.`,
  rest: (d, n) => `A night’s sleep healed ${n.character(d.who)} by ${sum(d.dice)}.`,
  session: (d) => `Session ${d.session} began.`,
  scene: (d, n) => `Scene: ${n.thing(d.name)}`,
  lore: (d) => `${d.struck ? 'Struck out' : 'Written down'}: ${d.name}.`,
  rite: (d) => `A rite came to light: ${d.name}.`,
  report: (d, n) => `${n.character(d.who)} sent a report.`,
  houseNumber: (d, n) => `House rule: ${n.houseRule(d.rule)}, ${d.points}.`,
  foeRoll: (d, n) => `${n.target(d.band)} rolled ${foeSum(d)}.`,
  foeHurt: (d, n) => `${n.target(d.band)} lost ${d.points} HP.`,
}
