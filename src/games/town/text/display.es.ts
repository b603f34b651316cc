import { count } from '../../../screens/text/grammar.es.ts'
import type { Catalogue } from './display.ts'

export const es: Catalogue = {
  quiet: 'El pueblo está en calma.',
  ties: (n) => count(n, 'lazo', 'lazos'),
  grieves: (name) => `Duelo: ${name}`,
  rounds: (n) => (n === 1 ? 'ronda restante' : 'rondas restantes'),
  ready: 'llega a su fin',
  broken: 'roto',
  toll: 'de conmoción por repartir',
}
