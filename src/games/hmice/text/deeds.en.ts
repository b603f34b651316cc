import { sum } from '../../../journal/dice.ts'
import { count, list } from '../../../screens/text/grammar.en.ts'
import { type CommonNames, en as common, type Sentences } from '../../../screens/text/play.en.ts'
import type { Pool } from '../rules/accounts.ts'
import type { Fate, MouseDeed, Term } from '../rules/deeds.ts'
import type { Stake } from '../rules/dues.ts'
import { type Result, resultOf } from '../rules/results.ts'
import type { Stat } from '../rules/traits.ts'
import { en as sheet } from './en.ts'

export interface Names extends CommonNames {
  /** A mouse or a band. */
  target(id: string): string
  skill(name: string): string
  /** An Art, a sorcery or a power. */
  magick(id: string): string
}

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

const SOURCES = {
  armour: 'armour',
  focus: 'Focus',
  cover: 'cover',
  subtlety: 'subtlety',
  bonus: 'for the moment',
}

function source([kind, name]: Term, n: Names): string {
  if (kind === 'stat') return sheet.stats[name as Stat] ?? name
  return kind === 'skill' ? n.skill(name) : kind === 'familiarity' ? name : SOURCES[kind]
}

/** What is added to the dice. */
export const added = (terms: Term[], n: Names): string =>
  terms.map((term) => `${term[2] < 0 ? '−' : '+'} ${Math.abs(term[2])} ${source(term, n)}`).join(' ')

type Roll = { dice: number[]; terms: Term[]; total: number }
const explained = (d: Roll, n: Names): string => `${sum(d.dice)} ${added(d.terms, n)} = ${d.total}`
const checked = (d: Roll & { against: number; level: number }, n: Names): string =>
  `${results[resultOf(d.level)]} against ${d.against} (${explained(d, n)}).`

/** How a roll came out, from one side. */
export function outcome(over: Stake['kind'], level: number, opposed: boolean): string {
  if (over === 'attack') return level > 0 ? a(level, 'hit') : 'a miss'
  if (over === 'dodge') return level < 0 ? `${a(-level, 'hit')} taken` : 'dodged'
  if (!opposed) return results[resultOf(level)]
  return level === 0 ? 'a tie' : a(Math.abs(level), level > 0 ? 'success' : 'defeat')
}

const fates: Record<Fate, string> = { up: 'stays up', out: 'passes out', dying: 'is dying', dead: 'is dead' }

type Magick = Extract<MouseDeed, { kind: 'work' | 'cast' }>

function magick(d: Magick, n: Names): string {
  const cost = [
    d.fatigue > 0 && `${d.fatigue} Fatigue`,
    d.hero > 0 && pools.hero(d.hero),
    d.concentrating && 'total concentration',
  ].flatMap((part) => part || [])
  const what = `${d.large ? 'a large ' : ''}${n.magick(d.what)}${d.target ? ` on ${n.target(d.target)}` : ''}`
  return `${n.character(d.who)} used ${what}${cost.length ? `, for ${list(cost)}` : ''}`
}

function tally(names: string[]): string {
  const times = (name: string): number => names.filter((each) => each === name).length
  return list([...new Set(names)].map((name) => (times(name) > 1 ? `${name} ×${times(name)}` : name)))
}

const left = (standing: number): string => (standing ? `${standing} standing` : 'none standing')
const CHOSE = {
  keep: 'kept the roll',
  hero: 'spent a Hero Point',
  focus: 'spent their Focus',
  drop: 'dropped a step and kept their strength',
}
const hp = (points: number): string => (points < 0 ? `−${-points}` : `${points}`)

export const deeds: Sentences<MouseDeed, Names> = {
  ...common.deeds,
  mouse: (d, n) => `${n.character(d.who)} joined the tale.`,
  rebuild: (d, n) => `${n.character(d.who)}’s skills, powers or gear changed.`,
  grant: (d, n) => `${list(d.to.map(n.character))} gained ${pools[d.pool](d.points)}.`,
  check: (d, n) => `${n.character(d.who)} rolled ${checked(d, n)}`,
  call: (d, n) =>
    `The GM asked ${list(d.to.map(n.character))} for ${d.skill ? n.skill(d.skill) : sheet.stats[d.stat]} against ${d.against}${d.needs ? `, knowing ${d.needs}` : ''}.`,
  pass: (d, n) => `${n.character(d.who)} did not roll.`,
  choose: (d, n) => `${n.character(d.who)} ${CHOSE[d.choice]}: ${outcome(d.over, d.level, d.opposed)}.`,
  focus: (d, n) => `${n.character(d.who)} took a moment to focus.`,
  challenge: (d, n) => `${n.character(d.who)} rolled against ${n.target(d.target)}: ${explained(d, n)}.`,
  attack: (d, n) =>
    `${n.character(d.who)} attacked ${n.target(d.target)}${d.weapon ? ` (${d.weapon})` : ''}: ${explained(d, n)}.`,
  dodge: (d, n) => `${n.character(d.who)} tried to dodge ${n.target(d.target)}: ${explained(d, n)}.`,
  oppose: (d, n) =>
    `${n.character(d.who)} against ${n.target(d.target)}: ${outcome(d.over === 'attack' ? 'dodge' : d.over, -d.level, true)} (${explained(d, n)}).`,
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
  brace: (d, n) => `At ${hp(d.left)} HP, ${n.character(d.who)} ${fates[d.fate]}.`,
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
  band: (d, n) => `Into the scene: ${n.target(d.band)}${d.standing > 1 ? ` ×${d.standing}` : ''}.`,
  standing: (d, n) => `${n.target(d.band)}: ${left(d.standing)}.`,
  sendOff: (d, n) => `Out of the scene: ${n.target(d.band)}.`,
  onslaught: (d, n) => `${n.target(d.band)} attacked ${tally(d.to.map(n.character))}.`,
  skirmish: (d, n) => `${n.target(d.band)} attacked. ${n.target(d.target)}: ${left(d.standing)}.`,
  night: (d) => `A night passed. Day ${d.day}.`,
  rest: (d, n) => `A night’s sleep healed ${n.character(d.who)} by ${sum(d.dice)}.`,
  session: (d) => `Session ${d.session} began.`,
  scene: (d) => `Scene: ${d.name}`,
  lore: (d) => `${d.struck ? 'Struck out' : 'Written down'}: ${d.name}.`,
  rite: (d) => `A rite came to light: ${d.name}.`,
  report: (d, n) => `${n.character(d.who)} sent a report.`,
  houseNumber: (d, n) => `House rule: ${n.houseRule(d.rule)}, ${d.points}.`,
  foeRoll: (d, n) =>
    `${n.target(d.band)} rolled ${sum(d.dice)} ${sheet.signed(d.bonus)} = ${sum(d.dice) + d.bonus}.`,
  foeHurt: (d, n) => `${n.target(d.band)} lost ${d.points} HP.`,
}
