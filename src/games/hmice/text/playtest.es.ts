import type { Catalogue } from './playtest.ts'

export const es: Catalogue = {
  length: (rounds) => `Rondas por combate, en promedio: ${rounds.toLocaleString('es')}.`,
  spending: {
    granted: 'Puntos de héroe recibidos',
    hero: 'Puntos de héroe gastados',
    fatigue: 'Fatiga gastada',
  },
  fighting: {
    fights: 'Combates',
    rounds: 'Rondas',
    hits: 'Ataques acertados',
    misses: 'Ataques fallados',
    dodged: 'Esquivas logradas',
    struck: 'Esquivas falladas',
  },
  injuries: 'Heridas',
  harm: { injuries: 'Heridas', harm: 'Daño recibido' },
  spells: 'Hechizos y poderes',
  own: 'Los de la mesa',
  bySession: { rolls: 'Tiradas', fights: 'Combates', harm: 'Daño', fatigue: 'Fatiga' },
  sealed: { foeRolls: 'Tiradas de criaturas', harm: 'PV perdidos por criaturas' },
}
