import { count, list } from '../../../screens/text/grammar.es.ts'
import type { Catalogue } from './recap.ts'

/** For a verb in -ar. */
const did = (who: string[], stem: string): string => `${list(who)} ${stem}${who.length > 1 ? 'aron' : 'ó'}`

export const es: Catalogue = {
  masthead: (table) => `Crónica: ${table}`,
  empty: 'La página está en blanco. Empieza una escena, atrévete a algo, y quedará escrito aquí.',
  quiet: 'En el camino',
  margin: 'Al margen',
  sentences: {
    mouse: ({ who }) => `${did(who, 'entr')} en la compañía.`,
    foes: ({ who }) => `Entonces llegó el peligro: ${list(who)}.`,
    friends: ({ who }) => `Llegó ayuda: ${list(who)}.`,
    passed: ({ who }) => `${did(who, 'super')} la prueba.`,
    failed: ({ who }) => `La suerte dio la espalda a ${list(who)}.`,
    great: ({ who, what }) => `${did(who, 'logr')} una hazaña${what && ` (${what})`} que aún se canta.`,
    cast: ({ who, what }) => `${did(who, 'us')} ${what}.`,
    fizzled: ({ who, what }) => `${did(who, 'us')} ${what}, en vano.`,
    fight: () => 'Hubo que luchar.',
    mighty: ({ who }) => `${did(who, 'golpe')} como el rayo.`,
    felled: ({ who, what, n }) =>
      `${did(who, 'atac')} al enemigo (${what})${n ? `, con ${count(n, 'baja enemiga', 'bajas enemigas')}` : ''}.`,
    hurt: ({ who }) => `${did(who, 'sangr')} aquel día.`,
    venom: ({ who }) => `El veneno alcanzó a ${list(who)}.`,
    out: ({ who }) => `${did(who, 'qued')} sin sentido.`,
    dying: ({ who }) => `La muerte rondaba a ${list(who)}.`,
    dead: ({ who }) => `Aquí la muerte se llevó a ${list(who)}.`,
    revived: ({ who }) => `Pero ${did(who, 'respir')} de nuevo.`,
    captured: ({ who }) => `El enemigo se llevó a ${list(who)}.`,
    freed: ({ who }) => `${did(who, 'recobr')} la libertad.`,
    peace: ({ n }) => `Tras ${count(n, 'ronda', 'rondas')}, todo acabó.`,
    night: () => 'Cayó la noche, y la compañía durmió.',
    asTold: ({ what }) => what,
  },
  headlines: {
    dead: ({ who }) => `La caída de ${list(who)}`,
    revived: ({ who }) => `El regreso de ${list(who)}`,
    captured: ({ who }) => `La captura de ${list(who)}`,
    felled: ({ what }) => `${what}: la lucha`,
    great: ({ who }) => `La hazaña de ${list(who)}`,
  },
  finale: 'Las últimas páginas',
  unsealWhy: 'Todos leerán las partes del libro que actives. No se puede deshacer.',
  untold: 'Lo que los ratones nunca supieron',
  sealed: { scene: 'Escenas sin jugar', creature: 'Criaturas', rite: 'Ritos', notes: 'Las notas del DJ' },
}
