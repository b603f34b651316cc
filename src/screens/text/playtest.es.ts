import { count } from './grammar.es.ts'
import type { Catalogue } from './playtest.ts'

export const es: Catalogue = {
  about: 'Para el autor del juego. No lleva nombres, ni nada que la mesa haya escrito.',
  withLedger: 'Añadir las cifras del libro',
  ledger: 'Según el libro',
  sessions: (n) => count(n, 'sesión', 'sesiones'),
  dice: 'Los dados y las probabilidades',
  odds: ['Tiradas', 'Real', 'Previsto'],
  amounts: ['Total', 'Por sesión'],
  rules: 'Uso de cada regla',
}
