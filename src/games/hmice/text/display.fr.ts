import type { Catalogue } from './display.ts'

export const fr: Catalogue = {
  quiet: 'Le conte va commencer.',
  turn: { mice: 'Aux souris', foes: 'Aux ennemis' },
  round: (round) => `Tour ${round}`,
  toAct: (round, mice) => `Tour ${round} · ${mice} à jouer`,
  dying: (name) => `${name} agonise`,
  minutes: (n) => (n === 1 ? 'minute restante' : 'minutes restantes'),
}
