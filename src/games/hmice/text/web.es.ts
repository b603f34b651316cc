import { a, count } from '../../../screens/text/grammar.es.ts'
import type { Catalogue } from './web.ts'

const times = (n: number): string => count(n, 'vez', 'veces')

export const es: Catalogue = {
  title: 'La red del cuento',
  empty: 'Tira en una escena o encuentra una criatura, y aparecerá el primer hilo.',
  fatigue: 'Fatiga restante',
  pools: { hero: 'Heroísmo', skillPoints: 'Habilidades', powerPoints: 'Poderes' },
  strands: { blows: 'Golpes', uncanny: 'Magia', care: 'Curas', paths: 'Caminos', secret: 'Por venir' },
  kinds: { creature: 'Criatura', scene: 'Escena', place: 'Sacerdocio' },
  hidden: 'sin revelar',
  left: (n) => `aún ${n} PV`,
  threads: {
    damage: (from, to, n) => `${from} sacó ${n} de daño contra ${to}.`,
    wound: (from, to, n) => `${from}: ${n} de daño ${a(to)}.`,
    skirmish: (from, to, n) => `${from}: ${times(n)} al asalto contra ${to}.`,
    challenge: (from, to, n) => `${from} desafió ${a(to)} ${times(n)}.`,
    cast: (from, to, n) => `${from} usó magia o un poder sobre ${to} ${times(n)}.`,
    treat: (from, to, n) => `${from} atendió ${a(to)} ${times(n)}.`,
    rolled: (from, to, n) => `${from} tiró ${times(n)} en «${to}».`,
    came: (from, to, n) => `${from}: ${n} en «${to}».`,
    serves: (from, to) => `${from} sirve ${a(to)}.`,
    waits: (from, to, n) => `${from}: ${n} por venir en «${to}».`,
  },
}
