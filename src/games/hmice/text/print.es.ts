import type { Catalogue } from './print.ts'

export const es: Catalogue = {
  hurt: 'Herida bajo 6: te desmayas si un d6 supera tus PV. Bajo −1: agonizas si un d6 es menor que tu déficit.',
  skills: 'Habilidades',
  totals: 'total que se suma a 2d6',
  points: (skill, power) => `Al empezar, puntos de habilidad: ${skill}; de poder: ${power}.`,
  hp: (base) =>
    `PV: ${base} + Fuerza. Un golpe causa un d6, más Fuerza en melé, y un d6 por grado aplastante. Una noche cura un d6.`,
  rulings: {
    fighting: 'La Esquiva se opone al ataque, y un empate falla.',
    dying: 'Esos minutos son tres pasos del reloj del DJ.',
    fatigue: 'Fatiga: 3 + Fuerza, y vuelve cada noche. Empiezas con 1 punto de héroe.',
    sorceries: 'Una Alta Hechicería exige su Arte.',
    revival: 'Despierta con 1 PV.',
  },
  otherwise: { bestFamiliarity: 'Todas se suman.', armourInCombat: 'La armadura no estorba en combate.' },
}
