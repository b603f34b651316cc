import { sum } from '../../../journal/dice.ts'
import { a, count, de, list, sentence, within } from '../../../screens/text/grammar.es.ts'
import { es as common } from '../../../screens/text/play.es.ts'
import type { XpReason } from '../rules/deeds.ts'
import { es as sheet } from './es.ts'
import type { Catalogue } from './play.ts'
import { rolled } from './wording.ts'

const { track } = sheet
export const ties = (n: number): string => count(n, 'lazo', 'lazos')
export const creep = (n: number): string => count(n, 'escalofrío', 'escalofríos')
export const harm = (n: number | string, kind: 'hp' | 'sp'): string =>
  `${n} de ${kind === 'hp' ? 'daño' : 'conmoción'}`

const reasons: Record<XpReason, (subject: string) => string> = {
  sighting: (subject) => ` por avistar ${within(subject)}`,
  investigating: (subject) => ` por indagar sobre ${within(subject)}`,
  studying: (subject) => ` por estudiar ${within(subject)}`,
  ritual: (subject) => ` por un ritual aprendido ${de(subject)}`,
  surviving: () => ' por sobrevivir',
  other: () => '',
}

export const houseRules = {
  sturdyStart: 'Un personaje nuevo tiene al menos 3 PV y 3 PE',
  penaltyByMaximum: 'La penalización compara los escalofríos con los PV y PE máximos',
  handOffWhenPenalised: 'Solo un personaje penalizado puede pasar escalofríos',
  xpForPointsRolled: 'Sobrevivir paga todos los puntos de la tirada, incluso bajo 0',
  saveHalves: 'Una salvación superada lo deja en la mitad, redondeando hacia abajo',
  afflictionWhenCrossing: 'Solo la corrupción que rebasa un máximo hace mutar o delirar',
  poolCarriesOver: 'Lo que sobra de la reserva del DJ pasa a la sesión siguiente',
}

export const marks = { creepier: 'Más inquietante', inDanger: 'En peligro', neither: 'Nada' }

export const asks = {
  investigating: 'indagar sobre',
  studying: 'hacer un estudio sobre',
  ritual: 'aprender un ritual con',
}

const causes = { hp: ' a 0 PV', sp: ' a 0 PE', ritual: ' por un ritual' }
const earning = (xp: number | undefined): string => (xp ? ` El grupo ganó ${xp} PX.` : '')

export const deeds: Catalogue['deeds'] = {
  ...common.deeds,
  character: (d, n) =>
    `${n.character(d.who)} llegó al pueblo con ${d.hp} PV, ${d.sp} PE y ${creep(d.creep)}.`,
  thing: (d, n) => `${n.thing(d.thing)} entró en la historia.`,
  editThing: (d, n) => `Se editó: ${n.thing(d.thing)}.`,
  removeThing: (d, n) => `${n.thing(d.thing)} ya no figura en el pueblo.`,
  scene: (d, n) => `${n.thing(d.thing)} ${d.inScene ? 'entró en' : 'salió de'} escena.`,
  clearScene: () => 'Cambió la escena.',
  give: (d, n) => `${n.character(d.who)} dio un escalofrío ${a(n.thing(d.thing))}.`,
  confide: (d, n) =>
    `${n.character(d.who)} se desahogó con ${within(n.thing(d.thing))}, y le dio ${creep(d.points)}.`,
  handOff: (d, n) => `${n.character(d.who)} pasó un escalofrío ${a(n.character(d.to))}.`,
  handBack: (d, n) => `${n.character(d.who)} devolvió un escalofrío ${a(n.character(d.to))}.`,
  unsettle: (d, n) => `El DJ dio ${creep(d.points)} a ${list(d.to.map(n.character))}.`,
  harm: (d, n) => `${n.character(d.who)} sufrió ${harm(d.points, d.track)}.`,
  goodScene: (d, n) =>
    `${n.character(d.who)} tuvo una buena escena con ${within(n.thing(d.thing))}: ${ties(d.dice[0] ?? 0)}.`,
  heal: (d, n) =>
    `${n.character(d.who)} visitó ${a(n.thing(d.thing))} y recuperó ${d.points} ${track[d.track]}.`,
  morning: (d) => `Mañana del día ${d.day}: +1 PV y PE, hasta el máximo.`,
  session: (d) => `Sesión ${d.session}. El DJ recibe ${creep(d.pool)} para colocar.`,
  grantXp: (d, n) => `El grupo ganó ${d.xp} PX${reasons[d.reason](n.thing(d.subject))}.`,
  releaseXp: (d) => `El grupo ganó ${d.xp} PX.`,
  levelUp: (d, n) =>
    `${n.character(d.who)} llegó al nivel ${d.level}: +${d.hp} PV, +${d.sp} PE, +${creep(d.creep)}.`,
  practice: () => 'Tu práctica empieza aquí.',
  target: (d) => `Regla casera: pruebas y salvaciones piden ${d.target} o más.`,
  test: (d, n) =>
    `${n.character(d.who)} ${d.passed ? 'superó' : 'falló'} una prueba ${d.track === 'hp' ? 'física' : 'mental o social'} con ${rolled(d)}.`,
  save: (d, n) =>
    `${n.character(d.who)} ${d.passed ? 'superó' : 'falló'} la salvación con ${rolled(d)}${d.points ? `, y sufrió ${harm(d.points, d.track)}` : ''}.`,
  interact: (d, n) => `${n.character(d.who)} interactuó con ${within(n.thing(d.thing))}.`,
  event: (d) => `Algo pasó: salvación, o ${harm(d.points, d.track)}.`,
  creature: (d, n) =>
    `Apareció ${within(n.creature(d.creature))}${d.standing > 1 ? `: son ${d.standing}` : ''}.`,
  attack: (d, n) =>
    `${n.character(d.who)} ${d.passed ? 'golpeó' : 'no alcanzó'} ${a(n.creature(d.creature))} con ${rolled(d)}${d.passed ? `: ${harm(d.points, 'hp')}` : ''}.`,
  struck: (d, n) =>
    `${n.creature(d.creature)} ${d.points ? 'golpeó' : 'no alcanzó'} ${a(n.character(d.who))}${d.points ? `: ${harm(d.points, d.track)}` : ''}.`,
  fall: (d, n) =>
    d.standing
      ? `${n.creature(d.creature)}: aún ${d.standing} en pie.`
      : `${n.creature(d.creature)} ya no está.`,
  round: () => 'Empezó otra ronda.',
  corrupt: (d, n) => `${n.character(d.who)} ganó un punto de corrupción${d.cause ? causes[d.cause] : ''}.`,
  afflict: (d, n) =>
    `${n.character(d.who)} tiene ${d.affliction === 'mutation' ? 'una nueva mutación' : 'un nuevo delirio'}.`,
  sacrifice: (d, n) =>
    `${n.character(d.who)} dejó la historia para curar ${d.points} ${track[d.track]} ${a(n.character(d.heir))}.`,
  quarrel: (d, n) =>
    `${n.character(d.who)} discutió con ${within(n.thing(d.thing))}, que perdió ${ties(d.points)}.`,
  lose: (d, n) =>
    `${n.thing(d.thing)} ${d.fate === 'dead' ? 'murió' : 'enloqueció'}${d.points ? `, y dejó ${d.points} de conmoción por repartir` : ''}.`,
  grieve: (d, n) => `${n.character(d.who)} sufrió ${d.points} de conmoción por ${within(n.thing(d.thing))}.`,
  refund: (d, n) =>
    `El duelo por ${within(n.thing(d.thing))} se rebajó en ${d.points}: esos lazos ya estaban gastados.`,
  ask: (d, n) => `${n.character(d.who)} pidió ${asks[d.asks]} ${within(n.thing(d.thing))}.`,
  answer: (d, n) =>
    `El DJ respondió ${a(n.character(d.who))} sobre ${within(n.thing(d.thing))}.${earning(d.xp)}`,
  teach: (d, n) =>
    `${n.character(d.who)} aprendió ${within(n.ritual(d.ritual))} gracias ${a(n.thing(d.thing))}.${earning(d.xp)}`,
  cast: (d, n) =>
    `${n.character(d.who)} empezó ${within(n.ritual(d.ritual))}. Dura ${count(d.dice[0] ?? 0, 'ronda', 'rondas')}.`,
  pledge: (d, n) =>
    `${n.character(d.who)} se unió ${a(n.ritual(d.ritual))}${d.points ? `, y gastará ${d.points} PE` : ''}.`,
  castEnds: (d, n) =>
    sentence(
      `${n.ritual(d.ritual)} se completó: ${d.points} de conmoción${d.onCasters ? ' a repartir entre oficiantes' : ''}.`,
    ),
  castBreaks: (d, n) => sentence(`${n.ritual(d.ritual)} se rompió: cada oficiante estaba a 0.`),
  toll: (d, n) =>
    `La conmoción ${de(n.ritual(d.ritual))} cayó sobre ${list(d.casters.map((who, nth) => `${n.character(who)} (${d.shares[nth]})`))}.`,
  merge: (d, n) => `${list([n.thing(d.thing), within(n.thing(d.into))])} se fusionaron.`,
  unseal: () => 'El DJ quitó el sello del libro.',
  stir: (d, n) =>
    d.points
      ? `${n.thing(d.thing)} se agitó y ganó un escalofrío. El DJ debe gastar de ahí.`
      : `Salió un 1 con ${within(n.thing(d.thing))}, que no guarda escalofríos.`,
  spawn: (d, n) =>
    `El DJ gastó ${creep(d.points)} ${de(n.thing(d.thing))} en ${within(n.creature(d.creature))}, con ${sum(d.dice)} de salud.`,
  swing: (d, n) => `${n.creature(d.creature)} sacó ${d.dice[0]} + ${d.bonus} contra ${n.character(d.who)}.`,
  wound: (d, n) =>
    `${d.who ? `El golpe ${de(n.character(d.who))}` : 'El ritual'} ${d.immune ? 'no le hizo nada' : `le quitó ${d.points} de salud`} ${a(n.creature(d.creature))}${d.immune ? ', que es inmune' : ''}.`,
  writeRitual: (d) => `El DJ escribió el ritual «${d.name}».`,
  stock: () => 'El DJ confirmó cuánto guarda cada cosa.',
  list: (d) =>
    d.things
      ? `Se ${d.dropped ? 'retiró' : 'importó'} una lista de ${count(d.things, 'nombre', 'nombres')}.`
      : 'El DJ importó las notas de una lista.',
  waveOff: () => 'Se dejó como estaba.',
  holdXp: (d, n) => `El DJ retuvo ${d.xp} PX${reasons[d.reason](n.thing(d.subject))}.`,
  waiveXp: (d, n) => `El DJ no dio PX${reasons[d.reason](n.thing(d.subject))}.`,
  prepare: (d, n) => `El DJ preparó a escondidas: ${n.thing(d.thing)}.`,
  discard: (d, n) => `El DJ descartó: ${n.thing(d.thing)}.`,
  note: (d, n) => `El DJ escribió una nota sobre ${within(n.thing(d.thing))}.`,
  mark: (d, n) => `El DJ marcó ${a(n.thing(d.thing))}: ${marks[d.mark].toLowerCase()}.`,
  place: (d, n) => `El DJ colocó un escalofrío de la reserva en ${within(n.thing(d.thing))}.`,
  spend: (d, n) => `El DJ gastó ${creep(d.points)} ${de(n.thing(d.thing))}.`,
}
