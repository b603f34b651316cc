import { sum } from '../../../journal/dice.ts'
import { count, de, list, à } from '../../../screens/text/grammar.fr.ts'
import { fr as common } from '../../../screens/text/play.fr.ts'
import { fr as sheet } from './fr.ts'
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
import type { Catalogue } from './play.ts'

const TIMES = ['', '', '', 'doublement ', 'triplement ']
const strong = (level: number, what: string): string =>
  level > 1 ? `${what} ${TIMES[level]}écrasante` : what
const blow = (level: number): string => (level > 1 ? `coup ${TIMES[level]}écrasant` : 'coup')

export const pools: Catalogue['pools'] = {
  hero: (points) => `${count(points, 'point', 'points')} d’héroïsme`,
  skillPoints: (points) => `${count(points, 'point', 'points')} de compétence`,
  powerPoints: (points) => `${count(points, 'point', 'points')} de pouvoir`,
}

export const costs = costing((fatigue, hero) => [
  `${fatigue} de Fatigue`,
  pools.hero(hero),
  'une concentration totale',
  'ta Visée',
])

export const outcome = outcomes({
  results: {
    failure: 'échec',
    partial: 'réussite partielle',
    success: 'réussite',
    overwhelming: strong(2, 'réussite'),
    double: strong(3, 'réussite'),
    triple: strong(4, 'réussite'),
  },
  hit: (level) => (level > 1 ? blow(level) : 'touché'),
  taken: (level) => `${blow(level)} reçu`,
  defeat: (level) => strong(level, 'défaite'),
  miss: 'raté',
  dodged: 'esquive',
  tie: 'égalité',
})

const checked = (d: Check, n: Names): string =>
  `${outcome('check', d.level, false)} contre ${d.against} (${explained(d, n)}).`

function magick(d: Magick, n: Names): string {
  const cost = costs(d.fatigue, d.hero, d.concentrating)
  const what = `${n.magick(d.what)}${d.large ? ' en grand' : ''}${d.target ? ` sur ${n.target(d.target)}` : ''}`
  return `${n.character(d.who)} a utilisé ${what}${cost.length ? `, pour ${list(cost)}` : ''}`
}

const damage = (points: number): string => count(points, 'dégât', 'dégâts')
const left = (band: string, standing: number): string => `${band} : ${standing || 'plus personne'} debout.`
const FATES = { up: 'reste debout', out: 's’évanouit', dying: 'est à l’agonie', dead: 'meurt' }
const CHOSE = {
  keep: 'a gardé son jet',
  hero: 'a dépensé un point d’héroïsme',
  focus: 'a dépensé sa Visée',
  drop: 'a cédé un cran pour garder ses forces',
}

// A band's name may be singular or plural, so it is never the subject of a verb.
export const deeds: Catalogue['deeds'] = {
  ...common.deeds,
  mouse: (d, n) => `${n.character(d.who)} a rejoint le conte.`,
  rebuild: (d, n) => `${n.character(d.who)} a changé de compétences, de pouvoirs ou d’équipement.`,
  grant: (d, n) =>
    `${list(d.to.map(n.character))} ${d.to.length > 1 ? 'ont' : 'a'} gagné ${pools[d.pool](d.points)}.`,
  check: (d, n) => `Jet ${de(n.character(d.who))} : ${checked(d, n)}`,
  call: (d, n) =>
    `Le MJ a demandé ${à(list(d.to.map(n.character)))} un test ${de(d.skill ? n.skill(d.skill) : sheet.stats[d.stat])} contre ${d.against}${d.needs ? ` (familiarité : ${n.thing(d.needs)})` : ''}.`,
  pass: (d, n) => `${n.character(d.who)} n’a pas lancé.`,
  choose: (d, n) => `${n.character(d.who)} ${CHOSE[d.choice]} : ${outcome(d.over, d.level, d.opposed)}.`,
  focus: (d, n) => `${n.character(d.who)} a pris le temps de viser.`,
  challenge: (d, n) => `Jet ${de(n.character(d.who))} contre ${n.target(d.target)} : ${explained(d, n)}.`,
  attack: (d, n) =>
    `${n.character(d.who)} a attaqué ${n.target(d.target)}${d.weapon ? ` (${n.thing(d.weapon)})` : ''} : ${explained(d, n)}.`,
  dodge: (d, n) => `${n.character(d.who)} a tenté d’esquiver ${n.target(d.target)} : ${explained(d, n)}.`,
  oppose: (d, n) =>
    `${n.character(d.who)} contre ${n.target(d.target)} : ${outcome(...answered(d))} (${explained(d, n)}).`,
  contest: (d, n) =>
    `${n.character(d.who)} contre ${n.target(d.target)} : ${outcome(d.over, d.level, true)}.`,
  damage: (d, n) =>
    `${n.character(d.who)} a infligé ${damage(d.points)} ${à(n.target(d.target))}, moins l’armure.`,
  blow: (d, n) =>
    `${n.character(d.who)} ${d.fell ? 'a abattu sa cible' : 'a porté son coup'}. ${left(n.target(d.band), d.standing)}`,
  wound: (d, n) =>
    `${n.character(d.who)} ${d.points ? `a subi ${damage(d.points)}${d.venom ? ' et du venin' : ''}` : 'a encaissé un coup sans mal'} (${n.target(d.band)}).`,
  hurt: (d, n) => `${n.character(d.who)} a subi ${damage(d.points)}.`,
  mend: (d, n) => `${n.character(d.who)} a regagné ${d.points} PV.`,
  brace: (d, n) => `À ${figure(d.left)} PV, ${n.character(d.who)} ${FATES[d.fate]}.`,
  wake: (d, n) => `${n.character(d.who)} a dépensé un point d’héroïsme et repris connaissance.`,
  minute: (d, n) =>
    [
      'Une minute a passé.',
      ...d.woke.map((who) => `${n.character(who)} a repris connaissance.`),
      ...d.died.map((who) => `${n.character(who)} a succombé.`),
    ].join(' '),
  recover: (d, n) => `On a ranimé ${n.character(d.who)}.`,
  capture: (d, n) => `${n.character(d.who)} est ${d.on ? 'en captivité' : 'libre'}.`,
  bury: (d, n) => `${n.character(d.who)} repose en paix.`,
  poison: (d, n) => `${n.character(d.who)} ${d.on ? 'a du' : 'n’a plus de'} venin dans le sang.`,
  resist: (d, n) => `${n.character(d.who)} a lutté contre le venin : ${checked(d, n)}`,
  treat: (d, n) => `${n.character(d.who)} a traité le venin ${de(n.character(d.target))} : ${checked(d, n)}`,
  cast: (d, n) => `${magick(d, n)} : ${checked(d, n)}`,
  work: (d, n) => `${magick(d, n)}.`,
  turn: (d) => (d.side === 'none' ? 'Le combat a pris fin.' : `${sheet.sheet.turn[d.side](d.round)}.`),
  acted: (d, n) => `${n.character(d.who)} a agi.`,
  band: (d, n) => `Entrée en scène : ${several(n.target(d.band), d.standing)}.`,
  standing: (d, n) => left(n.target(d.band), d.standing),
  sendOff: (d, n) => `Sortie de scène : ${n.target(d.band)}.`,
  onslaught: (d, n) => `${n.target(d.band)} : attaque contre ${list(tally(d.to.map(n.character)))}.`,
  skirmish: (d, n) => `${n.target(d.band)} à l’attaque. ${left(n.target(d.target), d.standing)}`,
  night: (d) => `Une nuit a passé. Jour ${d.day}.`,
  rest: (d, n) => `Une nuit de sommeil a rendu ${sum(d.dice)} PV ${à(n.character(d.who))}.`,
  session: (d) => `La séance ${d.session} a commencé.`,
  scene: (d, n) => `Scène : ${n.thing(d.name)}`,
  lore: (d) => `Page ${d.struck ? 'rayée' : 'écrite'} : ${d.name}.`,
  rite: (d) => `Un rite se dévoile : ${d.name}.`,
  report: (d, n) => `${n.character(d.who)} a envoyé un rapport.`,
  houseNumber: (d, n) => `Règle maison : ${n.houseRule(d.rule)}, ${d.points}.`,
  foeRoll: (d, n) => `Jet pour ${n.target(d.band)} : ${foeSum(d)}.`,
  foeHurt: (d, n) => `${n.target(d.band)} : ${d.points} PV en moins.`,
}
