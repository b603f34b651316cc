import { when } from './dates.ts'
import type { Catalogue } from './gm.ts'

export const es: Catalogue = {
  lock: 'Bloquear',
  noPlayers: 'Aún no hay nadie. Conecta el teléfono de cada jugador, o crea un personaje en este.',
  contact: {
    here: 'en este teléfono',
    linked: 'conectado',
    heard: (time) => `última vez: ${when(time, 'es')}`,
    silent: 'sin conectar',
  },
  code: {
    title: 'Anota tu código de recuperación',
    why: 'Si pierdes este teléfono, es la única forma de volver a abrir tu libro.',
    show: 'Ver el código',
  },
  session: {
    title: (n) => `Sesión ${n}`,
    start: (n) => `Empezar la sesión\u00a0${n}`,
    end: (n) => `Terminar la sesión ${n}`,
    ended: (n) => `Terminó la sesión ${n}`,
    next: 'Empezar la siguiente',
    seats: 'Quién está, desde tu izquierda',
    earlier: (name) => `Adelantar un puesto a ${name}`,
  },
}
