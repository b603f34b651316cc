import { sum } from '../../../journal/dice.ts'
import { a, count, de, list } from '../../../screens/text/grammar.es.ts'
import { es as common } from '../../../screens/text/play.es.ts'
import { es as sheet } from './es.ts'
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

const STRENGTH = ['', '', ' aplastante', ' aplastante doble', ' aplastante triple']
const strong = (level: number, what: string): string => what + STRENGTH[level]

export const pools: Catalogue['pools'] = {
  hero: (points) => `${count(points, 'punto', 'puntos')} de héroe`,
  skillPoints: (points) => `${count(points, 'punto', 'puntos')} de habilidad`,
  powerPoints: (points) => `${count(points, 'punto', 'puntos')} de poder`,
}

export const costs = costing((fatigue, hero) => [
  `${fatigue} de Fatiga`,
  pools.hero(hero),
  'concentración total',
  'tu Enfoque',
])

export const outcome = outcomes({
  results: {
    failure: 'fallo',
    partial: 'éxito parcial',
    success: 'éxito',
    overwhelming: strong(2, 'éxito'),
    double: strong(3, 'éxito'),
    triple: strong(4, 'éxito'),
  },
  hit: (level) => strong(level, 'golpe'),
  taken: (level) => `${strong(level, 'golpe')} recibido`,
  defeat: (level) => strong(level, 'derrota'),
  miss: 'fallo',
  dodged: 'golpe esquivado',
  tie: 'empate',
})

const checked = (d: Check, n: Names): string =>
  `${outcome('check', d.level, false)} contra ${d.against} (${explained(d, n)}).`

function magick(d: Magick, n: Names): string {
  const cost = costs(d.fatigue, d.hero, d.concentrating)
  const what = `${n.magick(d.what)}${d.large ? ' a lo grande' : ''}${d.target ? ` sobre ${n.target(d.target)}` : ''}`
  return `${n.character(d.who)} usó ${what}${cost.length ? `, a cambio de ${list(cost)}` : ''}`
}

const left = (band: string, standing: number): string => `${band}: ${standing || 'nadie'} en pie.`
const FATES = { up: 'sigue en pie', out: 'se desmaya', dying: 'agoniza', dead: 'muere' }
const CHOSE = {
  keep: 'mantuvo la tirada',
  hero: 'gastó un punto de héroe',
  focus: 'gastó su Enfoque',
  drop: 'bajó un grado para guardar fuerzas',
}

// A band's name may be singular or plural, so it is never the subject of a verb.
export const deeds: Catalogue['deeds'] = {
  ...common.deeds,
  mouse: (d, n) => `${n.character(d.who)} se unió al cuento.`,
  rebuild: (d, n) => `${n.character(d.who)} cambió de habilidades, poderes o equipo.`,
  grant: (d, n) =>
    `${list(d.to.map(n.character))} ${d.to.length > 1 ? 'ganaron' : 'ganó'} ${pools[d.pool](d.points)}.`,
  check: (d, n) => `${n.character(d.who)} tiró: ${checked(d, n)}`,
  call: (d, n) =>
    `El DJ pidió ${a(list(d.to.map(n.character)))} una prueba de ${d.skill ? n.skill(d.skill) : sheet.stats[d.stat]} contra ${d.against}${d.needs ? ` (familiaridad: ${n.thing(d.needs)})` : ''}.`,
  pass: (d, n) => `${n.character(d.who)} no tiró.`,
  choose: (d, n) => `${n.character(d.who)} ${CHOSE[d.choice]}: ${outcome(d.over, d.level, d.opposed)}.`,
  focus: (d, n) => `${n.character(d.who)} se tomó un momento para enfocarse.`,
  challenge: (d, n) => `${n.character(d.who)} tiró contra ${n.target(d.target)}: ${explained(d, n)}.`,
  attack: (d, n) =>
    `${n.character(d.who)} atacó ${a(n.target(d.target))}${d.weapon ? ` (${n.thing(d.weapon)})` : ''}: ${explained(d, n)}.`,
  dodge: (d, n) => `${n.character(d.who)} intentó esquivar ${a(n.target(d.target))}: ${explained(d, n)}.`,
  oppose: (d, n) =>
    `${n.character(d.who)} contra ${n.target(d.target)}: ${outcome(...answered(d))} (${explained(d, n)}).`,
  contest: (d, n) => `${n.character(d.who)} contra ${n.target(d.target)}: ${outcome(d.over, d.level, true)}.`,
  damage: (d, n) =>
    `${n.character(d.who)} hizo ${d.points} de daño ${a(n.target(d.target))}, menos la armadura.`,
  blow: (d, n) =>
    `${n.character(d.who)} ${d.fell ? 'derribó a su rival' : 'acertó el golpe'}. ${left(n.target(d.band), d.standing)}`,
  wound: (d, n) =>
    `${n.character(d.who)} ${d.points ? `sufrió ${d.points} de daño${d.venom ? ' y veneno' : ''}` : 'aguantó un golpe sin daño'} (${n.target(d.band)}).`,
  hurt: (d, n) => `${n.character(d.who)} sufrió ${d.points} de daño.`,
  mend: (d, n) => `${n.character(d.who)} recuperó ${d.points} PV.`,
  brace: (d, n) => `Con ${figure(d.left)} PV, ${n.character(d.who)} ${FATES[d.fate]}.`,
  wake: (d, n) => `${n.character(d.who)} gastó un punto de héroe y despertó.`,
  minute: (d, n) =>
    [
      'Pasó un minuto.',
      ...d.woke.map((who) => `${n.character(who)} volvió en sí.`),
      ...d.died.map((who) => `${n.character(who)} murió.`),
    ].join(' '),
  recover: (d, n) => `Reanimaron ${a(n.character(d.who))}.`,
  capture: (d, n) => `${n.character(d.who)} está ${d.on ? 'en cautiverio' : 'libre'}.`,
  bury: (d, n) => `${n.character(d.who)} descansa en paz.`,
  poison: (d, n) => `${n.character(d.who)} ${d.on ? '' : 'ya no '}tiene veneno en la sangre.`,
  resist: (d, n) => `${n.character(d.who)} luchó contra el veneno: ${checked(d, n)}`,
  treat: (d, n) => `${n.character(d.who)} trató el veneno ${de(n.character(d.target))}: ${checked(d, n)}`,
  cast: (d, n) => `${magick(d, n)}: ${checked(d, n)}`,
  work: (d, n) => `${magick(d, n)}.`,
  turn: (d) => (d.side === 'none' ? 'Acabó la lucha.' : `${sheet.sheet.turn[d.side](d.round)}.`),
  acted: (d, n) => `${n.character(d.who)} ya actuó.`,
  band: (d, n) => `A escena: ${several(n.target(d.band), d.standing)}.`,
  standing: (d, n) => left(n.target(d.band), d.standing),
  sendOff: (d, n) => `Fuera de escena: ${n.target(d.band)}.`,
  onslaught: (d, n) => `${n.target(d.band)}: ataque contra ${list(tally(d.to.map(n.character)))}.`,
  skirmish: (d, n) => `${n.target(d.band)} al ataque. ${left(n.target(d.target), d.standing)}`,
  night: (d) => `Pasó una noche. Día ${d.day}.`,
  rest: (d, n) => `Una noche de sueño devolvió ${sum(d.dice)} PV ${a(n.character(d.who))}.`,
  session: (d) => `Empezó la sesión ${d.session}.`,
  scene: (d, n) => `Escena: ${n.thing(d.name)}`,
  lore: (d) => `Se ${d.struck ? 'tachó' : 'anotó'}: ${d.name}.`,
  rite: (d) => `Un rito salió a la luz: ${d.name}.`,
  report: (d, n) => `${n.character(d.who)} envió un informe.`,
  houseNumber: (d, n) => `Regla casera: ${n.houseRule(d.rule)}, ${d.points}.`,
  foeRoll: (d, n) => `Tirada ${de(n.target(d.band))}: ${foeSum(d)}.`,
  foeHurt: (d, n) => `${n.target(d.band)}: ${d.points} PV menos.`,
}
