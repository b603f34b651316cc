import { a, count } from '../../../screens/text/grammar.es.ts'
import type { Catalogue } from './web.ts'

const ties = (n: number): string => count(n, 'lazo', 'lazos')
const creep = (n: number): string => count(n, 'escalofrío', 'escalofríos')

export const es: Catalogue = {
  title: 'La red del pueblo',
  empty: 'Da un escalofrío o juega una buena escena, y aparecerá el primer hilo.',
  xp: 'PX',
  strands: { uncanny: 'Escalofríos', care: 'Lazos', blows: 'Golpes', secret: 'Origen' },
  kinds: { person: 'Persona', place: 'Lugar', item: 'Objeto', creature: 'Criatura' },
  ties,
  hidden: 'sin revelar',
  lair: 'guarida',
  marks: { creepier: 'más inquietante', inDanger: 'en peligro' },
  holds: (n, spent) => `guarda ${creep(n)}, gastó ${spent}`,
  really: (alias) => `en realidad ${alias}`,
  threads: {
    give: (from, to, n) => `${from} dio ${creep(n)} ${a(to)}.`,
    confide: (from, to, n) => `${from} confió ${creep(n)} ${a(to)}.`,
    goodScene: (from, to, n) => `${from} creó ${ties(n)} con ${to}.`,
    heal: (from, to, n) => `${from} gastó ${ties(n)} con ${to} para sanar.`,
    quarrel: (from, to, n) => `${from} rompió ${ties(n)} con ${to}.`,
    grieve: (from, to, n) => `${from} sufrió ${n} de conmoción por ${to}.`,
    attack: (from, to, n) => `${from} sacó ${n} de daño contra ${to}.`,
    struck: (from, to, n) => `${from} infligió ${n} ${a(to)}.`,
    place: (_from, _to, n) => `Pusiste ${creep(n)} aquí.`,
    stir: (_from, _to, n) => `Interactuar añadió ${creep(n)}.`,
    spawn: (from, to, n) => `${from} engendró ${a(to)}, por ${creep(n)}.`,
  },
}
