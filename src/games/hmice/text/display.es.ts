import type { Catalogue } from './display.ts'

export const es: Catalogue = {
  quiet: 'El cuento está por empezar.',
  turn: { mice: 'Actúan los ratones', foes: 'Actúan los enemigos' },
  round: (round) => `Ronda ${round}`,
  toAct: (round, mice) => `Ronda ${round} · ${mice} por actuar`,
  dying: (name) => `${name} agoniza`,
  minutes: (n) => (n === 1 ? 'minuto restante' : 'minutos restantes'),
}
